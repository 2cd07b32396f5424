#include "gaplab/results/verdict.hpp"

#include <cmath>

namespace gaplab {

Verdict compare(double left, Relation relation, double right, double tolerance) {
  if (std::isnan(left) || std::isnan(right)) {
    return Verdict::undefined;
  }
  const double excess = left == right ? 0 : left - right;
  const bool isTooLarge = excess > tolerance && relation != Relation::atLeast;
  const bool isTooSmall = excess < -tolerance && relation != Relation::atMost;
  return isTooLarge || isTooSmall ? Verdict::fails : Verdict::holds;
}

} // namespace gaplab
