#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace gaplab {

/// The SplitMix64 generator of Steele, Lea and Flood (2014). Lecture notes quote seeds, so no draw
/// may change; we sample by hand because the standard distributions differ between libraries.
class Random {
public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  /// Uniform on [0, 1), from the top 53 bits: as many as a double holds.
  double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

  /// Uniform on the integers from `lowest` to `highest`, both included.
  int integer(int lowest, int highest) {
    return lowest + static_cast<int>(uniform() * (highest - lowest + 1));
  }

  bool chance(double probability) { return uniform() < probability; }

  /// Standard normal, by the Box–Muller transform.
  double normal() {
    const double radius = std::sqrt(-2 * std::log1p(-uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

private:
  std::uint64_t state_;
};

} // namespace gaplab
