// Appendix A: what Bayes' rule gives.
// Build: without clean-up code, since nothing here throws.

#include "gaplab/results/language.hpp"

namespace gaplab::language {

std::vector<Statement> appendix() {
  using namespace overDatasets;
  using namespace overModels;
  return {
      {"lemma-46",
       "214",
       {.given = {continuous(W, PTheta), likelihoodContinuous},
        .conclusion = Condition{ConditionKind::ratiosAgree}}},

      {"lemma-47",
       "228",
       {.given = {continuous(PTheta, W), lawContinuous},
        .conclusion = Condition{ConditionKind::reciprocalsAgree}}},

      {"lemma-48", "", {.given = {iid, likelihoodContinuous}, .conclusion = continuous(V, PZ)}},

      {"lemma-49", "", {.given = {iid, lawContinuous}, .conclusion = continuous(PZ, V)}},

      {"corollary-50", "", {.given = {iid, likelihoodEquivalent}, .conclusion = equivalent(V, PZ)}},

      {"lemma-51",
       "265, 266",
       {.claims = {equal(R(PTheta), datasetR(PZ)),
                   provided({continuous(W, PTheta), likelihoodContinuous},
                            equal(R(W), datasetR(V)))}}},
  };
}

} // namespace gaplab::language
