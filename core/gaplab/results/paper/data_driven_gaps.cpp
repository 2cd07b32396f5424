// Section VIII: gaps between two measures on the data points, at one model.
// Build: without clean-up code, since nothing here throws.

#include "gaplab/results/language.hpp"

namespace gaplab::language {

std::vector<Statement> dataDrivenGaps() {
  using namespace atModel;
  const auto firstClaimWith = [](Symbol worst) {
    return provided({continuous(P1, P2)},
                    equal(gap(P1, P2), beta * (D(P2, worst) - D(P1, worst) + D(P1, P2))));
  };
  const Claim secondClaim =
      provided({continuous(P2, P1)},
               equal(gap(P1, P2), beta * (D(P2, tiltOn(P1)) - D(P1, tiltOn(P1)) - D(P2, P1))));
  return {
      result("lemma-42", "189", {continuous(P1, PS)},
             equal(gap(P1, Worst), beta * (D(P1, PS) - D(P1, Worst) - D(Worst, PS)))),

      result("theorem-43", "190", {continuous(P1, PS), continuous(P2, PS)},
             equal(gap(P1, P2), beta * (D(P2, Worst) - D(P1, Worst) - D(P2, PS) + D(P1, PS)))),

      printedAs({"corollary-44", "191, 192", {.claims = {firstClaimWith(tiltOn(P2)), secondClaim}}},
                firstClaimWith(tiltOn(P1))),

      result("corollary-45", "193", {properMixture},
             equal(gap(P1, P2),
                   beta * (D(P2, tiltOn(Mix)) - D(P1, tiltOn(Mix)) - D(P2, Mix) + D(P1, Mix)))),
  };
}

} // namespace gaplab::language
