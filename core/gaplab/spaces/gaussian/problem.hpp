#pragma once

#include "gaplab/spaces/gaussian/linear_scenario.hpp"
#include "gaplab/terms/term.hpp"

#include <array>

namespace gaplab::gaussian {

/// The measures of one scope.
struct Side {
  /// The dataset's mean z̄, or the model θ.
  Affine outer;
  /// The empirical risk of a model, or the loss at a point. The former's constant is the scatter:
  /// the mean squared distance of the dataset's points from z̄, as the loss measures it.
  Cost cost;
  /// λ, or −β.
  double temperature = 1;
  std::array<Law, sourceCount> sources{};
  std::array<TiltedLaw, sourceCount> tilts{};

  [[nodiscard]] const TiltedLaw& tiltOn(Source source) const {
    return tilts.at(static_cast<std::size_t>(source));
  }
  [[nodiscard]] const Law& law(MeasureId id) const {
    return id.tilted ? tiltOn(id.source).law : sources.at(static_cast<std::size_t>(id.source));
  }
};

/// A scenario, with the joint law of the dataset's mean and the model.
class Problem {
public:
  explicit Problem(LinearScenario given);

  [[nodiscard]] const Side& side(Scope scope) const {
    return sides_.at(static_cast<std::size_t>(scope));
  }

  /// The algorithm's output law for a dataset with this mean.
  [[nodiscard]] Normal train(const Affine& sampleMean) const;

  /// The law of z̄ given the model, by Bayes' rule.
  [[nodiscard]] Normal sampleMeanGiven(const Affine& model) const;

  /// Whether the algorithm's output depends on the data at all.
  [[nodiscard]] bool learns() const { return sumOfSquares(regression_) > 0; }

  LinearScenario scenario;
  Normal sampleMeanLaw;
  Normal modelLaw;

private:
  void invertAlgorithm(const Normal& output);
  [[nodiscard]] Cost riskOn(const Affine& sampleMean, double scatter) const;
  [[nodiscard]] Normal pointGiven(const Affine& model) const;
  [[nodiscard]] Side onModels(const Affine& sampleMean, double scatter) const;
  [[nodiscard]] Side onPoints(const Affine& model) const;
  [[nodiscard]] Side atFocusDataset(double expectedScatter) const;

  /// m × p, with E[z̄ | θ] = μ + regression · (θ − E Θ).
  Matrix regression_;
  Factor posteriorSpread_;
  std::array<Side, 4> sides_;
};

} // namespace gaplab::gaussian
