#pragma once

#include "gaplab/spaces/finite/figures/paired_histogram.hpp"
#include "gaplab/spaces/finite/sums/outcome_table.hpp"

namespace gaplab::figures {

/// What one law of a log-likelihood ratio has besides its bars.
struct LawSummary {
  double mean = 0;
  /// The probabilities of −∞, of ∞ and of log(0/0).
  double atMinusInfinity = 0;
  double atInfinity = 0;
  double atUndefined = 0;
};

struct LogRatioLaws {
  MeasureHeading numerator;
  MeasureHeading denominator;
  std::vector<Bar> bars{};
  LawSummary joint{};
  LawSummary product{};
};

/// The law of log(da/db) when data and model are drawn together, and when they are independent.
class LogRatioWalk : public Walk {
public:
  /// `term` is an averaged `log_a_b_c`, whose c plays no part.
  LogRatioWalk(FiniteScenario scenario, const std::string& term, int bars);

  [[nodiscard]] LogRatioLaws laws() const;

private:
  void visit(Outcome& outcome);

  Term term_;
  int barLimit_;
  PairedHistogram histogram_;
  LawSummary joint_;
  LawSummary product_;
  WeightedSum jointMean_;
  WeightedSum productMean_;
};

} // namespace gaplab::figures
