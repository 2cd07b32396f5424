#include "gaplab/spaces/finite/figures/bayes_tables.hpp"

#include <algorithm>
#include <utility>

namespace gaplab::figures {

BayesWalk::BayesWalk(FiniteScenario scenario, int models, int columns)
    : Walk(std::move(scenario)), modelLimit_(models), columnLimit_(columns) {
  requireRoom("models", models);
  requireRoom("columns", columns);
  subscribe(Scope::overDatasets, [this](Outcome& outcome) { visitDataset(outcome); });
  subscribe(Scope::overModels, [this](Outcome& outcome) { visitModel(outcome); });
}

void BayesWalk::visitDataset(Outcome& outcome) {
  ++datasetCount_;
  const Measure& output = *outcome.measure(terms::kernel);
  bool isRequired = false;
  if (!datasetExcluder_) {
    datasetExcluder_ = cellOutside(joint().marginal, output);
    isRequired = datasetExcluder_.has_value();
  }
  if (isRequired || outcome.logWeight() > lightest_) {
    columns_.push_back(
        {outcome.label(), outcome.logWeight(), output.log, outcome.likelihoods().log, isRequired});
    if (std::ssize(columns_) > columnLimit_) {
      dropLightest();
    }
  }
}

void BayesWalk::dropLightest() {
  // No log-probability reaches 1, so a required column is never the lightest.
  const auto lightest = std::ranges::min_element(
      columns_, {}, [](const Column& column) { return column.isRequired ? 1 : column.logWeight; });
  lightest_ = std::max(lightest_, lightest->logWeight);
  columns_.erase(lightest);
}

void BayesWalk::visitModel(Outcome& outcome) {
  ++modelCount_;
  if (!excludedPoint_) {
    excludedPoint_ = cellOutside(joint().pointLaw, *outcome.measure(terms::kernel));
    if (excludedPoint_) {
      pointExcluder_ = outcome.model();
    }
  }
}

void BayesWalk::addRow(Index model, const std::vector<Index>& points, BayesTables& tables) const {
  Numbers& likelihoods = tables.datasetLikelihoods.emplace_back();
  Numbers& modelRatios = tables.modelRatios.emplace_back();
  Numbers& datasetRatios = tables.datasetRatios.emplace_back();
  for (const Column& column : columns_) {
    const double output = column.logOutput[model];
    likelihoods.push_back(column.logLikelihoods[model]);
    modelRatios.push_back(output - joint().marginal.log[model]);
    datasetRatios.push_back(likelihoods.back() - column.logWeight);
  }
  tables.models.push_back(problem().scenario.models[model]);
  tables.pointLikelihoods.push_back(picked(joint().likelihood(model)->log, points));
}

BayesTables BayesWalk::tables() const {
  const auto points = heaviestCells(joint().pointLaw.log, columnLimit_, excludedPoint_);
  BayesTables tables{.byHistogram = enumeration() == Enumeration::histograms,
                     .points = picked(problem().scenario.points, points),
                     .modelCount = modelCount_,
                     .datasetCount = datasetCount_,
                     .pointCount = static_cast<double>(problem().pointCount()),
                     .pointLaw = picked(joint().pointLaw.log, points)};
  for (const Column& column : columns_) {
    tables.datasets.push_back(column.label);
    tables.datasetLaw.push_back(column.logWeight);
  }
  Array priority = joint().marginal.log;
  if (pointExcluder_) {
    priority[*pointExcluder_] = infinity;
  }
  for (const Index model : heaviestCells(priority, modelLimit_, datasetExcluder_)) {
    if (joint().marginal.charges(model)) {
      addRow(model, points, tables);
    }
  }
  return tables;
}

} // namespace gaplab::figures
