#include "gaplab/spaces/finite/search/simplify.hpp"

#include "gaplab/spaces/finite/search/fractions.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

namespace gaplab::search {
namespace {

constexpr std::array denominators{1, 2, 3, 4, 5, 6, 8, 10, 12, 20, 50, 100, 1000, 1000000};

/// Simple values for one number, the simplest first.
Numbers simplerNumbers(Role role, double value) {
  Numbers values{0, 1, 0.5, 2, 4, 10};
  if (role == Role::temperature) {
    values = {1, 2, 0.5, 4, 0.25, 10, 0.1, 100, 0.01, 0.001, 1 / std::round(1 / value)};
  } else if (role == Role::measure) {
    values = {1, 2, 0.5, 0.25, 10, 0.1};
  } else if (role == Role::share) {
    values = {0, 1, 0.5, 0.25, 0.75, 0.1, 0.9, 0.01, 0.99};
  }
  for (const int denominator : denominators) {
    values.push_back(std::round(value * denominator) / denominator);
  }
  return values;
}

/// Simple probability measures near `masses`. A zero breaks the hypotheses of many results, so it
/// counts as less simple than a small denominator.
Table simplerProbabilities(std::span<const double> masses) {
  constexpr int smallDenominator = 10;
  Table lists{Numbers(masses.size(), 1 / static_cast<double>(masses.size()))};
  for (const int denominator : denominators) {
    if (denominator <= smallDenominator) {
      lists.push_back(roundProbability(masses, denominator, true));
    }
  }
  for (const int denominator : denominators) {
    lists.push_back(roundProbability(masses, denominator, false));
    lists.push_back(roundProbability(masses, denominator, true));
  }
  std::erase(lists, Numbers{});
  return lists;
}

class Simplifier {
public:
  Simplifier(Trial trial, const Trial& original, const ClaimEvaluator& evaluator)
      : trial_(std::move(trial)), original_(original), evaluator_(evaluator) {}

  Trial run() {
    simplifyKinds();
    const std::size_t count = fieldsOf(trial_.candidate, evaluator_.assumptions()).size();
    for (std::size_t index = 0; index < count; ++index) {
      simplifyField(index);
    }
    const FiniteScenario& scenario = trial_.candidate.scenario;
    const FocusSpec plain = scenarioWithDefaults(scenario.loss, scenario.n).focus;
    attempt([&](Candidate& next) { next.scenario.focus.modelMeasures = plain.modelMeasures; });
    attempt([&](Candidate& next) { next.scenario.focus.pointMeasures = plain.pointMeasures; });
    attempt([&](Candidate& next) { next.scenario.focus.alpha = plain.alpha; });
    return trial_;
  }

private:
  /// Keeps the change if the result can replace the original, and says whether it did.
  bool attempt(const std::function<void(Candidate&)>& change) {
    Candidate candidate = trial_.candidate;
    change(candidate);
    Trial next = evaluator_.judge(std::move(candidate));
    const bool isTaken = canReplace(next, original_);
    if (isTaken) {
      trial_ = std::move(next);
    }
    return isTaken;
  }

  void simplifyKinds() {
    attempt([](Candidate& next) { next.scenario.gibbs.dependsOnData = false; });
    attempt([](Candidate& next) { next.scenario.worstCase.dependsOnModel = false; });
    attempt([](Candidate& next) { next.scenario.focus.dataset.clear(); });
    attempt([](Candidate& next) { next.scenario.focus.model = 0; });
    attempt([](Candidate& next) {
      next.scenario.data = scenarioWithDefaults(next.scenario.loss, next.scenario.n).data;
    });
    simplifyAlgorithm();
  }

  void simplifyAlgorithm() {
    struct Choice {
      const char* kind;
      double noise;
    };
    constexpr std::array<Choice, 5> simplestFirst{
        {{"gibbs", 0}, {"erm", 0.5}, {"erm", 0}, {"contrarian", 0.5}, {"contrarian", 0}}};
    for (const Choice& choice : simplestFirst) {
      const bool isTaken = attempt([&](Candidate& next) {
        next.scenario.algorithm = {.kind = choice.kind, .noise = choice.noise};
        next.sharesGibbs = true;
      });
      const bool reachedOwnKind = choice.noise == 0 && kind() == choice.kind && kind() != "gibbs";
      if (isTaken || reachedOwnKind) {
        return;
      }
    }
  }

  [[nodiscard]] const std::string& kind() const { return trial_.candidate.scenario.algorithm.kind; }

  Field fieldOf(Candidate& candidate, std::size_t index) const {
    return fieldsOf(candidate, evaluator_.assumptions())[index];
  }

  /// Gives the field the first of the lists that `attempt` accepts.
  bool chooseAmong(std::size_t index, const Table& lists) {
    return std::ranges::any_of(lists, [&](const Numbers& list) {
      return attempt(
          [&](Candidate& next) { std::ranges::copy(list, fieldOf(next, index).cells.begin()); });
    });
  }

  Numbers cellsOf(std::size_t index) {
    const std::span<double> cells = fieldOf(trial_.candidate, index).cells;
    return {cells.begin(), cells.end()};
  }

  void simplifyField(std::size_t index) {
    const Role role = fieldOf(trial_.candidate, index).role;
    Numbers cells = cellsOf(index);
    if (role == Role::probability || role == Role::measure) {
      normalise(cells);
      if (chooseAmong(index, simplerProbabilities(cells)) || role == Role::probability) {
        return;
      }
    }
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      cells = cellsOf(index);
      Table lists;
      for (const double value : simplerNumbers(role, cells[cell])) {
        cells[cell] = value;
        lists.push_back(cells);
      }
      chooseAmong(index, lists);
    }
  }

  Trial trial_;
  const Trial& original_;
  const ClaimEvaluator& evaluator_;
};

} // namespace

bool canReplace(const Trial& simpler, const Trial& original) {
  if (original.hasFiniteSides && !simpler.hasFiniteSides) {
    return false;
  }
  // Both limits are choices. A counterexample keeps a quarter of its margin, or a margin of 1%. A
  // near miss, whose margin is negative, may move about 5% further from failing.
  if (original.refutes()) {
    return simpler.margin >= std::min(original.margin / 4, 0.01);
  }
  return simpler.margin >= 1.05 * original.margin - 1e-4;
}

Trial simplify(Trial trial, const Trial& original, const ClaimEvaluator& evaluator) {
  return Simplifier(std::move(trial), original, evaluator).run();
}

} // namespace gaplab::search
