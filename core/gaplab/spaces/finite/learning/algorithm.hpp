#pragma once

#include "gaplab/measures/measure.hpp"
#include "gaplab/spaces/algorithm_outline.hpp"
#include "gaplab/spaces/finite/learning/centred_losses.hpp"
#include "gaplab/spaces/finite/learning/scenario.hpp"

#include <functional>

namespace gaplab {

/// A law, as masses that are yet to be divided by their total.
struct UnscaledLaw {
  const Array* masses = nullptr;
  double total = 0;
};

/// A learning algorithm in the sense of Definition 2: a law on the models for each dataset.
struct Algorithm {
  /// Takes a dataset and its empirical risks. The law stays valid until the next call. It is null
  /// where a Gibbs rule does not exist: every model that its reference charges has infinite risk.
  std::function<const Measure*(const Dataset&, const Risks&)> train;

  /// For a caller that needs masses alone. It is set where they are quicker to find than the risks.
  /// The total is 0 where `train` gives null.
  std::function<UnscaledLaw(const Dataset&)> unscaledLaw{};

  /// Whether the rule reads the histogram alone. It is set for every kind that ignores order.
  bool readsHistogram = false;

  /// Whether the rule, by its form, gives mass to every model as long as the risks are finite.
  bool chargesEveryModel = false;

  /// Whether its support depends only on which points the dataset has, and not on how often.
  bool supportIgnoresCounts = false;

  /// For a Gibbs rule its λ, since the logarithms of its masses grow as risk / λ.
  double temperature = infinity;

  /// No positive mass that the rule gives has a lower logarithm. −∞ if its form does not tell.
  double leastLogMass = -infinity;

  /// Whether `train` may throw an `InputError`, as it does where a formula is undefined.
  bool mayRefuse = false;
};

/// Values this close to the least, relative to it, are tied with it, so that the order of summation
/// cannot pick a winner.
inline constexpr double tieTolerance = 1e-12;

/// Every kind, in the order of the editor's menu.
std::vector<AlgorithmOutline> finiteAlgorithms();

/// Throws an `InputError` for an unknown kind.
const AlgorithmOutline& outlineOf(const AlgorithmSpec& spec);

/// Every kind takes this field after its own.
inline constexpr AlgorithmField noiseField{.name = "noise",
                                           .shape = FieldShape::share,
                                           .label = "the noise ε",
                                           .title = "Noise ε: chance of a random model",
                                           .isOptional = true};

/// Validates `scenario.algorithm`. `loss` must outlive the algorithm.
Algorithm makeAlgorithm(const FiniteScenario& scenario, const CentredLosses& loss);

} // namespace gaplab
