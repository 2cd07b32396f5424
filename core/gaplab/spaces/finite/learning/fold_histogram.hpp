#pragma once

#include "gaplab/measures/cell_loops.hpp"
#include "gaplab/measures/measure.hpp"
#include "gaplab/spaces/finite/learning/dataset.hpp"

namespace gaplab {

/// Combines the parts of a histogram into the `size` cells of `result`. `partOf(tally)` gives a
/// function of the place. Where there are four parts or more, the first four share one pass, since
/// each pass over a short array costs more than its arithmetic.
template <class PartOf, class Combine>
void foldHistogram(const Dataset& dataset, PartOf partOf, Combine combine, Index size,
                   Array& result) {
  ensureSize(result, size);
  const auto& tallies = dataset.histogram;
  double* cells = result.data();
  const auto write = [&](const auto& value) {
    forEachPlace(size, [&](auto at) { at.set(cells, value(at)); });
  };
  const auto first = partOf(tallies[0]);
  std::size_t folded = 1;
  if (tallies.size() >= 4) {
    const auto second = partOf(tallies[1]);
    const auto third = partOf(tallies[2]);
    const auto fourth = partOf(tallies[3]);
    write([&](auto at) {
      return combine(combine(first(at), second(at)), combine(third(at), fourth(at)));
    });
    folded = 4;
  } else {
    write(first);
  }
  for (; folded < tallies.size(); ++folded) {
    const auto next = partOf(tallies[folded]);
    write([&](auto at) { return combine(at(cells), next(at)); });
  }
}

} // namespace gaplab
