// Section V: expressions for the generalization error obtained from algorithm-driven gaps.
// Build: without clean-up code, since nothing here throws.

#include "gaplab/results/language.hpp"

namespace gaplab::language {

std::vector<Statement> algorithmDrivenExpressions() {
  using namespace overDatasets;
  const Conditions withinQ{continuous(PTheta, Q), continuous(W, Q), equivalent(W, PTheta)};
  const Conditions likeFixedQ{equivalent(PTheta, Q), continuous(W, Q), continuous(PTheta, W),
                              fixed(Q)};
  return {
      result("theorem-8", "48", {equivalent(W, Q), equivalent(PTheta, Q)},
             equal(gen, lambda * (logRatio(Gibbs, Q, W) - logRatio(Gibbs, Q, PTheta)))),

      result("corollary-9", "51", {continuous(W, PTheta)},
             equal(gen, lambda * (mutual + D(PTheta, tiltOn(PTheta)) - D(W, tiltOn(PTheta))))),

      result("corollary-10", "52", {equivalent(W, PTheta)},
             equal(gen, lambda * (-lautum + D(PTheta, tiltOn(W)) - D(W, tiltOn(W))))),

      result("theorem-11", "53", {equivalent(PTheta, Q), continuous(W, Q), fixed(Q)},
             equal(gen, lambda * (mutual + D(PTheta, Gibbs) - D(W, Gibbs)))),

      result("theorem-12", "61", withinQ,
             equal(gen, lambda * (-lautum + D(PTheta, Gibbs) - D(W, Gibbs) + D(W, Q) -
                                  logRatio(W, Q, PTheta)))),

      printedAs(result("corollary-13", "65", likeFixedQ,
                       equal(mutual + lautum, logRatio(W, Q, W) - logRatio(W, Q, PTheta))),
                equal(mutual + lautum, logRatio(W, Q, W) - logRatio(PTheta, Q, PTheta))),

      result("theorem-14", "67", likeFixedQ,
             equal(gen, lambda * (mutual + lautum + logRatio(W, Gibbs, PTheta) -
                                  logRatio(W, Gibbs, W)))),

      result("theorem-15", "73", withinQ,
             equal(gen, lambda * (-mutual - lautum + logRatio(PTheta, Gibbs, PTheta) -
                                  logRatio(PTheta, Gibbs, W) + logRatio(W, Q, W) -
                                  logRatio(W, Q, PTheta)))),

      result("corollary-16", "78", {equivalent(W, PTheta)},
             equal(gen, lambda * (-mutual - lautum + logRatio(PTheta, tiltOn(W), PTheta) -
                                  logRatio(PTheta, tiltOn(W), W)))),

      result("corollary-17", "79",
             {equivalent(PTheta, Q), continuous(W, Q), equivalent(W, PTheta), fixed(Q)},
             equal(gen, lambda * (logRatio(PTheta, Gibbs, PTheta) - logRatio(PTheta, Gibbs, W)))),

      result("theorem-18", "80", {continuous(W, Q), fixed(Q)},
             equal(gen, lambda * (crossD(W, Gibbs) - D(W, Gibbs)))),

      result("lemma-19", "90", {continuous(W, Q), continuous(PTheta, Q), continuous(W, PTheta)},
             equal(crossD(W, Gibbs), D(PTheta, Gibbs) + mutual)),

      result("corollary-20", "94", {gibbsAlgorithm, fixed(Q)},
             equal(gen, lambda * (mutual + lautum))),

      result("corollary-21", "95", {gibbsAlgorithm, fixed(Q)},
             equal(gen, lambda * crossD(Gibbs, Gibbs))),
  };
}

} // namespace gaplab::language
