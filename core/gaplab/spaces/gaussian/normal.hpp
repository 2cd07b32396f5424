#pragma once

#include "gaplab/spaces/gaussian/algebra.hpp"

namespace gaplab::gaussian {

/// A vector that depends on the outer variable, as a d × (1 + 2d) matrix M: it is M · (1, ξ, ξ′),
/// where the standard normal vectors ξ and ξ′ drive two independent draws of the outer variable.
/// Its expected squared length is therefore the sum of the squares of M.
using Affine = Matrix;

Affine constantAt(const Matrix& column);

/// centre + slope · ξ.
Affine varying(const Matrix& centre, const Matrix& slope);

Matrix centreOf(const Affine& vector);
Matrix slopeOf(const Affine& vector);

/// The same vector for the other draw of the outer variable.
Affine redrawn(const Affine& vector);

/// A Gaussian measure whose mean may depend on the outer variable. Every expectation below is over
/// that variable too.
struct Normal {
  Affine mean;
  Factor spread;

  [[nodiscard]] Index dimension() const { return mean.rows(); }
  [[nodiscard]] Index rank() const { return spread.root.cols(); }
  /// Whether it sits on a proper subspace, and so has no density.
  [[nodiscard]] bool isSingular() const { return rank() < dimension(); }
  [[nodiscard]] Matrix covariance() const { return gram(spread.root); }
};

Normal pointMassAt(const Affine& point);

/// E ∫ ‖x − point‖² dnormal(x).
Real squaredDistance(const Normal& normal, const Affine& point);

/// E ∫ log(density) d(under). The density is taken on the support, which must contain `under`'s.
Real logDensity(const Normal& normal, const Normal& under);

/// E D(normal‖reference) for measures on one support. Never negative, and accurate when tiny.
Real divergence(const Normal& normal, const Normal& reference);

struct TiltedNormal {
  Normal normal;
  Real logPartition = 0;
};

/// The measure ∝ reference · exp(−‖x − point‖² / temperature), which must exist.
TiltedNormal tilt(const Normal& reference, const Affine& point, Real temperature);
TiltedNormal tiltOfLebesgue(const Affine& point, Real temperature);

/// Twice the largest variance: the worst-case measure on this reference needs a larger β.
double thresholdOf(const Normal& reference);

} // namespace gaplab::gaussian
