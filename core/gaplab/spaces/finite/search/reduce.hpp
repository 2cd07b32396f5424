#pragma once

#include "gaplab/spaces/finite/search/candidate.hpp"

namespace gaplab::search {

/// The candidate without each point in turn, without each model in turn, and with fewer samples.
std::vector<Candidate> reductionsOf(const Candidate& candidate);

} // namespace gaplab::search
