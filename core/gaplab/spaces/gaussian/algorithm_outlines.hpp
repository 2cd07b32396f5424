#pragma once

#include "gaplab/spaces/algorithm_outline.hpp"

#include <array>

namespace gaplab::gaussian {

inline constexpr std::array<AlgorithmField, 3> shrinkageFields{{
    {.name = "gain",
     .label = "the gain on the sample mean",
     .title = "Gain on the sample mean",
     .start = 1,
     .min = -1,
     .max = 2},
    {.name = "offset",
     .shape = FieldShape::vector,
     .label = "the offset",
     .title = "Offset",
     .min = -3,
     .max = 3},
    {.name = "covariance",
     .shape = FieldShape::covariance,
     .label = "the covariance of the noise",
     .title = "Covariance of the noise",
     .start = 0.25,
     .max = 2},
}};

/// The algorithms that estimate a Gaussian mean, in the order of the editor's menu.
inline constexpr std::array<AlgorithmOutline, 2> meanAlgorithms{{
    {.kind = "gibbs",
     .title = "Gibbs",
     .description = gibbsDescription,
     .fields = gibbsFields,
     .hasTemperature = true},
    {.kind = "shrinkage",
     .title = "gain · mean + offset + noise",
     .description = "The algorithm outputs {gain} times the sample mean, plus noise from "
                    "N({offset}, {covariance}).",
     .fields = shrinkageFields},
}};

} // namespace gaplab::gaussian
