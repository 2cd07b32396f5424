#pragma once

#include <cmath>
#include <limits>

namespace gaplab::gaussian {

/// A generous bound on the relative error of a few matrix operations.
inline constexpr double relativeRounding = 16 * std::numeric_limits<double>::epsilon();

/// A value, and how far rounding may have moved it. A term can be a tiny difference of huge
/// quadratic forms, and the checker must then know that it has lost its digits.
struct Inexact {
  double value = 0;
  double error = relativeRounding * std::abs(value);
};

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
