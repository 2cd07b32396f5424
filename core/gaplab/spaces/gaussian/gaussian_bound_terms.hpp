#pragma once

#include "gaplab/spaces/gaussian/answers.hpp"

namespace gaplab::gaussian {

/// The terms of the Gaussian space that only the classical bounds use.
TermValue boundTermValue(const Term& term, const Problem& problem);

} // namespace gaplab::gaussian
