#pragma once

#include "gaplab/spaces/finite/estimates/average_point_law.hpp"
#include "gaplab/spaces/finite/estimates/dataset_sampler.hpp"
#include "gaplab/spaces/finite/estimates/sample_mean.hpp"

#include <cstdint>

namespace gaplab {

struct RiskEstimate {
  ConfidenceInterval gen;
  ConfidenceInterval trainRisk;
  ConfidenceInterval testRisk;
  /// The mean of the algorithm's laws, which estimates P_Θ.
  Numbers modelLaw;
  int samples = 0;
  /// Whether a dataset that was not drawn could make a risk infinite. The intervals then end at ∞.
  bool mayBeInfinite = false;
};

/// Estimates gen and the two risks by Monte Carlo. Only datasets are drawn: the sums over models
/// and over the test point are exact.
class Estimator : public Job {
public:
  static constexpr int fewestSamples = 100;

  /// With `samples` 0 it draws 10,000 datasets, or fewer where those would take long.
  Estimator(FiniteScenario scenario, std::uint64_t seed, int samples);

  bool advance() override;
  [[nodiscard]] double progress() const override;

  /// Once the job is done.
  [[nodiscard]] RiskEstimate estimate() const;

private:
  void findTrueRisks();
  void drawOne();
  void score(const Measure& law);

  /// For a dataset too rare to have been drawn: how far apart the models' optimisms could be, and
  /// what share of the algorithm's output could move. They widen the intervals.
  [[nodiscard]] double unseenOptimismRange() const;
  [[nodiscard]] double unseenLawShift() const;

  FiniteProblem problem_;
  DatasetSampler sampler_;
  AveragePointLaw pointLaw_;
  Random random_;
  int samples_;
  /// Negative during the pilot draws, which serve only to choose `baseline_`.
  int drawn_;

  /// Each model's risk on a fresh dataset, and on the dataset just drawn.
  Array trueRisks_;
  Risks risks_;
  /// Fixed weights on the models, for a control variate. A model's optimism (true − empirical risk)
  /// has mean 0, so subtracting their weighted sum removes noise from gen and adds no bias.
  Array baseline_;
  Array lawSum_;

  double largestFiniteLoss_ = 0;
  bool hasInfiniteLoss_ = false;
  double widestOptimism_ = 0;
  SampleMean gen_;
  SampleMean trainRisk_;
  SampleMean testRisk_;
};

/// The cost of summing a scenario exactly, in cells: histograms or tuples, times models.
double exactCost(const FiniteScenario& scenario);

} // namespace gaplab
