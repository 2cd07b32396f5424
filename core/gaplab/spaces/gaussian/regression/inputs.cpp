#include "gaplab/spaces/gaussian/regression/inputs.hpp"

#include "gaplab/spaces/gaussian/validation.hpp"
#include "gaplab/support/input_error.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab::gaussian {

Numbers evenlySpaced(double from, double to, int count) {
  Numbers places(count);
  for (int index = 0; index < count; ++index) {
    places[index] = std::lerp(from, to, count == 1 ? 0.5 : index / (count - 1.0));
  }
  return places;
}

Inputs::Inputs(const InputsSpec& spec) {
  if (spec.values) {
    const std::size_t count = spec.values->size();
    if (count < 1 || count > largestRegressionSize) {
      throw InputError("inputs", "has " + counted(count, "number") +
                                     ", but a regression has from 1 to " +
                                     counted(largestRegressionSize, "input"));
    }
    values = *spec.values;
    requireVector(values, "inputs", {count, ""});
  } else {
    requireWhole(spec.count, "inputs.count", 1, largestRegressionSize);
    requireNumber(spec.from, "inputs.from");
    requireNumber(spec.to, "inputs.to");
    values = evenlySpaced(spec.from, spec.to, static_cast<int>(spec.count));
  }
  least = std::ranges::min(values);
  largest = std::ranges::max(values);
}

double Inputs::rescaled(double x) const {
  return largest > least ? 2 * (x - least) / (largest - least) - 1 : 0;
}

int Inputs::distinctCount() const {
  int count = 0;
  for (auto input = values.begin(); input != values.end(); ++input) {
    count += std::find(values.begin(), input, *input) == input ? 1 : 0;
  }
  return count;
}

} // namespace gaplab::gaussian
