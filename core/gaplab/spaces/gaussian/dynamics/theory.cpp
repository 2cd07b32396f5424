#include "gaplab/spaces/gaussian/dynamics/theory.hpp"

#include "gaplab/spaces/gaussian/gaussian_space.hpp"

#include <cmath>

namespace gaplab {
namespace {

/// The share of the start that is left in the iterate.
double memory(const DescentSettings& settings, double step) {
  return std::pow(1 - 2 * settings.rate, step);
}

/// After any number of steps Langevin dynamics is a shrinkage rule. Its gen and I + L depend on
/// the data through their variance alone, so Gaussian data stand for ±1 too.
GaussianScenario asShrinkage(const DescentSettings& settings, double step) {
  const double left = memory(settings, step);
  const double noise =
      settings.method == "langevin" ? (1 - left * left) * limitVariance(settings, 0) : 0;
  const NormalSpec standard{{0}, {{1}}};
  return {.n = settings.n,
          .data = standard,
          .algorithm = {.kind = "shrinkage",
                        .gain = 1 - left,
                        .offset = {left * settings.start},
                        .covariance = {{noise}}},
          .worstCase = {.reference = standard},
          .focus = {.model = {0},
                    .modelMeasures = {standard, standard},
                    .pointMeasures = {standard, standard}}};
}

} // namespace

double expectedIterate(const DescentSettings& settings, double step, double sampleMean) {
  return sampleMean + memory(settings, step) * (settings.start - sampleMean);
}

double limitVariance(const DescentSettings& settings, double scatter) {
  const double rate = settings.rate;
  return settings.method == "langevin" ? settings.lambda / (2 * (1 - rate))
                                       : rate * scatter / (settings.batch * (1 - rate));
}

// gen depends on the iterate's mean alone, so SGD has that of the noiseless rule with its mean.
DescentTheory theoryAt(const DescentSettings& settings, double step) {
  GaussianSpace space(asShrinkage(settings, step),
                      {{terms::gen, terms::mutual, terms::lautum}, {}});
  space.finish();
  DescentTheory theory{space.valueOf(terms::gen).value};
  if (settings.method == "langevin") {
    theory.information =
        settings.lambda * (space.valueOf(terms::mutual).value + space.valueOf(terms::lautum).value);
  }
  return theory;
}

} // namespace gaplab
