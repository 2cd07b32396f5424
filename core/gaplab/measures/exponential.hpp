#pragma once

#include <Eigen/Core>

namespace gaplab {

/// Writes exp(exponents) to `powers`, to about two units in the last place, for exponents up to
/// 709. Below −708, and at −∞, the power is exactly 0.
void exponentiate(const Eigen::ArrayXd& exponents, Eigen::ArrayXd& powers);

} // namespace gaplab
