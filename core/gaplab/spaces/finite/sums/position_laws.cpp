#include "gaplab/spaces/finite/sums/position_laws.hpp"

#include "gaplab/support/text.hpp"

namespace gaplab {

PositionLaws::PositionLaws(const FiniteProblem& problem)
    : problem_(problem), stream_(problem, Enumeration::tuples),
      table_(tableRows(), problem.modelCount()), isGrouped_(isChainWorthGrouping(problem)) {}

bool PositionLaws::isWorthSumming(const FiniteProblem& problem) {
  constexpr double cheapWork = 20000; // In cells. Chosen to be less than one block of a walk.
  const double n = problem.scenario.n;
  const double tuples = rowCount(Enumeration::tuples, static_cast<double>(problem.pointCount()), n);
  return cheapestEnumeration(problem) == Enumeration::tuples ||
         tuples * n * static_cast<double>(problem.modelCount()) <= cheapWork;
}

void PositionLaws::add(const Dataset& dataset, double logWeight, double weight,
                       const Measure& output) {
  table_.moveTo(logWeight, weight, output);
  const Index points = problem_.pointCount();
  Index firstRow = 0;
  for (const int point : dataset.sequence) {
    table_.addTo(firstRow + point, 1);
    firstRow += points;
  }
}

void PositionLaws::sumRowOfGroupedChain() {
  if (stream_.progress() == 0) {
    const auto row = static_cast<int>(nextRow_);
    const auto points = static_cast<int>(problem_.pointCount());
    stream_.groupChain(PointAtPosition{.position = row / points, .point = row % points});
  }
  const auto addToRow = [&](const Dataset& dataset, double logWeight, double weight) {
    problem_.empiricalRisks(dataset, risks_);
    table_.moveTo(logWeight, weight, problem_.train(dataset, risks_));
    table_.addTo(nextRow_, 1);
  };
  if (stream_.visitBlock(addToRow)) {
    stream_.rewind();
    ++nextRow_;
  }
}

double PositionLaws::progress() const {
  return isGrouped_ ? static_cast<double>(nextRow_) / static_cast<double>(tableRows())
                    : stream_.progress();
}

bool PositionLaws::advance() {
  if (isGrouped_) {
    if (nextRow_ < tableRows()) {
      sumRowOfGroupedChain();
    }
    return nextRow_ == tableRows();
  }
  return stream_.visitBlock([&](const Dataset& dataset, double logWeight, double weight) {
    problem_.empiricalRisks(dataset, risks_);
    add(dataset, logWeight, weight, problem_.train(dataset, risks_));
  });
}

Array PositionLaws::logJoint(Index position, Index model) const {
  return table_.logColumn(model, position * problem_.pointCount(), problem_.pointCount());
}

std::optional<Measure> PositionLaws::lawAt(Index position, Index model) const {
  Measure law;
  law.log = logJoint(position, model);
  return law.normalise() > -infinity ? std::optional(law) : std::nullopt;
}

Judgement PositionLaws::areIdentical() const {
  constexpr double tolerance = 1e-10; // The relative tolerance of results/checker.cpp.
  const FiniteScenario& scenario = problem_.scenario;
  for (Index model = 0; model < problem_.modelCount(); ++model) {
    const Array first = logJoint(0, model);
    for (Index position = 1; position < scenario.n; ++position) {
      // Joint masses are compared, since the rounding of their logarithms grows with their size.
      const Array other = logJoint(position, model);
      for (Index point = 0; point < first.size(); ++point) {
        if (!sameLogarithm(first[point], other[point], tolerance)) {
          const double evidence = logSumExp(first);
          return {false, "given the model " + inQuotes(scenario.models[model]) + ", the point " +
                             inQuotes(scenario.points[point]) + " has probability " +
                             massText(first[point] - evidence) + " at position 1 and " +
                             massText(other[point] - evidence) + " at position " +
                             std::to_string(position + 1)};
        }
      }
    }
  }
  return {};
}

} // namespace gaplab
