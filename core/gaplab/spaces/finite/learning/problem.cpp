#include "gaplab/spaces/finite/learning/problem.hpp"

#include "gaplab/measures/rules.hpp"
#include "gaplab/spaces/finite/learning/histograms.hpp"
#include "gaplab/spaces/finite/learning/limits.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <utility>

namespace gaplab {
namespace {

Extent pointsOf(const FiniteScenario& scenario) {
  return {static_cast<double>(scenario.points.size()), "point"};
}

Extent modelsOf(const FiniteScenario& scenario) {
  return {static_cast<double>(scenario.models.size()), "model"};
}

std::vector<Array> readLossTable(const FiniteScenario& scenario) {
  limits::requireTableSize(pointsOf(scenario).count, modelsOf(scenario).count);
  if (scenario.n < 1) {
    throw InputError("n", "is " + std::to_string(scenario.n) + ", but must be 1 or more");
  }
  requireLength("loss", scenario.loss.size(), pointsOf(scenario));
  std::vector<Array> loss;
  loss.reserve(scenario.loss.size());
  for (std::size_t point = 0; point < scenario.loss.size(); ++point) {
    loss.push_back(readLosses(indexed("loss", point), scenario.loss[point], modelsOf(scenario)));
  }
  return loss;
}

void readFocusPair(const std::string& path, const Table& pair, Extent cells, double alpha,
                   SideSetting& side) {
  requireShare("focus.alpha", alpha);
  const auto measures = readProbabilities(path, pair, {2, "of P₁ and P₂"}, cells);
  side.first = measures[0];
  side.second = measures[1];
  mix(alpha, side.first, side.second, side.mixture);
}

SideSetting readModelSide(const FiniteScenario& scenario) {
  const auto& [reference, lambda, dependsOnData] = scenario.gibbs;
  SideSetting side;
  side.reference = readMeasure("gibbs.reference", reference, modelsOf(scenario));
  requireTemperature("gibbs.lambda", lambda);
  side.temperature = lambda;
  side.referenceIsKernel = dependsOnData;
  readFocusPair("focus.modelMeasures", scenario.focus.modelMeasures, modelsOf(scenario),
                scenario.focus.alpha, side);
  return side;
}

SideSetting readPointSide(const FiniteScenario& scenario) {
  const auto& [reference, beta, dependsOnModel] = scenario.worstCase;
  SideSetting side;
  side.reference = readProbability("worstCase.reference", reference, pointsOf(scenario));
  requireTemperature("worstCase.beta", beta);
  side.temperature = -beta;
  side.referenceIsKernel = dependsOnModel;
  readFocusPair("focus.pointMeasures", scenario.focus.pointMeasures, pointsOf(scenario),
                scenario.focus.alpha, side);
  return side;
}

void requireFocusIndices(const FiniteScenario& scenario) {
  requireIndex("focus.model", scenario.focus.model, modelsOf(scenario));
  const auto& dataset = scenario.focus.dataset;
  if (!dataset.empty()) {
    requireLength("focus.dataset", dataset.size(), {static_cast<double>(scenario.n), "sample"});
  }
  for (std::size_t position = 0; position < dataset.size(); ++position) {
    requireIndex(indexed("focus.dataset", position), dataset[position], pointsOf(scenario));
  }
}

/// Trains on one dataset for each histogram, where that is quick. A formula's fault then shows when
/// the scenario is validated, and not only when it is summed.
void tryEveryHistogram(const FiniteProblem& problem) {
  constexpr double mostCells = 5e4;
  const int n = problem.scenario.n;
  const auto points = static_cast<int>(problem.pointCount());
  if (histogramCount(points, n) * (static_cast<double>(problem.modelCount()) + n) > mostCells) {
    return;
  }
  Dataset dataset{{{0, n}}, {}};
  Risks risks;
  for (bool hasMore = true; hasMore; hasMore = stepHistogram(dataset, points)) {
    dataset.sortSequence();
    if (problem.data.logProbability(dataset) > -infinity) {
      problem.empiricalRisks(dataset, risks);
      problem.algorithm.train(dataset, risks);
    }
  }
}

} // namespace

FiniteProblem::FiniteProblem(FiniteScenario input)
    : scenario(std::move(input)), loss(readLossTable(scenario)), centredLoss(loss), data(scenario),
      onModels(readModelSide(scenario)), onPoints(readPointSide(scenario)),
      algorithm(makeAlgorithm(scenario, centredLoss)) {
  requireFocusIndices(scenario);
  if (algorithm.mayRefuse) {
    tryEveryHistogram(*this);
  }
}

const Measure& FiniteProblem::train(const Dataset& dataset, const Risks& risks) const {
  const Measure* law = algorithm.train(dataset, risks);
  if (law == nullptr) {
    throw InputError("algorithm", "has no output for the dataset " +
                                      dataset.label(scenario.points) +
                                      ": a Gibbs rule needs a model that its reference allows and "
                                      "whose risk is finite");
  }
  return *law;
}

Array FiniteProblem::lossesOf(Index model) const {
  Array losses(pointCount());
  for (Index point = 0; point < pointCount(); ++point) {
    losses[point] = loss[point][model];
  }
  return losses;
}

bool FiniteProblem::hasInfiniteLoss() const {
  return std::ranges::any_of(loss,
                             [](const Array& losses) { return losses.maxCoeff() == infinity; });
}

double FiniteProblem::largestFiniteLoss() const {
  double largest = 0;
  for (const Array& losses : loss) {
    largest = std::max(largest, (losses < infinity).select(losses, 0).maxCoeff());
  }
  return largest;
}

double FiniteProblem::lossSpread() const {
  return largestFiniteLoss() - std::ranges::min(centredLoss.least);
}

Dataset FiniteProblem::focusDataset() const {
  if (!scenario.focus.dataset.empty()) {
    return Dataset::ofSequence(scenario.focus.dataset);
  }
  // The points take turns.
  const int n = scenario.n;
  const auto points = static_cast<int>(pointCount());
  Dataset dataset{{}, std::vector<int>(n)};
  int next = 0;
  for (int& point : dataset.sequence) {
    point = next;
    next = next + 1 < points ? next + 1 : 0;
  }
  for (int point = 0; point < std::min(points, n); ++point) {
    dataset.histogram.push_back({point, n / points + (point < n % points ? 1 : 0)});
  }
  return dataset;
}

} // namespace gaplab
