#pragma once

#include "gaplab/spaces/finite/population/axis.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace gaplab {

enum class Family : std::uint8_t { thresholds, lookup, constants };

/// A rule from the feature to the label.
struct Predictor {
  std::string name;
  /// For each group of the feature, the index of the answer that the rule gives.
  std::vector<int> answers;
};

/// The size of a family. Counted in doubles, so that it can be refused before it is built.
double familySize(Family family, int groups, int answers);

/// Thresholds give one answer below a cut of the feature and another above it, and include the
/// constants. Lookup tables give any answer in any group.
std::vector<Predictor> makeFamily(Family family, const Axis& feature,
                                  const std::vector<std::string>& answers);

} // namespace gaplab
