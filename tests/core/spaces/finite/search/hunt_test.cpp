#include "gaplab/spaces/finite/learning/problem.hpp"
#include "gaplab/spaces/finite/search/draw.hpp"
#include "gaplab/spaces/finite/search/fractions.hpp"
#include "gaplab/spaces/finite/search/hunt.hpp"
#include "gaplab/spaces/finite/search/reduce.hpp"

#include <doctest/doctest.h>
#include <set>

using namespace gaplab;
using namespace gaplab::search;

namespace {

Expression namedGen() {
  return {.op = "name", .name = "gen"};
}

} // namespace

TEST_CASE("search: a rounded probability sums to 1, and keeps its support if asked") {
  const Numbers masses{0.97, 0.02, 0, 0.01};
  CHECK(roundProbability(masses, 4, false) == Numbers{1, 0, 0, 0});
  CHECK(roundProbability(masses, 4, true) == Numbers{0.5, 0.25, 0, 0.25});
  CHECK(roundProbability(masses, 2, true).empty());
}

TEST_CASE("search: only an exact fraction is written as one") {
  CHECK(fractionText(2.0 / 3) == "2/3");
  CHECK(fractionText(0.5) == "1/2");
  CHECK(fractionText(0.6666666).empty());
  CHECK(fractionText(2).empty());
  CHECK(fractionText(infinity).empty());
}

TEST_CASE("search: every kind is drawn, and stays valid when a part is removed") {
  const Assumptions free{.iid = false, .unitLoss = false, .fixedReferences = false};
  Random random(1);
  std::set<std::string> algorithms;
  std::set<std::string> laws;
  for (int round = 0; round < 150; ++round) {
    const Candidate drawn = draw({3, 3, 2}, true, free, random);
    algorithms.insert(drawn.scenario.algorithm.kind);
    laws.insert(drawn.scenario.data.kind);
    CHECK_NOTHROW(FiniteProblem{drawn.scenario});
    for (Candidate& smaller : reductionsOf(drawn)) {
      fillDerived(smaller, free);
      if (obeys(smaller, free)) {
        CHECK_NOTHROW(FiniteProblem{smaller.scenario});
      }
    }
  }
  CHECK(algorithms.size() == 7);
  CHECK(laws.size() == 4);
}

TEST_CASE("search: a hunt keeps to its budget, and ends early when hurried") {
  const Conjecture isTrue{{namedGen(), Relation::atMost, Expression{.value = 1}}};
  Hunt patient(isTrue, 1, 777);
  patient.finish();
  CHECK_FALSE(patient.outcome().isRefuted);
  CHECK(patient.outcome().cases == 777);

  Hunt hurried(isTrue, 1, 1000000);
  hurried.hurry();
  hurried.finish();
  CHECK(hurried.outcome().decided > 0);
  CHECK(hurried.outcome().cases < 777);
}

TEST_CASE("search: a formula's text has the brackets that it needs") {
  const auto apply = [](const char* op, std::vector<Expression> operands) {
    return Expression{.op = op, .operands = std::move(operands)};
  };
  const Expression difference = apply("-", {namedGen(), {.value = 2}});
  const Expression negated = apply("negate", {namedGen()});
  CHECK(textOf({apply("-", {difference, difference})}) == "gen - 2 - (gen - 2)");
  CHECK(textOf({apply("^", {negated, namedGen()}), Relation::atLeast,
                apply("min", {difference, namedGen()})}) == "(-gen) ^ gen >= min(gen - 2, gen)");
}
