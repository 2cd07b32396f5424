#pragma once

#include <string>
#include <vector>

// The random numbers of an exercise. Lecture notes quote seeds, so no draw may ever change.

namespace gaplab {

/// Asks for `count` whole numbers:
/// - `integers`: independent, each from `lowest` to `highest`;
/// - `shares`: each `lowest` or more, adding up to `highest`, with every such list equally likely;
/// - `order`: 0, 1, …, count − 1, shuffled.
struct Draw {
  std::string kind = "integers";
  int count = 1;
  int lowest = 0;
  int highest = 0;
};

/// A list for each draw. The name keeps two exercises with one seed apart, and each `attempt` is a
/// fresh try after a degenerate instance.
std::vector<std::vector<int>> drawNumbers(const std::string& name, int seed, int attempt,
                                          const std::vector<Draw>& draws);

} // namespace gaplab
