// Section VI: expressions for the generalization error obtained from data-driven gaps.
// Build: without clean-up code, since nothing here throws.

#include "gaplab/results/language.hpp"

namespace gaplab::language {

std::vector<Statement> dataDrivenExpressions() {
  using namespace overModels;
  const Conditions likeFixedPS = dataDrivenAnd({equivalent(V, PS), equivalent(PZ, PS), fixed(PS)});
  return {
      result("theorem-22", "96", dataDrivenAnd({equivalent(V, PS), equivalent(PZ, PS)}),
             equal(gen, beta * (logRatio(PS, Worst, V) - logRatio(PS, Worst, PZ)))),

      result("theorem-23", "102", likeFixedPS,
             equal(gen, beta * (logRatio(PZ, Worst, V) - logRatio(PZ, Worst, PZ)))),

      result("corollary-24", "112", dataDrivenAnd({}),
             equal(gen, beta * (-pointMutual + D(V, tiltOn(PZ)) - D(PZ, tiltOn(PZ))))),

      printedAs(result("corollary-25", "113", dataDrivenAnd({}),
                       equal(gen, beta * (pointLautum + D(V, tiltOn(V)) - D(PZ, tiltOn(V))))),
                equal(gen, beta * (pointLautum + D(V, Worst) - D(PZ, Worst)))),

      result("theorem-26", "114", likeFixedPS,
             equal(gen, beta * (-pointMutual + D(V, Worst) - D(PZ, Worst)))),

      result("theorem-27", "116", dataDrivenAnd({continuous(V, PS), continuous(PZ, PS)}),
             equal(gen, beta * (pointLautum + D(V, Worst) - D(PZ, Worst) - D(V, PS) +
                                logRatio(V, PS, PZ)))),

      result("corollary-28", "121", likeFixedPS,
             equal(pointMutual + pointLautum, logRatio(V, PS, V) - logRatio(V, PS, PZ))),

      result("theorem-29", "122", likeFixedPS,
             equal(gen, beta * (-pointMutual - pointLautum + logRatio(V, Worst, V) -
                                logRatio(V, Worst, PZ)))),

      result("lemma-30", "127",
             {likelihoodEquivalent, equivalent(overDatasets::W, overDatasets::PTheta)},
             equal(gen, crossDatasetR(V) - datasetR(V))),

      result("theorem-31", "147", likeFixedPS, equal(gen, beta * (D(V, Worst) - crossD(V, Worst)))),

      result("lemma-32", "", {iid, likelihoodContinuous, continuous(V, PS), continuous(PZ, PS)},
             equal(crossD(V, Worst), pointMutual + D(PZ, Worst))),
  };
}

} // namespace gaplab::language
