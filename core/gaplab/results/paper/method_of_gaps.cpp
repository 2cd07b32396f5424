// Sections III and IV: the generalization error as an expected gap.
// Build: without clean-up code, since nothing here throws.

#include "gaplab/results/language.hpp"

namespace gaplab::language {

std::vector<Statement> methodOfGaps() {
  using namespace overDatasets;
  using namespace overModels;
  constexpr Condition samePositions{ConditionKind::samePositions};
  return {
      result("lemma-1", "12", {}, equal(gen, terms::testRisk - terms::trainRisk)),

      result("lemma-2", "24", {iid}, equal(datasetR(atModel::PZ), R(atModel::PZ))),

      result("lemma-3", "29", {continuous(W, PTheta)}, equal(gen, R(PTheta) - R(W))),

      result("lemma-4", "34", {continuous(W, PTheta), continuous(W, Q), continuous(PTheta, Q)},
             equal(gen, lambda * (D(PTheta, Gibbs) - D(W, Gibbs) + D(W, Q) - D(PTheta, Q)))),

      {.id = "lemma-5",
       .equation = "39",
       .corrected = {.given = {iid, orderBlind}, .conclusion = samePositions},
       .printed = Assertion{.given = {iid}, .conclusion = samePositions}},

      result("lemma-6", "42", dataDrivenAnd({}), equal(gen, R(PZ) - R(V))),

      result("lemma-7", "47", dataDrivenAnd({continuous(V, PS), continuous(PZ, PS)}),
             equal(gen, beta * (D(V, Worst) - D(PZ, Worst) - D(V, PS) + D(PZ, PS)))),
  };
}

} // namespace gaplab::language
