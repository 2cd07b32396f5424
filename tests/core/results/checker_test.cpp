#include "expectations.hpp"
#include "gaplab/check.hpp"
#include "gaplab/spaces/finite/finite_space.hpp"
#include "spaces/finite/learning/examples.hpp"

#include <cstdlib>
#include <map>

using namespace gaplab;

namespace {

/// Shows `visit` the finished space of each of `count` valid random scenarios.
template <class Visit> void forRandomSpaces(int count, Visit visit) {
  const Request request = requestFor(everyResult());
  Random random(5);
  for (int index = 0; index < count;) {
    FiniteSpace space(testing::randomScenario(random), request);
    if (testing::refusalOf([&] { space.finish(); }).empty()) {
      INFO("scenario ", index);
      visit(space);
      ++index;
    }
  }
}

/// Each identity with the sign of one term flipped, by a name that says which.
std::map<std::string, Assertion> mutants() {
  std::map<std::string, Assertion> all;
  for (const Statement& statement : catalogue()) {
    // The planted errors cover these, on a regression.
    if (statement.id == "optimism" || statement.id == "information-is-freedom") {
      continue;
    }
    Assertion mutant = statement.corrected;
    int place = 0;
    for (Claim& claim : mutant.claims) {
      for (Sum* side : {&claim.left, &claim.right}) {
        for (Summand& summand : side->summands) {
          summand.sign = -summand.sign;
          if (claim.relation == Relation::equal) {
            all[statement.id + ", term " + std::to_string(place++)] = mutant;
          }
          summand.sign = -summand.sign;
        }
      }
    }
  }
  return all;
}

/// A learner whose likelihood is the worst-case measure, so that Theorem 29 has no remainder.
FiniteScenario contrarianCoin() {
  FiniteScenario scenario = testing::coin();
  scenario.algorithm = {.kind = "table", .rows = {{0.25, 0.75}, {0.75, 0.25}}};
  scenario.worstCase.beta = scenario.gibbs.lambda;
  return scenario;
}

} // namespace

// GAPLAB_SCENARIOS lengthens the run; see docs/performance.md.
TEST_CASE("no corrected statement fails on random scenarios") {
  const char* setting = std::getenv("GAPLAB_SCENARIOS");
  std::map<Verdict, int> counts;
  forRandomSpaces(setting != nullptr ? std::stoi(setting) : 400, [&](const Space& space) {
    for (const ResultCheck& result : check(everyResult(), space).results) {
      ++counts[result.corrected.verdict];
      if (result.corrected.verdict == Verdict::fails) {
        FAIL_CHECK(result.id.c_str(), " fails");
      }
    }
  });
  MESSAGE("holds: ", counts[Verdict::holds], ", not applicable: ", counts[Verdict::notApplicable],
          ", undefined: ", counts[Verdict::undefined]);
  CHECK(counts[Verdict::holds] > counts[Verdict::notApplicable] / 2);
  CHECK(counts[Verdict::notApplicable] > 0);
  CHECK(counts[Verdict::undefined] > 0);
  CHECK(counts[Verdict::notComputed] == 0);
}

TEST_CASE("flipping the sign of any one term of any identity is caught") {
  auto survivors = mutants();
  REQUIRE(survivors.size() > 150);
  const auto hunt = [&](const Space& space) {
    std::erase_if(survivors, [&](const auto& entry) {
      const AssertionCheck found = check(entry.second, space);
      // Corollary 41 never applies on a finite space, but its sides are still compared.
      const bool isContinuous = entry.first.starts_with("corollary-41");
      return (isContinuous ? found.regardless : found.verdict) == Verdict::fails;
    });
  };
  forRandomSpaces(200, hunt);
  FiniteSpace special(contrarianCoin(), requestFor(everyResult()));
  special.finish();
  hunt(special);
  for (const auto& survivor : survivors) {
    FAIL_CHECK(survivor.first.c_str(), " was never caught");
  }
}

TEST_CASE("the five printed statements fail where the corrected ones do not") {
  std::set<std::string> refuted;
  forRandomSpaces(200, [&](const Space& space) {
    for (const ResultCheck& result : check(everyResult(), space).results) {
      if (result.printed && result.printed->verdict == Verdict::fails) {
        refuted.insert(result.id);
      }
    }
  });
  CHECK((refuted == std::set<std::string>{"lemma-5", "corollary-13", "corollary-25", "corollary-35",
                                          "corollary-44"}));
}

TEST_CASE("infinities compare as the verdicts say") {
  CHECK((compare(infinity, Relation::equal, infinity, 0) == Verdict::holds));
  CHECK((compare(1, Relation::equal, infinity, 0) == Verdict::fails));
  CHECK((compare(1, Relation::atMost, infinity, 0) == Verdict::holds));
  CHECK((compare(undefined, Relation::atLeast, 0, 0) == Verdict::undefined));
}
