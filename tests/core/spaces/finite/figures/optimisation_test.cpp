#include "gaplab/spaces/finite/figures/problem_solution.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/random.hpp"

#include <cmath>
#include <doctest/doctest.h>

using namespace gaplab;
using namespace gaplab::figures;
using doctest::Approx;

namespace {

Numbers randomLaw(Random& random, int cells) {
  Numbers masses(cells);
  double total = 0;
  for (double& mass : masses) {
    mass = 0.01 + random.uniform();
    total += mass;
  }
  for (double& mass : masses) {
    mass /= total;
  }
  return masses;
}

} // namespace

TEST_CASE("figures: each constrained problem recovers the coin's temperature") {
  // At a temperature of 1/ln 3 the tilt of the uniform law is (¾, ¼).
  const double gamma = 0.130812035941137;
  for (const Optimum& optimum :
       {minimiseRisk({0, 1}, {0.5, 0.5}, gamma), minimiseDivergence({0, 1}, {0.5, 0.5}, 0.25),
        maximiseLoss({1, 0}, {0.5, 0.5}, gamma)}) {
    CHECK(optimum.regime == Regime::tilted);
    CHECK(optimum.temperature == Approx(1 / std::log(3)).epsilon(1e-12));
    CHECK(optimum.masses[0] == Approx(0.75).epsilon(1e-12));
  }
}

TEST_CASE("figures: Problem 1a at and past the ends of its range") {
  const Numbers risks{0.1 + 0.2, 0.3, 1};
  const Numbers q{0.1, 0.3, 0.6};
  CHECK(minimiseRisk(risks, q, -1e-9).regime == Regime::infeasible);
  CHECK(minimiseRisk(risks, q, 0).regime == Regime::reference);
  CHECK(minimiseRisk(risks, q, 0).lowestBound == 0);
  CHECK(minimiseRisk(risks, q, 1e-20).divergence / 1e-20 == Approx(1).epsilon(1e-4));
  for (const double gamma : {-std::log(0.4), 5.0, infinity}) {
    const Optimum optimum = minimiseRisk(risks, q, gamma);
    CHECK(optimum.regime == Regime::extreme);
    CHECK(optimum.masses[0] == Approx(0.25));
    CHECK(optimum.masses[2] == 0);
  }
}

TEST_CASE("figures: Problem 1b at and past the ends of its range") {
  const Numbers risks{0, 1, 2, 3};
  const Numbers q{0, 0.5, 0.25, 0.25};
  CHECK(minimiseDivergence(risks, q, 0.5).regime == Regime::infeasible);
  CHECK(minimiseDivergence(risks, q, 1).regime == Regime::extreme);
  CHECK(minimiseDivergence(risks, q, 1).divergence == Approx(std::log(2)));
  CHECK(minimiseDivergence(risks, q, 1.75).regime == Regime::reference);
  CHECK(minimiseDivergence(risks, q, 9).divergence == 0);
}

TEST_CASE("figures: a reference that does not sum to 1 shifts the range of γ") {
  const Optimum optimum = minimiseRisk({0, 1}, {1, 1}, 0.130812035941137 - std::log(2));
  CHECK(optimum.lowestBound == Approx(-std::log(2)));
  CHECK(optimum.highestBound == Approx(0));
  CHECK(optimum.masses[0] == Approx(0.75));
}

TEST_CASE("figures: infinite costs") {
  const Numbers costs{0, 1, infinity};
  const Numbers q{0.25, 0.25, 0.5};
  CHECK(minimiseRisk(costs, q, 0.5).risk == infinity);
  CHECK(minimiseRisk(costs, q, std::log(2)).risk == Approx(0.5));
  CHECK(minimiseDivergence(costs, q, 7).divergence == Approx(std::log(2)));
  CHECK(maximiseLoss(costs, q, 0.1).regime == Regime::reference);
  CHECK(maximiseLoss(costs, q, 0.1).risk == infinity);
  CHECK(minimiseDivergence({infinity}, {1}, 7).regime == Regime::infeasible);
  CHECK_THROWS_AS(maximiseLoss(costs, {1, 1, 1}, 0.1), InputError);
}

TEST_CASE("figures: no feasible rival beats the tilt") {
  Random random(3);
  int feasible = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const int cells = 4 + trial % 2;
    const auto constraint = static_cast<Constraint>(trial % 3);
    const ProblemSpec spec{.costs = randomLaw(random, cells),
                           .reference = randomLaw(random, cells),
                           .rival = randomLaw(random, cells),
                           .seeksLoss = constraint != Constraint::risk && random.chance(0.5),
                           .temperature = 0.02 + random.uniform() / 5,
                           .constraint = constraint};
    const ProblemSolution solution = solveProblem(spec);
    REQUIRE(solution.best.isFeasible);
    if (solution.rival.isFeasible) {
      ++feasible;
      const double lead = solution.rival.objective - solution.best.objective;
      CHECK((spec.seeksLoss ? -lead : lead) > 0);
    }
  }
  CHECK(feasible > 60);
}

TEST_CASE("figures: the regions of the simplex end where their function meets the level") {
  ProblemSpec spec{.costs = {0, 0.5, 1},
                   .reference = {0.3, 0.3, 0.4},
                   .rival = {0.2, 0.2, 0.6},
                   .constraint = Constraint::divergence,
                   .bound = 0.1};
  const ProblemSolution solution = solveProblem(spec);
  REQUIRE(solution.feasible.corners.size() > 50);
  for (const Numbers& corner : solution.feasible.corners) {
    double divergence = 0;
    for (int cell = 0; cell < 3; ++cell) {
      divergence += corner[cell] * std::log(corner[cell] / spec.reference[cell]);
    }
    CHECK(divergence == Approx(0.1).epsilon(1e-3));
  }
  const Table betterThanRival{{1, 0, 0}, {0, 1, 0}, {0, 0.6, 0.4}, {0.3, 0, 0.7}};
  REQUIRE(solution.rivalLevel.corners.size() == betterThanRival.size());
  for (std::size_t corner = 0; corner < betterThanRival.size(); ++corner) {
    CHECK(solution.rivalLevel.corners[corner][2] == Approx(betterThanRival[corner][2]));
  }
}
