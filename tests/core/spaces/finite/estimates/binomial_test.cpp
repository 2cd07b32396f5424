#include "gaplab/spaces/finite/estimates/binomial.hpp"

#include <algorithm>
#include <cmath>
#include <doctest/doctest.h>
#include <vector>

using namespace gaplab;

namespace {

constexpr int draws = 20000;

/// Kolmogorov's distance, times √draws. A sampler with the right law exceeds 1.95 once in 1000.
double distanceFromBinomial(int trials, double chance) {
  Random random(7);
  std::vector<int> counts(draws);
  for (int& count : counts) {
    count = drawBinomial(random, trials, chance);
  }
  std::ranges::sort(counts);
  const double mean = trials * chance;
  const auto first = static_cast<int>(std::max(0.0, mean - 9 * std::sqrt(mean * (1 - chance))));
  double expected = 0;
  double distance = 0;
  auto seen = counts.begin();
  for (int count = first; count <= counts.back(); ++count) {
    expected += std::exp(std::lgamma(trials + 1.0) - std::lgamma(count + 1.0) -
                         std::lgamma(trials - count + 1.0) + count * std::log(chance) +
                         (trials - count) * std::log1p(-chance));
    while (seen != counts.end() && *seen <= count) {
      ++seen;
    }
    distance = std::max(distance, std::abs(expected - 1.0 * (seen - counts.begin()) / draws));
  }
  return distance * std::sqrt(draws);
}

} // namespace

TEST_CASE("binomial draws follow the binomial law") {
  for (const int trials : {1, 12, 64, 1000, 2'000'000'000}) {
    for (const double chance : {1e-9, 0.04, 0.5, 0.93}) {
      CAPTURE(trials);
      CAPTURE(chance);
      CHECK(distanceFromBinomial(trials, chance) < 1.95);
    }
  }
}

TEST_CASE("binomial draws are certain at chances 0 and 1") {
  Random random(1);
  CHECK(drawBinomial(random, 1'000'000'000, 0) == 0);
  CHECK(drawBinomial(random, 1'000'000'000, 1) == 1'000'000'000);
}
