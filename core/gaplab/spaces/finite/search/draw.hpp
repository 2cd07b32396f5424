#pragma once

#include "gaplab/spaces/finite/search/candidate.hpp"
#include "gaplab/support/random.hpp"

namespace gaplab::search {

/// A random candidate, of any kind that the assumptions allow. Data and algorithms that depend on
/// order are drawn only if `allowsOrder`, since they are summed dataset by dataset.
Candidate draw(Size size, bool allowsOrder, const Assumptions& assumptions, Random& random);

/// Moves one number of the field, by a step that may be tiny or large.
void nudge(const Field& field, const Assumptions& assumptions, Random& random);

} // namespace gaplab::search
