#pragma once

#include "gaplab/measures/cell_loops.hpp"
#include "gaplab/measures/measure.hpp"
#include "gaplab/spaces/finite/learning/dataset.hpp"

namespace gaplab {

/// Writes into `result` the sum or product, cell by cell, of one array for each point of a
/// histogram. `partOf(tally)` returns a function that reads that point's array at a position.
/// Several points share one loop, since starting a loop over a short array costs more than
/// its arithmetic.
template <class PartOf, class Combine>
void foldHistogram(const Dataset& dataset, PartOf partOf, Combine combine, Index size,
                   Array& result) {
  ensureSize(result, size);
  const auto& tallies = dataset.histogram;
  double* cells = result.data();
  const auto write = [&](const auto& value) {
    forEachCell(size, [&](auto at) { at.set(cells, value(at)); });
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
  for (; folded + 2 <= tallies.size(); folded += 2) {
    const auto next = partOf(tallies[folded]);
    const auto afterNext = partOf(tallies[folded + 1]);
    write([&](auto at) { return combine(combine(at(cells), next(at)), afterNext(at)); });
  }
  if (folded < tallies.size()) {
    const auto last = partOf(tallies[folded]);
    write([&](auto at) { return combine(at(cells), last(at)); });
  }
}

} // namespace gaplab
