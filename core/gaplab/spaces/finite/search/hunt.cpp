#include "gaplab/spaces/finite/search/hunt.hpp"

#include "gaplab/spaces/finite/search/draw.hpp"
#include "gaplab/spaces/finite/search/reduce.hpp"
#include "gaplab/spaces/finite/search/simplify.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <tuple>
#include <utility>

namespace gaplab {

using search::Candidate;
using search::Size;
using search::Trial;

namespace {

// These counts are chosen to balance thoroughness and time. They determine what a seed finds.
constexpr int casesInRound = 250;
constexpr int drawsInRound = 60;
constexpr int roundsForEachSmallerSize = 4;
constexpr int simplifyingPasses = 3;
/// Local search stops at a violation of 5%, which is easy to see. More only makes numbers extreme.
constexpr double plainMargin = 0.05;
/// How long to go on for a counterexample with finite sides, after one with an infinite side.
constexpr int casesForFiniteSides = 8 * casesInRound;

/// Points, models and n, round by round. Small sizes come first and most often.
constexpr std::array<Size, 24> schedule{{
    {2, 2, 1}, {2, 2, 1},  {2, 2, 2}, {3, 3, 1}, {2, 3, 2},   {3, 2, 2}, {2, 2, 1},  {3, 3, 2},
    {2, 2, 3}, {2, 2, 10}, {4, 4, 1}, {2, 2, 2}, {2, 4, 4},   {3, 3, 3}, {2, 2, 30}, {6, 6, 1},
    {1, 3, 1}, {3, 1, 2},  {4, 4, 2}, {2, 2, 1}, {2, 2, 100}, {3, 4, 6}, {2, 3, 1},  {3, 2, 1},
}};

/// Counterexamples come first, then finite sides, then the margin.
bool isBetter(const Trial& trial, const Trial& other) {
  return std::tuple(trial.refutes(), trial.isDecided(), trial.hasFiniteSides, trial.merit) >
         std::tuple(other.refutes(), other.isDecided(), other.hasFiniteSides, other.merit);
}

} // namespace

Hunt::Hunt(Conjecture conjecture, std::uint64_t seed, int cases)
    : evaluator_(std::move(conjecture)), random_(seed), budget_(cases) {
  std::ranges::copy_if(schedule, std::back_inserter(sizes_),
                       [&](Size size) { return evaluator_.canAfford(size, false); });
}

bool Hunt::advance() {
  if (stage_ == Stage::search) {
    search();
  } else if (stage_ == Stage::shrink) {
    shrink();
  } else if (stage_ == Stage::simplify) {
    simplify();
  }
  return stage_ == Stage::done;
}

double Hunt::progress() const {
  return stage_ == Stage::search ? static_cast<double>(cases_) / budget_ : 1;
}

void Hunt::hurry() {
  isHurried_ = true;
}

HuntOutcome Hunt::outcome() const {
  return {best_.candidate.scenario, best_.refutes(), cases_, decided_};
}

void Hunt::search() {
  const Size size = sizes_[rounds_++ % sizes_.size()];
  Trial found = searchRound(size, std::min(casesInRound, budget_ - cases_));
  if (isBetter(found, best_)) {
    best_ = std::move(found);
  }
  if (best_.refutes()) {
    budget_ = std::min(budget_, cases_ + (best_.hasFiniteSides ? 0 : casesForFiniteSides));
  }
  if (cases_ >= budget_ || isHurried_) {
    original_ = best_;
    rounds_ = 0;
    stage_ = best_.isDecided() ? Stage::shrink : Stage::done;
  }
}

// Tries to remove a point, a model or samples from the best case, and failing that, searches anew
// among scenarios that are one smaller in one dimension.
void Hunt::shrink() {
  constexpr std::array dimensions{&Size::points, &Size::models, &Size::n};
  if (rounds_ == 0 && reduce()) {
    return;
  }
  if (isHurried_ || !best_.refutes() ||
      rounds_ == roundsForEachSmallerSize * std::ssize(dimensions)) {
    rounds_ = 0;
    stage_ = Stage::simplify;
    return;
  }
  Size size = best_.candidate.size();
  int& dimension = size.*dimensions.at(rounds_++ % dimensions.size());
  if (--dimension == 0) {
    return;
  }
  Trial found = searchRound(size, casesInRound);
  if (found.refutes() && (found.hasFiniteSides || !best_.hasFiniteSides)) {
    original_ = best_ = std::move(found);
    rounds_ = 0;
  }
}

bool Hunt::reduce() {
  for (Candidate& smaller : reductionsOf(best_.candidate)) {
    Trial trial = evaluator_.judge(std::move(smaller));
    if (canReplace(trial, original_)) {
      best_ = std::move(trial);
      return true;
    }
  }
  return false;
}

void Hunt::simplify() {
  best_ = search::simplify(std::move(best_), original_, evaluator_);
  if (!reduce() && ++rounds_ >= (isHurried_ ? 1 : simplifyingPasses)) {
    stage_ = Stage::done;
  }
}

Trial Hunt::searchRound(Size size, int cases) {
  const bool allowsOrder = evaluator_.canAfford(size, true);
  const int draws = std::min(drawsInRound, cases);
  Trial best;
  Trial start;
  for (int drawn = 0; drawn < draws; ++drawn) {
    Trial trial = judge(search::draw(size, allowsOrder, evaluator_.assumptions(), random_), best);
    if (trial.merit >= start.merit) {
      start = std::move(trial);
    }
  }
  climb(start, best, cases - draws);
  return best;
}

void Hunt::climb(Trial& trial, Trial& best, int steps) {
  const Assumptions& assumptions = evaluator_.assumptions();
  // Each field is listed three times, and loses an entry whenever changing it makes no difference.
  // So the fields that the claim does not read soon stop being tried.
  constexpr int triesForField = 3;
  std::vector<int> fieldsToTry;
  for (int index = 0; index < std::ssize(fieldsOf(trial.candidate, assumptions)); ++index) {
    fieldsToTry.insert(fieldsToTry.end(), triesForField, index);
  }
  for (int step = 0; step < steps && !fieldsToTry.empty() && trial.merit < plainMargin; ++step) {
    const auto chosen =
        fieldsToTry.begin() + random_.integer(0, static_cast<int>(fieldsToTry.size()) - 1);
    Candidate candidate = trial.candidate;
    const search::Field field = fieldsOf(candidate, assumptions)[*chosen];
    const Numbers before(field.cells.begin(), field.cells.end());
    nudge(field, assumptions, random_);
    if (std::ranges::equal(before, field.cells)) {
      continue;
    }
    Trial next = judge(std::move(candidate), best);
    if (next.merit == trial.merit && trial.isDecided()) {
      fieldsToTry.erase(chosen);
    }
    if (next.merit >= trial.merit) {
      trial = std::move(next);
    }
  }
}

Trial Hunt::judge(Candidate candidate, Trial& best) {
  Trial trial = evaluator_.judge(std::move(candidate));
  if (stage_ == Stage::search) {
    ++cases_;
    decided_ += trial.isDecided() ? 1 : 0;
  }
  if (isBetter(trial, best)) {
    best = trial;
  }
  return trial;
}

} // namespace gaplab
