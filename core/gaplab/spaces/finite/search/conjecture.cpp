#include "gaplab/spaces/finite/search/conjecture.hpp"

#include "gaplab/results/bounds.hpp"
#include "gaplab/results/hypotheses.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>

namespace gaplab {
namespace {

const Statement& statementNamed(const std::string& id) {
  for (const Bound& bound : bounds()) {
    if (bound.statement.id == id) {
      return bound.statement;
    }
  }
  const auto found = std::ranges::find(catalogue(), id, &Statement::id);
  if (found == catalogue().end()) {
    throw InputError("given", "is " + inQuotes(id) + ", which is not the id of a result or bound");
  }
  return *found;
}

} // namespace

Assertion hypothesesNamed(const std::string& id, int claim) {
  const Assertion& whole = statementNamed(id).corrected;
  if (claim < 0 || (claim > 0 && claim >= std::ssize(whole.claims))) {
    throw InputError("given", "asks for a claim that " + inQuotes(id) + " does not make");
  }
  Assertion given{.premises = whole.premises};
  for (const Hypothesis& hypothesis : hypothesesOf(whole)) {
    const bool isNeeded = hypothesis.claim == everyClaim || hypothesis.claim == claim;
    if (isNeeded && hypothesis.premise == nullptr) {
      given.given.push_back(hypothesis.condition);
    }
  }
  return given;
}

} // namespace gaplab
