#pragma once

#include "gaplab/learning/dataset.hpp"
#include "gaplab/measures/measure.hpp"

namespace gaplab {

/// Combines `part(tally)` over the histogram into `result`. Up to four parts go into one
/// expression, since each pass over a short array costs more than its arithmetic.
template <class Part, class Combine>
void foldHistogram(const Dataset& dataset, Part part, Combine combine, Array& result) {
  const auto& tallies = dataset.histogram;
  const auto pairFrom = [&](std::size_t first) {
    return combine(part(tallies[first]), part(tallies[first + 1]));
  };
  switch (tallies.size()) {
  case 1:
    result = part(tallies[0]);
    break;
  case 2:
    result = pairFrom(0);
    break;
  case 3:
    result = combine(pairFrom(0), part(tallies[2]));
    break;
  default:
    result = combine(pairFrom(0), pairFrom(2));
  }
  for (std::size_t next = 4; next < tallies.size(); ++next) {
    result = combine(result, part(tallies[next]));
  }
}

} // namespace gaplab
