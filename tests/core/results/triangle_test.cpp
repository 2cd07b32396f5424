#include "gaplab/results/triangle.hpp"

#include <doctest/doctest.h>

using namespace gaplab;
using namespace gaplab::figures;
using doctest::Approx;

TEST_CASE("figures: a triangle's angle is measured from its sides") {
  const Triangle right = triangleOf({25, 9, 16}, 1e-12);
  CHECK(right.isRight);
  CHECK(right.lengths == Numbers{5, 3, 4});
  CHECK(right.apexX == Approx(0.36));
  CHECK(right.apexY == Approx(0.48));

  const Triangle equilateral = triangleOf({2, 2, 2}, 1e-12);
  CHECK_FALSE(equilateral.isRight);
  CHECK(equilateral.angle == Approx(60));
}

TEST_CASE("figures: a triangle that does not exist says why") {
  CHECK(triangleOf({1, -0.5, 1.5}, 1e-12).flaw == TriangleFlaw::negativeSquare);
  CHECK(triangleOf({1, -0.5, 1.5}, 1e-12).flawedSide == 1);
  CHECK(triangleOf({infinity, 1, infinity}, 1e-12).flaw == TriangleFlaw::infiniteSide);
  CHECK(triangleOf({1, 1, undefined}, 1e-12).flaw == TriangleFlaw::undefinedSide);
  CHECK(triangleOf({0, 0, -1e-17}, 1e-12).flaw == TriangleFlaw::noExtent);
  CHECK(triangleOf({9, 1, 1}, 1e-12).flaw == TriangleFlaw::sidesDoNotMeet);
  CHECK(triangleOf({1, -1e-17, 1}, 1e-12).flaw == TriangleFlaw::none);
}
