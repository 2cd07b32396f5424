#include "gaplab/spaces/finite/bounds/supersample.hpp"

#include "gaplab/measures/integrals.hpp"
#include "gaplab/spaces/finite/bounds/neighbours.hpp"
#include "gaplab/spaces/finite/learning/limits.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gaplab {
namespace {

/// In cells of work. Chosen to keep the whole sum interactive, and one `advance` short.
constexpr double largestWork = 1e7;
constexpr double workInBlock = 30000;

double workOfTraining(const FiniteProblem& problem) {
  return static_cast<double>(problem.modelCount()) + rowOverhead;
}

/// The logarithm of the probability that `count` fair bits hold `ones` ones.
double logBinomialMass(int count, int ones) {
  const double logWays =
      std::lgamma(count + 1.0) - std::lgamma(ones + 1.0) - std::lgamma(count - ones + 1.0);
  return logWays - count * std::numbers::ln2;
}

} // namespace

Supersample::Supersample(const FiniteProblem& problem, const Measure& pointLaw)
    : problem_(problem), pairs_(pairsOf(pointLaw)), pairProblem_(scenarioOfPairs(pointLaw)),
      stream_(pairProblem_, enumerationForAlgorithm(problem)) {}

FiniteScenario Supersample::scenarioOfPairs(const Measure& pointLaw) const {
  FiniteScenario scenario = scenarioWithDefaults(Table(pairs_.size(), {0}), problem_.scenario.n);
  scenario.data.p.clear();
  for (const auto& [first, second] : pairs_) {
    const double orders = first == second ? 1 : 2;
    scenario.data.p.push_back(orders * pointLaw.mass[first] * pointLaw.mass[second]);
  }
  return scenario;
}

// A supersample with a selection is a dataset of ordered pairs: the point taken, and the one left.
double Supersample::trainingCount(Enumeration enumeration, double points, double n) {
  return rowCount(enumeration, points * points, n);
}

std::string Supersample::obstacle(const FiniteProblem& problem) {
  const auto points = static_cast<double>(problem.pointCount());
  const double pairs = points * (points + 1) / 2;
  if (pairs > limits::points) {
    return "the points make " + numberText(pairs) +
           " pairs, and supersamples are enumerated over " + numberText(limits::points) +
           " at most";
  }
  const double trainings =
      trainingCount(enumerationForAlgorithm(problem), points, problem.scenario.n);
  const double limit = std::floor(largestWork / workOfTraining(problem));
  if (trainings > limit) {
    return "enumerating the supersamples would take more than " + numberText(limit) +
           " runs of the algorithm; lower n, or use fewer points";
  }
  return "";
}

std::vector<Supersample::Pair> Supersample::pairsOf(const Measure& pointLaw) {
  std::vector<Pair> pairs;
  for (int first = 0; first < pointLaw.size(); ++first) {
    for (int second = first; second < pointLaw.size(); ++second) {
      pairs.push_back({first, second});
    }
  }
  return pairs;
}

bool Supersample::advance() {
  if (waiting_.empty() && !hasStreamEnded_) {
    hasStreamEnded_ = stream_.visitBlock([&](const Dataset& supersample, double, double weight) {
      waiting_.emplace_back(supersample, weight);
    });
  }
  const double blockEnd = trainings_ + workInBlock / workOfTraining(problem_);
  for (; !waiting_.empty() && trainings_ < blockEnd; waiting_.pop_back()) {
    const auto& [supersample, weight] = waiting_.back();
    information_.add(weight, informationGiven(supersample));
  }
  return hasStreamEnded_ && waiting_.empty();
}

double Supersample::progress() const {
  const auto points = static_cast<double>(problem_.pointCount());
  return trainings_ / trainingCount(stream_.enumeration(), points, problem_.scenario.n);
}

std::vector<Supersample::Group> Supersample::groupsOf(const Dataset& supersample) const {
  std::vector<Group> groups;
  if (stream_.enumeration() == Enumeration::tuples) {
    for (const int pair : supersample.sequence) {
      groups.push_back({pairs_[pair], 1});
    }
  } else {
    for (const auto& [pair, count] : supersample.histogram) {
      groups.push_back({pairs_[pair], count});
    }
  }
  return groups;
}

bool Supersample::nextSelection(std::vector<Group>& groups) {
  for (Group& group : groups) {
    if (group.pair.first != group.pair.second && group.firsts < group.count) {
      ++group.firsts;
      return true;
    }
    group.firsts = 0;
  }
  return false;
}

const Measure& Supersample::trainOn(const std::vector<Group>& groups) {
  std::vector<int> sequence;
  sequence.reserve(problem_.scenario.n);
  for (const auto& [pair, count, firsts] : groups) {
    sequence.insert(sequence.end(), firsts, pair.first);
    sequence.insert(sequence.end(), count - firsts, pair.second);
  }
  const Dataset dataset = Dataset::ofSequence(std::move(sequence));
  problem_.empiricalRisks(dataset, risks_);
  ++trainings_;
  return problem_.train(dataset, risks_);
}

double Supersample::informationGiven(const Dataset& supersample) {
  std::vector<std::pair<Measure, double>> outputs;
  std::vector<LogSum> logMixture(problem_.modelCount());
  std::vector<Group> groups = groupsOf(supersample);
  do {
    double logChance = 0;
    for (const auto& [pair, count, firsts] : groups) {
      logChance += pair.first == pair.second ? 0 : logBinomialMass(count, firsts);
    }
    const Measure& output = outputs.emplace_back(trainOn(groups), std::exp(logChance)).first;
    for (Index model = 0; model < output.size(); ++model) {
      logMixture[model].add(logChance + output.log[model]);
    }
  } while (nextSelection(groups));

  const Measure mixture = Measure::fromLogSums(logMixture);
  WeightedSum information;
  for (const auto& [output, chance] : outputs) {
    information.add(chance, divergence(output, mixture));
  }
  return information.value();
}

} // namespace gaplab
