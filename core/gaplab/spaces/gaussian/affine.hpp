#pragma once

#include "gaplab/spaces/gaussian/algebra.hpp"

namespace gaplab::gaussian {

/// A vector that depends on the outer variable: anchor + offsets · (1, ξ, ξ′), where the standard
/// normal vectors ξ and ξ′, of q entries each, drive two independent draws of the outer variable.
struct Affine {
  /// d × 1. It is subtracted on its own, so vectors far from 0 keep the digits of their difference.
  Matrix anchor;
  /// d × (1 + 2q), with q = 0 for a constant.
  Matrix offsets;

  [[nodiscard]] Index dimension() const { return anchor.rows(); }
};

Affine constantAt(const Matrix& column);

/// centre + slope · ξ.
Affine varying(const Affine& centre, const Matrix& slope);

Matrix centreOf(const Affine& vector);

/// d × q.
Matrix slopeOf(const Affine& vector);

/// The same vector for the other draw of the outer variable.
Affine redrawn(const Affine& vector);

/// matrix · vector.
Affine mapped(const Matrix& matrix, const Affine& vector);

/// to − from, as offsets from 0. The sum of their squares is the expected squared distance.
Matrix stepBetween(const Affine& from, const Affine& to);

/// The same vector, with its centre as its anchor.
Affine reanchored(const Affine& vector);

/// vector + step.
Affine moved(const Affine& vector, const Matrix& step);

} // namespace gaplab::gaussian
