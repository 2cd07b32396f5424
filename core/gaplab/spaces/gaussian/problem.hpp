#pragma once

#include "gaplab/spaces/gaussian/linear_scenario.hpp"
#include "gaplab/terms/term.hpp"

#include <array>
#include <optional>

namespace gaplab::gaussian {

/// The measures of one scope. A tilt is worked out when it is first asked for.
struct Side {
  /// The dataset's mean z̄, or the model θ.
  Affine outer;
  /// The empirical risk of a model, whose constant comes from the scatter; or the loss at a point.
  Cost cost;
  /// λ, or −β.
  double temperature = 1;
  std::array<Law, sourceCount> sources{};
  mutable std::array<std::optional<TiltedLaw>, sourceCount> tilts{};

  [[nodiscard]] const TiltedLaw& tiltOn(Source source) const;
  [[nodiscard]] const Law& law(MeasureId id) const;
};

/// A scenario, with the joint law of the dataset's mean and the model. A sweep asks for a few terms
/// of many scenarios, so the sides and Bayes' rule are worked out when they are first asked for.
class Problem {
public:
  explicit Problem(LinearScenario given);

  [[nodiscard]] const Side& side(Scope scope) const;

  /// The algorithm's output law for a dataset with this mean.
  [[nodiscard]] Normal train(const Affine& sampleMean) const;

  /// The law of z̄ given the model, by Bayes' rule.
  [[nodiscard]] Normal sampleMeanGiven(const Affine& model) const;

  [[nodiscard]] Affine focusModel() const;

  LinearScenario scenario;
  Normal sampleMeanLaw;
  Normal modelLaw;

private:
  /// Given θ, z̄ has this spread and the mean μ + gain · (θ − E Θ).
  struct Posterior {
    Matrix gain;
    Factor spread;
  };

  [[nodiscard]] Posterior invertAlgorithm() const;
  [[nodiscard]] Cost riskOn(const DatasetSummary& dataset) const;
  [[nodiscard]] Normal pointGiven(const Affine& model) const;
  [[nodiscard]] Side sideOf(Scope scope) const;
  [[nodiscard]] Side onModels(const DatasetSummary& dataset, const Normal& output) const;
  [[nodiscard]] Side onPoints(const Affine& model) const;

  /// The algorithm's output law on a random dataset.
  Normal output_;
  mutable std::optional<Posterior> posterior_;
  mutable std::array<std::optional<Side>, 4> sides_;
};

} // namespace gaplab::gaussian
