// Times the native core's full report. Standard input has the sizes and n, then the workload's
// numbers in the order read below.

#include "gaplab/check.hpp"

#include <algorithm>
#include <chrono>
#include <exception>
#include <iomanip>
#include <iostream>
#include <sys/resource.h>

namespace {

void read(gaplab::Numbers& numbers) {
  for (double& number : numbers) {
    std::cin >> number;
  }
}

gaplab::FiniteScenario readScenario() {
  std::size_t points = 0;
  std::size_t models = 0;
  int n = 0;
  std::cin >> points >> models >> n;
  gaplab::Table loss(points, gaplab::Numbers(models));
  std::ranges::for_each(loss, read);
  gaplab::FiniteScenario scenario = gaplab::scenarioWithDefaults(loss, n);
  read(scenario.data.p);
  read(scenario.algorithm.reference);
  read(scenario.gibbs.reference);
  std::cin >> scenario.algorithm.lambda >> scenario.gibbs.lambda;
  return scenario;
}

void measure(const gaplab::FiniteScenario& scenario) {
  using Clock = std::chrono::steady_clock;
  gaplab::Quantities quantities;
  auto best = std::chrono::duration<double, std::milli>::max();
  for (int run = 0; run < 3; ++run) {
    const auto start = Clock::now();
    quantities = gaplab::check(scenario).quantities;
    best = std::min<decltype(best)>(best, Clock::now() - start);
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::cout << std::setprecision(17) << R"({"milliseconds":)" << best.count() << R"(,"megabytes":)"
            << usage.ru_maxrss / 1024 << R"(,"values":{"gen":)" << quantities.gen << R"(,"mutual":)"
            << quantities.mutual << R"(,"lautum":)" << quantities.lautum << "}}\n";
}

} // namespace

int main() {
  try {
    measure(readScenario());
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
