#pragma once

#include "gaplab/spaces/finite/learning/algorithm.hpp"
#include "gaplab/spaces/finite/learning/data_law.hpp"
#include "gaplab/spaces/finite/learning/scenario.hpp"

#include <string>
#include <vector>

namespace gaplab {

/// The measures and temperature that the theorems take as parameters: either those on the models
/// (Q, λ, P₁, P₂) or those on the points (P_S, β, P₁, P₂).
struct SideSetting {
  Measure reference;
  /// λ, or −β.
  double temperature = 1;
  /// Whether the reference is P_{Θ|z} or P_{Z|θ}, and so depends on the dataset or the model.
  bool referenceIsKernel = false;
  Measure first;
  Measure second;
  Measure mixture;
};

/// A validated finite scenario, as measures and rules. Its size is not judged here, since
/// estimates go on where exact sums stop.
class FiniteProblem {
public:
  explicit FiniteProblem(FiniteScenario input);
  // The algorithm refers to `centredLoss`.
  FiniteProblem(const FiniteProblem&) = delete;
  FiniteProblem& operator=(const FiniteProblem&) = delete;
  ~FiniteProblem() = default;

  [[nodiscard]] Index pointCount() const { return std::ssize(loss); }
  [[nodiscard]] Index modelCount() const { return loss.front().size(); }

  /// Writes L(z, θ) of Definition 3 for every model.
  void empiricalRisks(const Dataset& dataset, Risks& risks) const {
    centredLoss.average(dataset, scenario.n, risks);
  }

  /// The algorithm's law, valid until the next call. Throws if there is none for this dataset.
  [[nodiscard]] const Measure& train(const Dataset& dataset, const Risks& risks) const;

  /// The loss of one model at every point.
  [[nodiscard]] Array lossesOf(Index model) const;
  [[nodiscard]] bool hasInfiniteLoss() const;
  [[nodiscard]] double largestFiniteLoss() const;
  /// The largest finite loss minus the least.
  [[nodiscard]] double lossSpread() const;
  [[nodiscard]] Dataset focusDataset() const;

  FiniteScenario scenario;
  /// For each point, the losses of all models.
  std::vector<Array> loss;
  CentredLosses centredLoss;
  DataLaw data;
  SideSetting onModels;
  SideSetting onPoints;
  Algorithm algorithm;
};

} // namespace gaplab
