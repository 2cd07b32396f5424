#pragma once

#include "gaplab/results/statement.hpp"

namespace gaplab {

/// In order of precedence: a result with two claims takes the earlier of their verdicts.
enum class Verdict : std::uint8_t { fails, undefined, holds, notApplicable, notComputed };

/// `holds`, `fails` or `undefined`. Equal infinities satisfy an equality.
Verdict compare(double left, Relation relation, double right, double tolerance);

} // namespace gaplab
