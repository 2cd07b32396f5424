#include "gaplab/check.hpp"

#include "gaplab/spaces/finite/finite_space.hpp"

namespace gaplab {

Report check(const FiniteScenario& scenario) {
  const Selection selection = everyResult();
  FiniteSpace space(scenario, requestFor(selection));
  space.finish();
  return check(selection, space);
}

} // namespace gaplab
