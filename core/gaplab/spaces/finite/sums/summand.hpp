#pragma once

#include "gaplab/spaces/finite/sums/outcome.hpp"

namespace gaplab {

/// Whether the term integrates against a law of whole datasets.
bool isDatasetRisk(const Term& term);

/// The scope whose outcomes a term is summed over. Risks of whole datasets are summed dataset by
/// dataset, although their outer variable is the model.
Scope summationScope(const Term& term);

/// Whether the term is Σ weight · summand. The others need two outcomes at once.
bool isSingleSum(const Term& term);

/// What one outcome adds to a single sum, before its weight.
double summandOf(const Term& term, Outcome& outcome);

/// The part of a summand of gen that comes from the loss that all models share. Its mean is 0, so
/// `summandOf` leaves it out: it would add nothing but rounding error.
double omittedFromSummand(const Term& term, const Outcome& outcome);

} // namespace gaplab
