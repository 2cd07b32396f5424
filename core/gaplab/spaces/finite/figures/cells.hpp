#pragma once

#include "gaplab/measures/measure.hpp"

#include <optional>
#include <string>
#include <vector>

// Two ways to fit many cells into a figure: merge neighbours, or pick a few.

namespace gaplab::figures {

using Labels = std::vector<std::string>;

/// At most `limit` runs of neighbouring cells, all of one length but the last.
class CellGroups {
public:
  CellGroups(Index cells, int limit);

  [[nodiscard]] Index cellsInGroup() const { return length_; }
  [[nodiscard]] Labels labels(const Labels& cells) const;
  [[nodiscard]] Numbers sums(const Array& values) const;
  [[nodiscard]] Numbers means(const Array& values) const;

private:
  [[nodiscard]] Index lengthFrom(Index first) const;

  Index cells_;
  Index length_;
};

/// The `limit` cells of greatest mass, in their own order. `required` is always among them.
std::vector<Index> heaviestCells(const Array& logMasses, int limit,
                                 std::optional<Index> required = std::nullopt);

Numbers picked(const Array& values, const std::vector<Index>& cells);
Labels picked(const Labels& labels, const std::vector<Index>& cells);

/// Refuses a limit on rows, cells or bars that is below 1.
void requireRoom(const char* path, int limit);

} // namespace gaplab::figures
