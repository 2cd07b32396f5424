#pragma once

#include "gaplab/spaces/gaussian/law.hpp"
#include "gaplab/spaces/gaussian/scenario.hpp"
#include "gaplab/terms/term.hpp"

#include <array>

namespace gaplab::gaussian {

/// The measures of one scope. On both sides the cost of x is ‖x − outer‖² + scatter.
struct Side {
  /// The dataset's mean z̄, or the model θ.
  Affine outer;
  /// The mean squared distance of a dataset's points from z̄. It is 0 on the side of the points.
  Real scatter = 0;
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

/// A valid scenario, with the joint law of the dataset's mean and the model.
class Problem {
public:
  /// Throws an `InputError` for bad input.
  explicit Problem(GaussianScenario given);

  [[nodiscard]] const Side& side(Scope scope) const {
    return sides_.at(static_cast<std::size_t>(scope));
  }

  /// The algorithm's output law for a dataset with this mean.
  [[nodiscard]] Normal train(const Affine& sampleMean) const;

  /// The law of z̄ given the model, by Bayes' rule.
  [[nodiscard]] Normal sampleMeanGiven(const Affine& model) const;

  /// Whether the algorithm's output depends on the data at all.
  [[nodiscard]] bool learns() const;

  GaussianScenario scenario;
  Normal pointLaw;
  Normal sampleMeanLaw;
  Normal modelLaw;

private:
  void invertAlgorithm(const Normal& output);
  [[nodiscard]] Normal pointGiven(const Affine& model) const;
  [[nodiscard]] Side onModels(const Affine& sampleMean, Real scatter) const;
  [[nodiscard]] Side onPoints(const Affine& model) const;
  [[nodiscard]] Side atFocusDataset(Real expectedScatter) const;

  /// E[z̄ | θ] = μ + regression · (θ − E Θ).
  Matrix regression_;
  Factor posteriorSpread_;
  std::array<Side, 4> sides_;
};

} // namespace gaplab::gaussian
