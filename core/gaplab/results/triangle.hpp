#pragma once

#include "gaplab/support/numbers.hpp"

#include <cstdint>

namespace gaplab::figures {

enum class TriangleFlaw : std::uint8_t {
  none,
  undefinedSide,
  infiniteSide,
  negativeSquare,
  noExtent, ///< every side is 0
  sidesDoNotMeet,
};

/// A triangle on a base from (0, 0) to (1, 0), which the paper's results make its hypotenuse.
struct Triangle {
  TriangleFlaw flaw = TriangleFlaw::none;
  /// The side at fault, as an index into `lengths`, or −1.
  int flawedSide = -1;
  /// The base, the side from (0, 0) and the side from (1, 0).
  Numbers lengths{};
  double apexX = undefined;
  double apexY = undefined;
  /// The angle at the apex, in degrees. Undefined where a side has no length.
  double angle = undefined;
  bool isRight = false;
};

/// Builds the triangle from the squares of its three sides, so its angle is measured, not assumed.
/// `tolerance` bounds their rounding error.
Triangle triangleOf(const Numbers& squares, double tolerance);

} // namespace gaplab::figures
