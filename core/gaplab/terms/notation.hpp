#pragma once

#include "gaplab/terms/term.hpp"

#include <string>

// How terms and measures are typeset and put into words. Bold z and Z are datasets; light ones are
// single data points.

namespace gaplab {

/// `primed` conditions the measure on a second, independent draw of the outer variable.
std::string texOf(Scope scope, MeasureId measure, bool primed = false);
std::string wordsFor(Scope scope, MeasureId measure);

std::string texOf(const Term& term);
std::string wordsFor(const Term& term);

} // namespace gaplab
