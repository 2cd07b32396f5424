#pragma once

#include "gaplab/spaces/gaussian/factor.hpp"
#include "gaplab/spaces/gaussian/regression/inputs.hpp"

namespace gaplab::gaussian {

/// The features at the inputs.
struct Design {
  /// Throws an `InputError` for bad input.
  Design(const FeaturesSpec& spec, const Inputs& inputs);

  /// Φ, with a row for each input and a column for each feature.
  Matrix features;
  SingularValues decomposition;
  /// How many singular values stand clear of rounding.
  Index rank = 0;
  /// Whether Φ has a higher rank on paper than doubles can resolve.
  bool hasUnresolvedRank = false;
};

/// A table gives the features at the inputs only.
bool isDefinedBetweenInputs(const FeaturesSpec& spec);

/// A row of features for each place. The spec must be valid; a table ignores the places.
Matrix featuresAt(const Numbers& places, const FeaturesSpec& spec, const Inputs& inputs);

/// How many of the values are more than the rounding of the largest, in a matrix of this size.
Index countResolved(const Numbers& values, const Matrix& matrix);

} // namespace gaplab::gaussian
