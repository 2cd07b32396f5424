#include "gaplab/results/triangle.hpp"

#include "gaplab/support/input_error.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gaplab::figures {
namespace {

TriangleFlaw flawOf(double square, double tolerance) {
  if (std::isnan(square)) {
    return TriangleFlaw::undefinedSide;
  }
  if (square < -tolerance) {
    return TriangleFlaw::negativeSquare;
  }
  return std::isinf(square) ? TriangleFlaw::infiniteSide : TriangleFlaw::none;
}

void placeApex(const Numbers& squares, double tolerance, Triangle& triangle) {
  const double base = squares[0];
  const double left = std::max(0.0, squares[1]);
  const double right = std::max(0.0, squares[2]);
  if (base <= tolerance) {
    const bool isPoint = left + right <= 2 * tolerance;
    triangle.flaw = isPoint ? TriangleFlaw::noExtent : TriangleFlaw::sidesDoNotMeet;
    return;
  }
  const double excess = left + right - base;
  const double product = 2 * std::sqrt(left * right);
  triangle.isRight = std::abs(excess) <= tolerance;
  if (!triangle.isRight && std::abs(excess) > product) {
    triangle.flaw = TriangleFlaw::sidesDoNotMeet;
    return;
  }
  triangle.apexX = (base + left - right) / (2 * base);
  triangle.apexY = std::sqrt(std::max(0.0, left / base - triangle.apexX * triangle.apexX));
  if (std::min(left, right) > tolerance) {
    triangle.angle = std::acos(excess / product) * 180 / std::numbers::pi;
  }
}

} // namespace

Triangle triangleOf(const Numbers& squares, double tolerance) {
  if (squares.size() != 3) {
    throw InputError("squares", "must have an entry for each of three sides");
  }
  Triangle triangle;
  for (int side = 0; side < 3; ++side) {
    const TriangleFlaw flaw = flawOf(squares[side], tolerance);
    const bool isZero = squares[side] < 0 && flaw == TriangleFlaw::none;
    triangle.lengths.push_back(isZero ? 0 : std::sqrt(squares[side]));
    if (flaw != TriangleFlaw::none && triangle.flaw == TriangleFlaw::none) {
      triangle.flaw = flaw;
      triangle.flawedSide = side;
    }
  }
  if (triangle.flaw == TriangleFlaw::none) {
    placeApex(squares, tolerance, triangle);
  }
  return triangle;
}

} // namespace gaplab::figures
