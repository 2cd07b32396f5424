#pragma once

#include "gaplab/support/job.hpp"
#include "gaplab/support/numbers.hpp"
#include "gaplab/terms/condition.hpp"
#include "gaplab/terms/term.hpp"

#include <set>
#include <string>

namespace gaplab {

/// What a space is asked for. A term that many results use is in the set once, so it is summed
/// once.
struct Request {
  std::set<Term> terms;
  std::set<Condition> conditions;
};

struct TermValue {
  double value = undefined;
  /// Why the space cannot evaluate the term. Empty when it can.
  std::string obstacle{};
  /// A generous bound on how far rounding may have moved the value.
  double rounding = 0;
};

struct Judgement {
  bool met = true;
  /// Where an unmet condition breaks. A met one may carry a remark on how it was judged.
  std::string witness{};
  /// False where rounding may be all that breaks the condition.
  bool isCertain = true;
};

inline Judgement metIf(bool met, const std::string& witness) {
  return {met, met ? "" : witness};
}

struct Parameters {
  double n = 1;
  double lambda = 1;
  double beta = 1;
  /// The size of the largest finite losses, which sets the rounding error of a difference of risks.
  double lossScale = 1;
  /// Of a regression: the noise's standard deviation, and the number of inputs.
  double sigma = undefined;
  double m = undefined;
};

/// A learning problem that answers one `Request`. Results know spaces through this interface alone.
/// The answers are ready once `advance` has returned true.
class Space : public Job {
public:
  [[nodiscard]] virtual Parameters parameters() const = 0;
  [[nodiscard]] virtual TermValue valueOf(const Term& term) const = 0;
  [[nodiscard]] virtual Judgement judge(const Condition& condition) const = 0;
};

} // namespace gaplab
