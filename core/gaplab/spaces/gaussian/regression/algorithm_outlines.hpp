#pragma once

#include "gaplab/spaces/algorithm_outline.hpp"

#include <array>

namespace gaplab::gaussian {

inline constexpr AlgorithmField addedNoise{.name = "covariance",
                                           .shape = FieldShape::spread,
                                           .label = "the variance of the added noise",
                                           .title = "Variance of the added noise",
                                           .isOptional = true,
                                           .max = 0.1};

inline constexpr std::array<AlgorithmField, 2> ridgeFields{{
    {.name = "penalty",
     .label = "the penalty",
     .title = "Penalty",
     .start = 0.01,
     .min = 1e-6,
     .max = 10},
    addedNoise,
}};

inline constexpr std::array<AlgorithmField, 3> descentFields{{
    {.name = "rate",
     .label = "the learning rate",
     .title = "Learning rate",
     .start = 0.3,
     .min = 0.01},
    {.name = "steps",
     .shape = FieldShape::count,
     .label = "the number of steps",
     .title = "Steps",
     .start = 20,
     .max = 10000},
    addedNoise,
}};

/// The algorithms that fit a regression, in the order of the editor's menu.
inline constexpr std::array<AlgorithmOutline, 3> regressionAlgorithms{{
    {.kind = "gibbs",
     .title = "Gibbs",
     .description = gibbsDescription,
     .fields = gibbsFields,
     .hasTemperature = true},
    {.kind = "ridge",
     .title = "Ridge or least squares",
     .description = "The algorithm minimises the empirical risk plus {penalty} times the squared "
                    "length of the model, and adds noise of variance {covariance}.",
     .fields = ridgeFields,
     .isDeterministic = true},
    {.kind = "descent",
     .title = "Descent, stopped early",
     .description = "The algorithm starts at 0, takes {steps} steps of gradient descent on the "
                    "empirical risk at the rate {rate}, and adds noise of variance {covariance}.",
     .fields = descentFields,
     .isDeterministic = true},
}};

} // namespace gaplab::gaussian
