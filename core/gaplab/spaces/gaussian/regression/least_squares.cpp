// With Φ = U diag(s) Vᵀ, both algorithms output V diag(gains) Uᵀ ȳ, with a gain for each singular
// value s.

#include "gaplab/spaces/gaussian/regression/least_squares.hpp"

#include "gaplab/measures/rules.hpp"
#include "gaplab/spaces/gaussian/validation.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab::gaussian {
namespace {

/// The minimiser of ‖y − Φθ‖²/m + penalty · ‖θ‖². At 0 it is the one of least norm.
Numbers ridgeGains(double penalty, const Design& design) {
  require(penalty >= 0, "algorithm.penalty", penalty, "a penalty must be 0 or more");
  requireNumber(penalty, "algorithm.penalty");
  require(penalty > 0 || !design.hasUnresolvedRank, "algorithm.penalty", penalty,
          "these features are too nearly dependent for double precision to fit them without one. "
          "Use fewer features, or a small penalty such as 1e-12");
  const auto m = static_cast<double>(design.features.rows());
  Numbers gains(design.decomposition.values.size());
  for (Index axis = 0; axis < design.rank; ++axis) {
    const double value = design.decomposition.values[axis];
    gains[axis] = value / (value * value + m * penalty);
  }
  return gains;
}

/// Each step from θ = 0 removes the share 2 · rate · s²/m of what is left to fit.
Numbers descentGains(double rate, double steps, const Design& design) {
  // Past this growth, fewer than half of a double's digits would be left for the stable directions.
  constexpr double mostGrowth = 1e8;
  constexpr double mostSteps = 1e15;
  requirePositive(rate, "algorithm.rate", "a rate");
  requireWhole(steps, "algorithm.steps", 0, mostSteps);
  const auto m = static_cast<double>(design.features.rows());
  Numbers gains(design.decomposition.values.size());
  for (Index axis = 0; axis < design.rank; ++axis) {
    const double value = design.decomposition.values[axis];
    const double share = 2 * rate * value * value / m;
    const double fitted =
        share < 1 ? -std::expm1(steps * std::log1p(-share)) : 1 - std::pow(1 - share, steps);
    if (std::abs(fitted) > mostGrowth) {
      throw InputError("algorithm.rate", "is " + numberText(rate) +
                                             ", at which gradient descent diverges. "
                                             "On these features it converges below " +
                                             numberText(m / (value * value), 4));
    }
    gains[axis] = fitted / value;
  }
  return gains;
}

/// The dimension that the fit and the noise span together.
Index rankOfModels(const Numbers& gains, const Design& design, const Factor& noise) {
  const Index noiseRank = noise.root.cols();
  if (noiseRank == design.features.cols()) {
    return noiseRank;
  }
  Numbers sizes = gains;
  std::ranges::transform(gains, sizes.begin(), [](double gain) { return std::abs(gain); });
  if (noiseRank == 0) {
    return countResolved(sizes, design.features);
  }
  // Only the directions matter, so both parts are brought to one size.
  std::ranges::transform(gains, sizes.begin(), [](double gain) { return gain == 0 ? 0 : 1; });
  const Matrix directions = sideBySide(product(design.decomposition.right, diagonalOf(sizes)),
                                       scaled(1 / norm(noise.root), noise.root));
  return std::max(noiseRank, countResolved(singularValuesOf(directions).values, directions));
}

} // namespace

LinearLearner leastSquaresLearner(const RegressionAlgorithmSpec& spec, const Design& design,
                                  const Factor& noise) {
  const Numbers gains = spec.kind == "ridge" ? ridgeGains(spec.penalty, design)
                                             : descentGains(spec.rate, spec.steps, design);
  const auto& [values, left, right] = design.decomposition;
  return {.gain = product(product(right, diagonalOf(gains)), transposed(left)),
          .offset = zeros(design.features.cols(), 1),
          .noise = noise,
          .modelRank = rankOfModels(gains, design, noise)};
}

} // namespace gaplab::gaussian
