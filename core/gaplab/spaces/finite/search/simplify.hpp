#pragma once

#include "gaplab/spaces/finite/search/claim_evaluator.hpp"

namespace gaplab::search {

/// Whether `simpler` may replace `original`: a counterexample must stay a clear one, and a near
/// miss must stay about as near.
bool canReplace(const Trial& simpler, const Trial& original);

/// One pass that tries simpler kinds, defaults and simple fractions, and keeps each change after
/// which the result can still replace `original`.
Trial simplify(Trial trial, const Trial& original, const ClaimEvaluator& evaluator);

} // namespace gaplab::search
