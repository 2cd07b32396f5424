// Build: for speed, since this runs for every dataset.

#include "gaplab/measures/exponential.hpp"

#include "gaplab/measures/cell_loops.hpp"

#include <bit>
#include <cstdint>
#include <numbers>

// Eigen's vectorised exp needs a division and gains little in WebAssembly. A polynomial on the
// compilers' vector types is faster there.

namespace gaplab {
namespace {

using PairBits = std::uint64_t __attribute__((vector_size(16)));

/// exp(r) for |r| ≤ (ln 2)/2, by the Taylor series to r¹³; the next term is below 5·10⁻¹⁸. The
/// terms are grouped so that the processor can work on several products at once.
inline Pair expNearZero(Pair r) {
  const Pair square = r * r;
  const Pair fourth = square * square;
  const Pair from2 = (1.0 / 2 + r * (1.0 / 6)) + square * (1.0 / 24 + r * (1.0 / 120));
  const Pair from6 = (1.0 / 720 + r * (1.0 / 5040)) + square * (1.0 / 40320 + r * (1.0 / 362880));
  const Pair from10 =
      (1.0 / 3628800 + r * (1.0 / 39916800)) + square * (1.0 / 479001600 + r * (1.0 / 6227020800));
  return 1.0 + (r + square * (from2 + fourth * (from6 + fourth * from10)));
}

/// exp(x) = 2ᵏ exp(r), with k the integer nearest to x / ln 2.
inline Pair expOfPair(Pair x) {
  // Adding this rounds to an integer, and leaves k plus the exponent's bias in the lowest bits.
  constexpr double rounder = 0x1.8p52 + 1023;
  // ln 2 in two parts, the first so short that its product with k is exact.
  constexpr double ln2High = 0x1.62e42feep-1;
  constexpr double ln2Low = 0x1.a39ef35793c76p-33;

  const Pair rounded = x * std::numbers::log2e + rounder;
  const Pair k = rounded - rounder;
  const Pair twoToK = std::bit_cast<Pair>(std::bit_cast<PairBits>(rounded) << 52U);
  const Pair power = twoToK * expNearZero((x - k * ln2High) - k * ln2Low);
  const auto isNormal = std::bit_cast<PairBits>(x > -708.0); // ln(least normal) ≈ −708.4.
  return std::bit_cast<Pair>(std::bit_cast<PairBits>(power) & isNormal);
}

} // namespace

void exponentiate(const Eigen::ArrayXd& exponents, Eigen::ArrayXd& powers) {
  const Eigen::Index size = exponents.size();
  powers.resize(size);
  const double* source = exponents.data();
  double* target = powers.data();
  for (Eigen::Index cell = 0; cell + 1 < size; cell += 2) {
    const CellIndex<Pair> at{cell, 0};
    at.set(target, expOfPair(at(source)));
  }
  if (size % 2 == 1) {
    target[size - 1] = expOfPair(Pair{source[size - 1], 0})[0];
  }
}

} // namespace gaplab
