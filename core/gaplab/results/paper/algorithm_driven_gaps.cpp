// Section VII: gaps between two measures on the models, at one dataset.
// Build: without clean-up code, since nothing here throws.

#include "gaplab/results/language.hpp"

namespace gaplab::language {

std::vector<Statement> algorithmDrivenGaps() {
  using namespace atDataset;
  const Claim byEntropies =
      equal(gap(P1, P2), lambda * (D(P1, tiltOn(Flat)) - D(P2, tiltOn(Flat)) - H(P2) + H(P1)));
  const Claim fromSecond =
      equal(gap(P1, P2), lambda * (D(P1, tiltOn(P2)) - D(P1, P2) - D(P2, tiltOn(P2))));
  const Claim fromFirst =
      equal(gap(P1, P2), lambda * (D(P1, tiltOn(P1)) + D(P2, P1) - D(P2, tiltOn(P1))));
  return {
      result("lemma-33", "168", {continuous(P1, Q)},
             equal(gap(P1, Gibbs), lambda * (D(Gibbs, Q) + D(P1, Gibbs) - D(P1, Q)))),

      result("corollary-34", "169", {probabilityQ, continuous(P1, Q)},
             atMost(gap(P1, Gibbs), lambda * (D(Gibbs, Q) + D(P1, Gibbs)))),

      printedAs(result("corollary-35", "170", {continuous(P1, Q)},
                       atLeast(gap(P1, Gibbs), lambda * (D(Gibbs, Q) - D(P1, Q)))),
                atLeast(gap(P1, Gibbs), {})),

      result("corollary-36", "171", {probabilityQ}, atMost(R(Gibbs), R(Q))),

      result("theorem-37", "178", {continuous(P1, Q), continuous(P2, Q)},
             equal(gap(P1, P2), lambda * (D(P1, Gibbs) - D(P2, Gibbs) + D(P2, Q) - D(P1, Q)))),

      {"corollary-38",
       "179, 180",
       {.claims = {provided({continuous(P1, P2)}, fromSecond),
                   provided({continuous(P2, P1)}, fromFirst)}}},

      result("corollary-39", "181", {properMixture},
             equal(gap(P1, P2),
                   lambda * (D(P1, tiltOn(Mix)) - D(P2, tiltOn(Mix)) + D(P2, Mix) - D(P1, Mix)))),

      result("corollary-40", "182", {{ConditionKind::finiteSpace}}, byEntropies),

      result("corollary-41", "185", {{ConditionKind::continuousSpace}}, byEntropies),
  };
}

} // namespace gaplab::language
