#pragma once

#include "gaplab/spaces/finite/learning/problem.hpp"
#include "gaplab/support/random.hpp"

#include <vector>

namespace gaplab {

/// Draws cells from one probability measure.
class CellSampler {
public:
  explicit CellSampler(const Measure& law);

  int draw(Random& random) const;

  /// The tallies of `n` independent draws, in time that does not grow with `n`.
  void drawHistogram(Random& random, int n, std::vector<Tally>& histogram) const;

private:
  Array mass_;
  /// For each cell, its mass and that of all later ones.
  Numbers tail_;
};

/// Draws datasets from a problem's data law: histograms where they suffice, and else sequences.
class DatasetSampler {
public:
  /// Refuses a problem whose datasets must be drawn point by point and are too long for that.
  explicit DatasetSampler(const FiniteProblem& problem);

  /// Valid until the next call.
  const Dataset& draw(Random& random);

  /// The cost of drawing one dataset and training on it, in cells of the loss table.
  [[nodiscard]] double cost() const;

private:
  void drawSequence(Random& random, int firstDraw);

  const FiniteProblem& problem_;
  bool drawsHistograms_;
  /// Samplers of `DataLaw::first` and `DataLaw::rows`.
  CellSampler first_;
  std::vector<CellSampler> rows_;
  Dataset dataset_;
};

} // namespace gaplab
