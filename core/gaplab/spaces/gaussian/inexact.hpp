#pragma once

#include <cmath>
#include <limits>

namespace gaplab::gaussian {

/// A bound on the relative error of a few matrix operations. In the long random searches that
/// docs/performance.md describes, errors stay far below the bounds that come from it.
inline constexpr double relativeRounding = 16 * std::numeric_limits<double>::epsilon();

/// A value, and how far rounding may have moved it. A term can be a tiny difference of huge
/// quadratic forms, and the checker must then know that it has lost its digits.
struct Inexact {
  double value = 0;
  double error = relativeRounding * std::abs(value);
};

/// Of two computations of one value, the one with the smaller error.
inline Inexact moreExact(const Inexact& one, const Inexact& other) {
  return other.error < one.error ? other : one;
}

inline Inexact operator+(const Inexact& left, const Inexact& right) {
  return {left.value + right.value, left.error + right.error};
}

inline Inexact operator-(const Inexact& left, const Inexact& right) {
  return {left.value - right.value, left.error + right.error};
}

inline Inexact operator*(double factor, const Inexact& number) {
  return {factor * number.value, std::abs(factor) * number.error};
}

} // namespace gaplab::gaussian
