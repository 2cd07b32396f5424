#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace gaplab {

/// How often a point occurs in a dataset.
struct Tally {
  int point;
  int count;
};

/// One dataset, or all those that share a histogram.
struct Dataset {
  /// The points that occur, in rising order.
  std::vector<Tally> histogram;
  /// The points by position. Empty when only the histogram is known.
  std::vector<int> sequence;

  static Dataset ofSequence(std::vector<int> sequence);

  /// Brings the histogram into line with the sequence.
  void recount();

  /// Makes the sequence the histogram's points in rising order.
  void sortSequence();

  /// The rank of the sequence in lexicographic order, the first position most significant.
  [[nodiscard]] std::size_t rank(std::size_t pointCount) const;

  /// As in "(heads, tails, heads)" or "2 × heads + 1 × tails".
  [[nodiscard]] std::string label(const std::vector<std::string>& points) const;
};

} // namespace gaplab
