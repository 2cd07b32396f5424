// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/support_patterns.hpp"

#include "gaplab/measures/cell_loops.hpp"

#include <utility>

namespace gaplab {
namespace {

/// A prime. With the most models allowed, the slots can grow to 20 MB.
constexpr std::size_t slotCount = 251;

[[gnu::cold]] Index fewestPointsThatFixPattern(const FiniteProblem& problem) {
  const Algorithm& algorithm = problem.algorithm;
  if (algorithm.chargesEveryModel && !problem.hasInfiniteLoss()) {
    return 0;
  }
  return problem.pointCount() + (algorithm.supportIgnoresCounts ? 0 : 1);
}

} // namespace

[[gnu::cold]] SupportPatterns::SupportPatterns(const FiniteProblem& problem)
    : pointsOfCommonPattern_(fewestPointsThatFixPattern(problem)), current_(problem.modelCount()),
      hashFactors_(problem.modelCount()), slots_(slotCount) {
  // The powers of 6 take every value but 0 modulo the prime.
  std::size_t power = 1;
  for (double& factor : hashFactors_) {
    power = power * 6 % slotCount;
    factor = static_cast<double>(power);
  }
}

bool SupportPatterns::isNew(Outcome& outcome) {
  const bool isCommon = std::ssize(outcome.dataset().histogram) >= pointsOfCommonPattern_;
  if (isCommon && std::exchange(hasSeenCommonPattern_, true)) {
    return false;
  }
  const Index models = current_.size();
  const double* logs = outcome.measure(terms::kernel)->log.data();
  const double* risks = outcome.cost().data();
  const double* factors = hashFactors_.data();
  double* pattern = current_.data();
  const double hash = sumOverCells(models, [&](auto at) {
    const auto code = (at(logs) > -infinity ? 1.0 : 0.0) + (at(risks) == infinity ? 2.0 : 0.0);
    at.set(pattern, code);
    return code * at(factors);
  });
  Array& slot = slots_[static_cast<std::size_t>(hash) % slotCount];
  const auto differs = [&](auto at) { return at(pattern) != at(slot.data()) ? 1.0 : 0.0; };
  if (slot.size() == models && sumOverCells(models, differs) == 0) {
    return false;
  }
  ensureSize(slot, models);
  slot.swap(current_);
  return true;
}

} // namespace gaplab
