#pragma once

#include "gaplab/spaces/finite/learning/problem.hpp"
#include "gaplab/spaces/finite/learning/risk_tilter.hpp"
#include "gaplab/spaces/finite/sums/joint_law.hpp"
#include "gaplab/terms/term.hpp"

#include <array>

namespace gaplab {

/// The labels of the cells on which a scope's measures live: the models or the points.
const std::vector<std::string>& cellLabels(const FiniteProblem& problem, Scope scope);

/// One value of the outer variable (a dataset or a model), and every measure conditioned on it.
/// A single object moves from value to value, and works out a measure when it is first asked for.
class Outcome {
public:
  /// `joint` must be closed.
  Outcome(Scope scope, const FiniteProblem& problem, const JointLaw& joint);
  Outcome(const Outcome&) = delete;
  Outcome& operator=(const Outcome&) = delete;
  ~Outcome() = default;

  /// The dataset must outlive the visit.
  void moveTo(const Dataset& dataset, double logWeight, double weight);
  void moveTo(Index model, double logWeight);

  /// Null for a measure that does not exist.
  EIGEN_ALWAYS_INLINE const Measure* measure(MeasureId id) {
    return id.tilted ? tiltedMeasure(id.source) : sources_[static_cast<std::size_t>(id.source)];
  }

  const Tilt& tilt(Source reference) {
    const auto slot = static_cast<std::size_t>(reference);
    return isTilted_[slot] ? tilts_[slot] : computeTilt(slot);
  }

  /// The logarithms of a tilt, without storing it. None if it is stored already, or needs the
  /// log domain: `measure` then has it.
  std::optional<TiltLogs> tiltLogs(Source reference);

  /// Of a dataset: its probability given each model.
  const Likelihoods& likelihoods();

  /// The empirical risk of each model, or the loss at each point.
  [[nodiscard]] const Array& cost() const { return hasCost_ ? cost_ : computeCost(); }
  /// The cost as a part that all models share plus an excess, so that differences lose no digits.
  /// For a model's outcome the shared part is 0.
  [[nodiscard]] const Risks& risks() const { return risks_; }
  [[nodiscard]] double logWeight() const { return logWeight_; }
  /// May have underflowed to 0, although the outcome has positive probability.
  [[nodiscard]] double weight() const { return weight_; }

  /// The outer value: a dataset where measures live on models, and otherwise a model.
  [[nodiscard]] const Dataset& dataset() const { return *dataset_; }
  [[nodiscard]] Index model() const { return model_; }
  [[nodiscard]] std::string label() const;

  [[nodiscard]] const std::vector<std::string>& cells() const {
    return cellLabels(problem_, scope_);
  }

  [[nodiscard]] Scope scope() const { return scope_; }
  [[nodiscard]] const FiniteProblem& problem() const { return problem_; }
  [[nodiscard]] const JointLaw& joint() const { return joint_; }

private:
  void finishMove(const Measure* kernel, double logWeight, double weight);
  const Array& computeCost() const;
  const Measure* tiltedMeasure(Source reference);
  const Tilter& tilter();
  const Tilt& computeTilt(std::size_t slot);

  Scope scope_;
  const FiniteProblem& problem_;
  const JointLaw& joint_;
  const SideSetting& setting_;
  Measure flat_;
  RiskTilter tilter_;

  const Dataset* dataset_ = nullptr;
  Index model_ = 0;
  double logWeight_ = 0;
  double weight_ = 1;
  Risks risks_;
  mutable Array cost_;
  mutable bool hasCost_ = false;
  Likelihoods likelihoods_;
  bool hasLikelihoods_ = false;
  std::optional<Measure> likelihood_;
  std::array<const Measure*, sourceCount> sources_;
  std::array<Tilt, sourceCount> tilts_;
  std::array<bool, sourceCount> isTilted_{};
  bool hasTilterCost_ = false;
};

} // namespace gaplab
