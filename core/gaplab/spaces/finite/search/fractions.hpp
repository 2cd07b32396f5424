#pragma once

#include "gaplab/support/numbers.hpp"

#include <span>
#include <string>

namespace gaplab::search {

/// Multiples of 1/denominator that sum to 1 and are near `masses`. With `keepsSupport` no positive
/// mass becomes 0. Empty if there are none.
Numbers roundProbability(std::span<const double> masses, int denominator, bool keepsSupport);

/// As in "2/3", for the double nearest to a fraction that is not whole and has a small denominator.
/// Empty for any other number.
std::string fractionText(double value);

} // namespace gaplab::search
