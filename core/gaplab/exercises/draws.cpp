#include "gaplab/exercises/draws.hpp"

#include "gaplab/support/input_error.hpp"
#include "gaplab/support/random.hpp"

#include <cstdint>
#include <numeric>
#include <utility>

namespace gaplab {
namespace {

Random generatorFor(const std::string& name, int seed, int attempt) {
  std::uint64_t state = Random(static_cast<std::uint64_t>(seed)).bits();
  for (const char letter : name) {
    state = Random(state ^ static_cast<unsigned char>(letter)).bits();
  }
  return Random(Random(state ^ static_cast<std::uint64_t>(attempt)).bits());
}

std::vector<int> integers(const Draw& draw, Random& random) {
  std::vector<int> numbers(draw.count);
  for (int& number : numbers) {
    number = random.integer(draw.lowest, draw.highest);
  }
  return numbers;
}

/// The stars-and-bars method: in a random row of stars (parts to share) and bars (borders between
/// shares), each symbol is a bar with probability bars left / symbols left.
std::vector<int> shares(const Draw& draw, Random& random) {
  int stars = draw.highest - (draw.count * draw.lowest);
  if (stars < 0) {
    throw InputError("draw", "asks for more shares than there are parts to share");
  }
  std::vector<int> numbers(draw.count, draw.lowest);
  int share = 0;
  while (stars > 0) {
    const int bars = draw.count - 1 - share;
    if (random.integer(1, stars + bars) <= bars) {
      ++share;
    } else {
      ++numbers[share];
      --stars;
    }
  }
  return numbers;
}

/// The Fisher–Yates shuffle.
std::vector<int> order(const Draw& draw, Random& random) {
  std::vector<int> numbers(draw.count);
  std::iota(numbers.begin(), numbers.end(), 0);
  for (int last = draw.count - 1; last > 0; --last) {
    std::swap(numbers[last], numbers[random.integer(0, last)]);
  }
  return numbers;
}

} // namespace

std::vector<std::vector<int>> drawNumbers(const std::string& name, int seed, int attempt,
                                          const std::vector<Draw>& draws) {
  Random random = generatorFor(name, seed, attempt);
  std::vector<std::vector<int>> lists;
  lists.reserve(draws.size());
  for (const Draw& draw : draws) {
    if (draw.count < 1 || draw.lowest > draw.highest) {
      throw InputError("draw", "has nothing to draw from");
    }
    if (draw.kind == "shares") {
      lists.push_back(shares(draw, random));
    } else {
      lists.push_back(draw.kind == "order" ? order(draw, random) : integers(draw, random));
    }
  }
  return lists;
}

} // namespace gaplab
