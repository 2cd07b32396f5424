#pragma once

#include "gaplab/support/numbers.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace gaplab {

/// One column of a table, without missing values.
struct Column {
  std::string name;
  /// For each row, its number or the index of its category.
  Numbers values;
  /// Empty for a column of numbers.
  std::vector<std::string> categories;

  [[nodiscard]] bool isNumeric() const { return categories.empty(); }
};

enum class Binning : std::uint8_t { quantile, width };

/// A column cut into a few groups, none of them empty.
struct Axis {
  std::vector<std::string> names;
  /// For numbers: where each group but the first begins, the mean of each group, and the range.
  Numbers cuts;
  Numbers means;
  double lowest = 0;
  double highest = 0;
  /// For categories: the group of each.
  std::vector<int> groupOfCategory;
  /// Whether some group holds different values.
  bool isCoarse = false;

  [[nodiscard]] int size() const { return static_cast<int>(names.size()); }
  [[nodiscard]] int groupOf(double value) const;
};

/// At most `limit` groups. Numbers are cut at round values; the rarest categories are merged.
Axis makeAxis(const Column& column, int limit, Binning binning);

/// `value`, rounded at the third significant digit of `scale`.
double roundToScale(double value, double scale);

/// A number of the table as a label shows it.
std::string valueText(double value);

} // namespace gaplab
