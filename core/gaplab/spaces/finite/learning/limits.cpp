#include "gaplab/spaces/finite/learning/limits.hpp"

#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <cmath>

namespace gaplab::limits {
namespace {

void requireAtMost(double count, double limit, const char* things, const char* remedy) {
  if (count > limit) {
    throw InputError("loss", "has " + numberText(count) + " " + things + ", but the limit is " +
                                 numberText(limit) + ". " + remedy);
  }
}

} // namespace

void requireTableSize(double pointCount, double modelCount) {
  if (pointCount < 1 || modelCount < 1) {
    throw InputError("loss",
                     "is empty, but needs a row for each point and a column for each model");
  }
  const char* fewerModels = "Use a coarser grid of models, or the Gaussian space";
  requireAtMost(pointCount, points, "points", "Merge similar points into bins");
  requireAtMost(modelCount, models, "models", fewerModels);
  requireAtMost(pointCount * modelCount, lossCells, "cells", fewerModels);
}

void requireExactSize(double n, double rows, double modelCount, const char* rowName) {
  const std::string remedy = ". Lower n, use fewer points or models, estimate gen by Monte Carlo, "
                             "or use the Gaussian space, which takes any n";
  const std::string given = "is " + numberText(n) + ", ";
  if (n > exactSamples) {
    throw InputError("n", given + "but exact sums stop at " + numberText(exactSamples) + remedy,
                     Fault::size);
  }
  if (rows * modelCount > exactCells) {
    throw InputError("n",
                     given + "which makes " + countText(rows) + " " + rowName + " for each of " +
                         numberText(modelCount) + " models, but exact sums stop at " +
                         countText(exactCells) + " cells" + remedy,
                     Fault::size);
  }
}

} // namespace gaplab::limits
