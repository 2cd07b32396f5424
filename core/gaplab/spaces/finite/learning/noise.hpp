#pragma once

#include "gaplab/spaces/finite/learning/algorithm.hpp"

namespace gaplab {

/// (1 − noise) · algorithm + noise · uniform. The noise must be positive.
Algorithm withNoise(const Algorithm& inner, double noise, Index models);

} // namespace gaplab
