#include "gaplab/spaces/finite/search/candidate.hpp"

#include "gaplab/spaces/finite/learning/algorithm.hpp"
#include "gaplab/spaces/finite/learning/dataset.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gaplab::search {
namespace {

bool isGibbsRule(const AlgorithmSpec& algorithm) {
  return outlineOf(algorithm).hasTemperature;
}

bool isPlainGibbs(const Candidate& candidate) {
  const AlgorithmSpec& algorithm = candidate.scenario.algorithm;
  return algorithm.kind == "gibbs" && candidate.sharesGibbs && algorithm.noise == 0 &&
         !candidate.scenario.gibbs.dependsOnData;
}

double totalOf(std::span<const double> masses) {
  return std::accumulate(masses.begin(), masses.end(), 0.0);
}

bool obeys(const Field& field, const Assumptions& assumptions) {
  const auto [least, most] = std::ranges::minmax(field.cells);
  if (field.role == Role::losses) {
    return (most <= 1 || !assumptions.unitLoss) && (most < infinity || !assumptions.fullSupport);
  }
  const bool isMasses = field.role == Role::probability || field.role == Role::measure;
  return !isMasses || (most > 0 && (least > 0 || !assumptions.fullSupport));
}

} // namespace

Size Candidate::size() const {
  return {static_cast<int>(scenario.points.size()), static_cast<int>(scenario.models.size()),
          scenario.n};
}

std::vector<Field> fieldsOf(Candidate& candidate, const Assumptions& assumptions) {
  FiniteScenario& scenario = candidate.scenario;
  AlgorithmSpec& algorithm = scenario.algorithm;
  std::vector<Field> fields;
  const auto addNumber = [&](Role role, double& number) { fields.push_back({role, {&number, 1}}); };
  const auto addList = [&](Role role, Numbers& list) {
    if (!list.empty()) {
      fields.push_back({role, list});
    }
  };

  for (Numbers& row : scenario.loss) {
    addList(Role::losses, row);
  }
  addNumber(Role::temperature, scenario.gibbs.lambda);
  addNumber(Role::temperature, scenario.worstCase.beta);
  addList(assumptions.probabilityQ ? Role::probability : Role::measure, scenario.gibbs.reference);
  for (Numbers* list : {&scenario.data.p, &scenario.data.initial, &scenario.data.weights,
                        &algorithm.p, &scenario.worstCase.reference}) {
    addList(Role::probability, *list);
  }
  for (Table* table : {&scenario.data.transition, &scenario.data.components, &algorithm.rows,
                       &scenario.focus.modelMeasures, &scenario.focus.pointMeasures}) {
    for (Numbers& row : *table) {
      addList(Role::probability, row);
    }
  }
  if (isGibbsRule(algorithm) && !candidate.sharesGibbs) {
    addList(Role::probability, algorithm.reference);
    addNumber(Role::temperature, algorithm.lambda);
  }
  if (algorithm.kind == "online") {
    addNumber(Role::share, algorithm.discount);
  }
  if (!assumptions.gibbs) {
    addNumber(Role::share, algorithm.noise);
  }
  addNumber(Role::share, scenario.focus.alpha);
  return fields;
}

void fillDerived(Candidate& candidate, const Assumptions& assumptions) {
  AlgorithmSpec& algorithm = candidate.scenario.algorithm;
  if (candidate.sharesGibbs || !isGibbsRule(algorithm)) {
    algorithm.reference = candidate.scenario.gibbs.reference;
    algorithm.lambda = candidate.scenario.gibbs.lambda;
  }
  if (!assumptions.orderBlind) {
    return;
  }
  const Size size = candidate.size();
  for (std::size_t rank = 0; rank < algorithm.rows.size(); ++rank) {
    Dataset sorted{.histogram = {}, .sequence = sequenceOf(rank, size)};
    std::ranges::sort(sorted.sequence);
    algorithm.rows[rank] = algorithm.rows[sorted.rank(size.points)];
  }
}

bool obeys(Candidate& candidate, const Assumptions& assumptions) {
  const FiniteScenario& scenario = candidate.scenario;
  const AlgorithmSpec& algorithm = scenario.algorithm;
  const bool picksAmongTies =
      !isGibbsRule(algorithm) && algorithm.p.empty() && algorithm.rows.empty();
  // A table does not count, since `fillDerived` makes its rows ignore the order.
  const bool readsOrder = !outlineOf(algorithm).ignoresOrder && algorithm.rows.empty();
  const bool hasMovingReference = scenario.gibbs.dependsOnData || scenario.worstCase.dependsOnModel;
  const bool breaksOne = (assumptions.iid && scenario.data.kind != "iid") ||
                         (assumptions.gibbs && !isPlainGibbs(candidate)) ||
                         (assumptions.orderBlind && readsOrder) ||
                         (assumptions.fullSupport && picksAmongTies && algorithm.noise == 0) ||
                         (assumptions.fixedReferences && hasMovingReference);
  return !breaksOne &&
         std::ranges::all_of(fieldsOf(candidate, assumptions),
                             [&](const Field& field) { return obeys(field, assumptions); });
}

void normalise(std::span<double> masses) {
  const double total = totalOf(masses);
  for (double& mass : masses) {
    mass /= total > 0 ? total : 1;
  }
}

std::vector<int> sequenceOf(std::size_t rank, Size size) {
  std::vector<int> sequence(size.n);
  for (int position = size.n - 1; position >= 0; --position) {
    sequence[position] = static_cast<int>(rank % size.points);
    rank /= size.points;
  }
  return sequence;
}

} // namespace gaplab::search
