#include <gaplab/check.hpp>

#include <cstdio>

int main() {
  auto scenario = gaplab::scenarioWithDefaults({{0, 1}, {1, 0}}, 3);
  scenario.data.p = {2.0 / 3, 1.0 / 3};
  scenario.algorithm = {.kind = "erm", .noise = 0.2};
  std::printf("%.15g\n", gaplab::check(scenario).quantities.gen);
}
