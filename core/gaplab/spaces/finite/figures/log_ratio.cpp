#include "gaplab/spaces/finite/figures/log_ratio.hpp"

#include "gaplab/spaces/finite/figures/cells.hpp"
#include "gaplab/spaces/finite/sums/summand.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"
#include "gaplab/terms/names.hpp"

#include <cmath>
#include <utility>

namespace gaplab::figures {
namespace {

/// Lighter cells are left out, as they would stretch the bins. Even 2·10⁸ of them
/// (`limits::exactCells`) weigh only 2·10⁻⁵, which no bar can show.
constexpr double negligibleMass = 1e-13;

void addNonFinite(LawSummary& law, double value, double mass) {
  if (std::isnan(value)) {
    law.atUndefined += mass;
  } else if (value > 0) {
    law.atInfinity += mass;
  } else {
    law.atMinusInfinity += mass;
  }
}

Term integratedUnder(Term term, MeasureId weight) {
  term.c = weight;
  return term;
}

} // namespace

LogRatioWalk::LogRatioWalk(FiniteScenario scenario, const std::string& term, int bars)
    : Walk(std::move(scenario)), term_(requireTerm(term)), barLimit_(bars) {
  if (term_.kind != TermKind::logRatio || !isAveraged(term_.scope)) {
    throw InputError("term", "is " + inQuotes(term) + ", but must be an averaged log-ratio");
  }
  requireRoom("bars", bars);
  subscribe(term_.scope, [this](Outcome& outcome) { visit(outcome); });
}

void LogRatioWalk::visit(Outcome& outcome) {
  const double weight = outcome.weight();
  jointMean_.add(weight, summandOf(integratedUnder(term_, terms::kernel), outcome));
  productMean_.add(weight, summandOf(integratedUnder(term_, terms::marginal), outcome));
  if (weight < negligibleMass) {
    return;
  }

  const Measure* a = outcome.measure(term_.a);
  const Measure* b = outcome.measure(term_.b);
  const Array& kernel = outcome.measure(terms::kernel)->mass;
  const Array& marginal = outcome.measure(terms::marginal)->mass;
  for (Index cell = 0; cell < kernel.size(); ++cell) {
    const double value = a != nullptr && b != nullptr ? a->log[cell] - b->log[cell] : undefined;
    const double joint = weight * kernel[cell];
    const double product = weight * marginal[cell];
    if (!std::isfinite(value)) {
      addNonFinite(joint_, value, joint);
      addNonFinite(product_, value, product);
    } else if (joint + product >= negligibleMass) {
      histogram_.add(value, joint, product);
    }
  }
}

LogRatioLaws LogRatioWalk::laws() const {
  LogRatioLaws laws{measureHeading(term_.scope, term_.a), measureHeading(term_.scope, term_.b),
                    histogram_.bars(barLimit_), joint_, product_};
  laws.joint.mean = jointMean_.value();
  laws.product.mean = productMean_.value();
  return laws;
}

} // namespace gaplab::figures
