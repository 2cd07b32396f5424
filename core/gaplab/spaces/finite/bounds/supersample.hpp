#pragma once

#include "gaplab/measures/sums.hpp"
#include "gaplab/spaces/finite/sums/dataset_stream.hpp"
#include "gaplab/support/job.hpp"

#include <string>
#include <utility>
#include <vector>

namespace gaplab {

/// Steinke and Zakynthinou's I(Θ; U | Z̃). The supersample Z̃ is n independent pairs of points, and
/// the fair bits U pick one point of each pair to train on.
class Supersample : public Job {
public:
  /// The data must be i.i.d. with the law `pointLaw`, and there must be no `obstacle`.
  Supersample(const FiniteProblem& problem, const Measure& pointLaw);

  /// How many times the algorithm must run.
  static double trainingCount(Enumeration enumeration, double points, double n);

  /// Why the supersamples are too many to enumerate. Empty if they are not.
  static std::string obstacle(const FiniteProblem& problem);

  bool advance() override;
  [[nodiscard]] double progress() const override;
  [[nodiscard]] double information() const { return information_.value(); }

private:
  struct Pair {
    int first;
    int second;
  };

  /// Copies of one pair, and how many of them now give their first point.
  struct Group {
    Pair pair;
    int count;
    int firsts = 0;
  };

  static std::vector<Pair> pairsOf(const Measure& pointLaw);
  [[nodiscard]] FiniteScenario scenarioOfPairs(const Measure& pointLaw) const;
  /// Steps to the next value of the bits U, like an odometer. False after the last.
  static bool nextSelection(std::vector<Group>& groups);

  [[nodiscard]] std::vector<Group> groupsOf(const Dataset& supersample) const;
  const Measure& trainOn(const std::vector<Group>& groups);
  double informationGiven(const Dataset& supersample);

  const FiniteProblem& problem_;
  std::vector<Pair> pairs_;
  /// A problem whose points are the unordered pairs, so that its datasets are the supersamples.
  FiniteProblem pairProblem_;
  DatasetStream stream_;
  std::vector<std::pair<Dataset, double>> waiting_;
  bool hasStreamEnded_ = false;
  double trainings_ = 0;
  WeightedSum information_;
  Risks risks_;
};

} // namespace gaplab
