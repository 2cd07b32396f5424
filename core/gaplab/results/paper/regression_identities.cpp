// Two facts about linear regression that the paper's results lead back to.
// Build: without clean-up code, since nothing here throws.

#include "gaplab/results/language.hpp"

namespace gaplab::language {

std::vector<Statement> regressionIdentities() {
  using namespace overDatasets;
  using terms::degreesOfFreedom;
  constexpr Condition regression{ConditionKind::regressionSpace};
  constexpr Condition bayesTemperature{ConditionKind::bayesTemperature};
  return {
      result("optimism", "", {regression}, equal(gen, Scale::bayesLambda * degreesOfFreedom)),

      result("information-is-freedom", "", {regression, gibbsAlgorithm, fixed(Q), bayesTemperature},
             equal(mutual + lautum, degreesOfFreedom)),
  };
}

} // namespace gaplab::language
