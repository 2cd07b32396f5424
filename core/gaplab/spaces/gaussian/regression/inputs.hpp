#pragma once

#include "gaplab/spaces/gaussian/regression/scenario.hpp"

namespace gaplab::gaussian {

/// `count` numbers from `from` to `to`. A single one lies halfway.
Numbers evenlySpaced(double from, double to, int count);

/// The places at which the responses are observed.
struct Inputs {
  /// Throws an `InputError` for bad input.
  explicit Inputs(const InputsSpec& spec);

  /// Maps the least input to −1 and the largest to 1. It is 0 if all inputs are equal.
  [[nodiscard]] double rescaled(double x) const;
  [[nodiscard]] int distinctCount() const;

  Numbers values;
  double least = 0;
  double largest = 0;
};

} // namespace gaplab::gaussian
