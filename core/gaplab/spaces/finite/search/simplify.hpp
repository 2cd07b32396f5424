#pragma once

#include "gaplab/spaces/finite/search/referee.hpp"

namespace gaplab::search {

/// Whether `simpler` may stand in for `original`: a counterexample must stay one, and plainly so,
/// and a near miss must stay about as near.
bool canStandIn(const Trial& simpler, const Trial& original);

/// One pass that puts plainer kinds, defaults and simple fractions wherever the result can still
/// stand in for `original`.
Trial simplify(Trial trial, const Trial& original, const Referee& referee);

} // namespace gaplab::search
