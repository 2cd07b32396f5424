#pragma once

#include "gaplab/spaces/gaussian/problem.hpp"
#include "gaplab/spaces/space.hpp"

namespace gaplab::gaussian {

TermValue valueOf(const Term& term, const Problem& problem);
Judgement judge(const Condition& condition, const Problem& problem);

} // namespace gaplab::gaussian
