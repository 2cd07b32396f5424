#include "gaplab/spaces/finite/estimates/binomial.hpp"

#include <cmath>

namespace gaplab {
namespace {

/// A gamma variate with `shape` ≥ 1, by Marsaglia and Tsang's rejection method.
double drawGamma(Random& random, double shape) {
  const double centre = shape - 1.0 / 3;
  while (true) {
    const double normal = random.normal();
    const double step = normal / std::sqrt(9 * centre);
    if (step <= -1) {
      continue;
    }
    // (1 + step)³ − 1, expanded so that it keeps its digits at large shapes.
    const double excess = step * (3 + step * (3 + step));
    const double logAcceptance = normal * normal / 2 + centre * (std::log1p(excess) - excess);
    if (std::log(random.uniform()) < logAcceptance) {
      return centre * (1 + excess);
    }
  }
}

/// The `rank`-th smallest of `count` uniform variates, which has a beta law.
double drawOrderStatistic(Random& random, int rank, int count) {
  const double below = drawGamma(random, rank);
  const double above = drawGamma(random, count - rank + 1);
  return below / (below + above);
}

/// Takes about trials · chance steps.
int drawByInversion(Random& random, int trials, double chance) {
  const double odds = chance / (1 - chance);
  double mass = std::exp(trials * std::log1p(-chance));
  double rest = random.uniform();
  int successes = 0;
  while (rest >= mass && mass > 0 && successes < trials) {
    rest -= mass;
    mass *= odds * (trials - successes) / (successes + 1);
    ++successes;
  }
  return successes;
}

} // namespace

// Think of each trial as a uniform variate, and of a success as one below `chance`. Drawing the
// k-th smallest, with k the expected count, decides every trial on one side of it. The rest are a
// binomial whose mean is about √k, so the recursion is shallow.
int drawBinomial(Random& random, int trials, double chance) {
  constexpr double largestInvertedMean = 30; // Chosen, since 30 steps of inversion are cheap.
  if (trials == 0 || chance <= 0) {
    return 0;
  }
  if (chance > 0.5) {
    return trials - drawBinomial(random, trials, 1 - chance);
  }
  if (trials * chance <= largestInvertedMean) {
    return drawByInversion(random, trials, chance);
  }
  const auto rank = static_cast<int>(trials * chance);
  const double pivot = drawOrderStatistic(random, rank, trials);
  if (pivot < chance) {
    return rank + drawBinomial(random, trials - rank, (chance - pivot) / (1 - pivot));
  }
  return drawBinomial(random, rank - 1, chance / pivot);
}

} // namespace gaplab
