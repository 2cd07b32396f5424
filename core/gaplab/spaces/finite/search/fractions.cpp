#include "gaplab/spaces/finite/search/fractions.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab::search {

// The largest-remainder method: round down, then give the parts left over to the cells that lost
// most. If keeping the support used too many parts, take them from the largest cells.
Numbers roundProbability(std::span<const double> masses, int denominator, bool keepsSupport) {
  Numbers parts(masses.size());
  Numbers shortfalls(masses.size());
  int partsLeft = denominator;
  for (std::size_t cell = 0; cell < masses.size(); ++cell) {
    const double exact = masses[cell] * denominator;
    parts[cell] = keepsSupport && exact > 0 ? std::max(1.0, std::floor(exact)) : std::floor(exact);
    shortfalls[cell] = exact > 0 ? exact - parts[cell] : -infinity;
    partsLeft -= static_cast<int>(parts[cell]);
  }
  for (; partsLeft > 0; --partsLeft) {
    const auto largestShortfall = std::ranges::max_element(shortfalls);
    --*largestShortfall;
    ++parts[largestShortfall - shortfalls.begin()];
  }
  for (; partsLeft < 0; ++partsLeft) {
    if (--*std::ranges::max_element(parts) == 0) {
      return {};
    }
  }
  for (double& part : parts) {
    part /= denominator;
  }
  return parts;
}

std::string fractionText(double value) {
  constexpr int largestDenominator = 1000;
  if (value == std::round(value) || !(std::abs(value) < 1e9)) {
    return "";
  }
  for (int denominator = 2; denominator <= largestDenominator; ++denominator) {
    const double numerator = std::round(value * denominator);
    if (numerator / denominator == value) {
      return std::to_string(std::llround(numerator)) + "/" + std::to_string(denominator);
    }
  }
  return "";
}

} // namespace gaplab::search
