#include "gaplab/spaces/finite/search/reduce.hpp"

#include <algorithm>
#include <utility>

namespace gaplab::search {
namespace {

/// Lists that a scenario's kinds do not use are empty, and stay so.
template <class List> void removeAt(List& list, int index) {
  if (!list.empty()) {
    list.erase(list.begin() + index);
  }
}

void removeMass(Numbers& masses, int index) {
  removeAt(masses, index);
  normalise(masses);
}

/// Filters the tables that have an entry for each dataset.
template <class Keeps> void keepDatasets(FiniteScenario& scenario, Size size, Keeps keeps) {
  const auto filter = [&](auto& list) {
    for (int rank = static_cast<int>(list.size()) - 1; rank >= 0; --rank) {
      if (!keeps(sequenceOf(rank, size))) {
        removeAt(list, rank);
      }
    }
  };
  filter(scenario.algorithm.rows);
  if (scenario.data.kind == "table") {
    filter(scenario.data.p);
    normalise(scenario.data.p);
  }
}

/// What an index becomes once the entry `removed` is gone. That entry maps to a neighbour.
int indexWithout(int index, int removed) {
  return index > removed || (index == removed && index > 0) ? index - 1 : index;
}

Candidate withoutPoint(Candidate candidate, int point) {
  FiniteScenario& scenario = candidate.scenario;
  DataSpec& data = scenario.data;
  keepDatasets(scenario, candidate.size(), [&](const std::vector<int>& sequence) {
    return std::ranges::count(sequence, point) == 0;
  });
  scenario.points.pop_back();
  removeAt(scenario.loss, point);
  removeAt(data.transition, point);
  if (data.kind == "iid") {
    removeMass(data.p, point);
  }
  removeMass(data.initial, point);
  removeMass(scenario.worstCase.reference, point);
  for (Table* table : {&data.transition, &data.components, &scenario.focus.pointMeasures}) {
    for (Numbers& row : *table) {
      removeMass(row, point);
    }
  }
  for (int& each : scenario.focus.dataset) {
    each = indexWithout(each, point);
  }
  return candidate;
}

Candidate withoutModel(Candidate candidate, int model) {
  FiniteScenario& scenario = candidate.scenario;
  scenario.models.pop_back();
  for (Numbers& row : scenario.loss) {
    removeAt(row, model);
  }
  // Q keeps its total mass, on which a counterexample may rest.
  Numbers& reference = scenario.gibbs.reference;
  const double removed = reference[model];
  removeAt(reference, model);
  reference.front() += removed;
  removeMass(scenario.algorithm.reference, model);
  removeMass(scenario.algorithm.p, model);
  for (Table* table : {&scenario.algorithm.rows, &scenario.focus.modelMeasures}) {
    for (Numbers& row : *table) {
      removeMass(row, model);
    }
  }
  scenario.focus.model = indexWithout(scenario.focus.model, model);
  return candidate;
}

Candidate withSamples(Candidate candidate, int n) {
  FiniteScenario& scenario = candidate.scenario;
  keepDatasets(scenario, candidate.size(), [&](const std::vector<int>& sequence) {
    return *std::max_element(sequence.begin() + n, sequence.end()) == 0;
  });
  scenario.n = n;
  if (!scenario.focus.dataset.empty()) {
    scenario.focus.dataset.resize(n);
  }
  return candidate;
}

} // namespace

std::vector<Candidate> reductionsOf(const Candidate& candidate) {
  const Size size = candidate.size();
  std::vector<Candidate> reductions;
  for (int point = 0; size.points > 1 && point < size.points; ++point) {
    reductions.push_back(withoutPoint(candidate, point));
  }
  for (int model = 0; size.models > 1 && model < size.models; ++model) {
    reductions.push_back(withoutModel(candidate, model));
  }
  for (int n = 1; n < size.n; ++n) {
    reductions.push_back(withSamples(candidate, n));
  }
  return reductions;
}

} // namespace gaplab::search
