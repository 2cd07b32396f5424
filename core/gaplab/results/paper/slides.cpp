// The optimisation problems and special cases of Perlaza's slides. The rival measure is P₁.
// Build: without clean-up code, since nothing here throws.

#include "gaplab/results/language.hpp"

#include <utility>

namespace gaplab::language {

namespace {

Statement premised(Statement statement, Premise premise) {
  statement.corrected.premises.push_back(std::move(premise));
  return statement;
}

Statement problem1() {
  using namespace atDataset;
  return result("problem-1", "", {continuous(P1, Q)},
                atMost(R(Gibbs) + lambda * D(Gibbs, Q), R(P1) + lambda * D(P1, Q)));
}

Statement problem1a() {
  using namespace atDataset;
  return premised(result("problem-1a", "", {continuous(P1, Q)}, atMost(R(Gibbs), R(P1))),
                  {"withinBudget", "the rival is no further from Q than the Gibbs measure is",
                   atMost(D(P1, Q), D(Gibbs, Q))});
}

Statement problem1b() {
  using namespace atDataset;
  return premised(result("problem-1b", "", {continuous(P1, Q)}, atMost(D(Gibbs, Q), D(P1, Q))),
                  {"withinRisk", "the rival's risk is no higher than the Gibbs measure's",
                   atMost(R(P1), R(Gibbs))});
}

Statement problem2() {
  using namespace atModel;
  return result("problem-2", "", {continuous(P1, PS)},
                atLeast(R(Worst) - beta * D(Worst, PS), R(P1) - beta * D(P1, PS)));
}

Statement problem2InNeighbourhood() {
  using namespace atModel;
  return premised(
      result("problem-2-neighbourhood", "", {continuous(P1, PS)}, atLeast(R(Worst), R(P1))),
      {"withinNeighbourhood", "the rival is no further from the reference than the worst case is",
       atMost(D(P1, PS), D(Worst, PS))});
}

Statement zeroRemainderOfTheorem14() {
  using namespace overDatasets;
  return premised(result("zero-remainder-14", "",
                         {equivalent(PTheta, Q), continuous(W, Q), continuous(PTheta, W), fixed(Q)},
                         equal(gen, lambda * (mutual + lautum))),
                  {"zeroRemainder14", "the last two terms of Theorem 14 cancel",
                   equal(logRatio(W, Gibbs, PTheta), logRatio(W, Gibbs, W))});
}

Statement zeroRemainderOfTheorem29() {
  using namespace overModels;
  return premised(result("zero-remainder-29", "",
                         dataDrivenAnd({equivalent(V, PS), equivalent(PZ, PS), fixed(PS)}),
                         equal(gen, beta * (-pointMutual - pointLautum))),
                  {"zeroRemainder29", "the last two terms of Theorem 29 cancel",
                   equal(logRatio(V, Worst, V), logRatio(V, Worst, PZ))});
}

} // namespace

std::vector<Statement> slides() {
  return {problem1(),
          problem1a(),
          problem1b(),
          problem2(),
          problem2InNeighbourhood(),
          zeroRemainderOfTheorem14(),
          zeroRemainderOfTheorem29()};
}

} // namespace gaplab::language
