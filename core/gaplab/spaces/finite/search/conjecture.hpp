#pragma once

#include "gaplab/formulas/formula.hpp"

namespace gaplab {

/// What every scenario of a search must satisfy. A flag that is false imposes nothing.
struct Assumptions {
  bool iid = true;
  /// The algorithm is the Gibbs algorithm with the scenario's Q and λ.
  bool gibbs = false;
  bool orderBlind = false;
  /// No mass is 0: not of the data, the algorithm's output, a reference or the focus.
  bool fullSupport = false;
  bool unitLoss = true;
  bool probabilityQ = false;
  /// Q does not depend on the data, nor P_S on the model.
  bool fixedReferences = true;
};

struct Conjecture {
  Formula claim;
  Assumptions assumptions{};
  /// Further hypotheses, judged by value on each scenario. Its claims are not checked.
  Assertion given{};
};

/// The hypotheses of one claim of a result, or those of a bound. Throws an `InputError` for an
/// unknown id or claim.
Assertion hypothesesNamed(const std::string& id, int claim = 0);

} // namespace gaplab
