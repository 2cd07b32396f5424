#include "gaplab/exercises/draws.hpp"

#include "gaplab/support/input_error.hpp"

#include <doctest/doctest.h>
#include <map>

using namespace gaplab;

namespace {

std::map<std::vector<int>, int> tally(const Draw& draw, int seeds) {
  std::map<std::vector<int>, int> counts;
  for (int seed = 0; seed < seeds; ++seed) {
    ++counts[drawNumbers("tally", seed, 0, {draw}).front()];
  }
  return counts;
}

void checkEven(const Draw& draw, const std::vector<std::vector<int>>& possible) {
  constexpr int each = 1000;
  auto counts = tally(draw, each * static_cast<int>(possible.size()));
  CHECK(counts.size() == possible.size());
  for (const auto& list : possible) {
    CHECK(counts[list] == doctest::Approx(each).epsilon(0.12));
  }
}

} // namespace

TEST_CASE("exercise draws: every possible list is equally likely") {
  checkEven({"integers", 2, -1, 0}, {{-1, -1}, {-1, 0}, {0, -1}, {0, 0}});
  checkEven({"shares", 3, 1, 5},
            {{1, 1, 3}, {1, 3, 1}, {3, 1, 1}, {1, 2, 2}, {2, 1, 2}, {2, 2, 1}});
  checkEven({"shares", 2, 0, 2}, {{0, 2}, {1, 1}, {2, 0}});
  checkEven({"order", 3}, {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}});
}

TEST_CASE("exercise draws: name, seed and attempt each give other numbers") {
  const std::vector<Draw> draws{{"integers", 8, 0, 99}};
  const auto first = drawNumbers("coin", 1, 0, draws);
  CHECK(first == drawNumbers("coin", 1, 0, draws));
  CHECK(first != drawNumbers("dice", 1, 0, draws));
  CHECK(first != drawNumbers("coin", 2, 0, draws));
  CHECK(first != drawNumbers("coin", 1, 1, draws));
}

TEST_CASE("exercise draws: an impossible draw is refused") {
  CHECK_THROWS_AS(drawNumbers("", 0, 0, {{"shares", 4, 1, 3}}), InputError);
  CHECK_THROWS_AS(drawNumbers("", 0, 0, {{"integers", 1, 2, 1}}), InputError);
}
