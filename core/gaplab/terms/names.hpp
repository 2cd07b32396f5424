#pragma once

#include "gaplab/terms/term.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The stable names by which reports, claims, proofs and exercises refer to terms: an optional
// scope, a kind and its measures, as in `D_W_Gibbs` or `atModel_R_P1`. See docs/expressions.md.

namespace gaplab {

std::string nameOf(Scope scope, MeasureId measure);
std::string nameOf(const Term& term);

/// Both readers ignore letter case.
std::optional<MeasureId> measureNamed(Scope scope, std::string_view name);
std::optional<Term> termNamed(std::string_view name);

/// The names that are not made of a kind and its measures, such as `gen`.
std::vector<std::string> ownNames();

/// These throw an `InputError` for a name that they do not know.
Scope requireScope(const std::string& name);
MeasureId requireMeasure(Scope scope, const std::string& name);
Term requireTerm(const std::string& name);

} // namespace gaplab
