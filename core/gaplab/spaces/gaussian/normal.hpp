#pragma once

#include "gaplab/spaces/gaussian/affine.hpp"
#include "gaplab/spaces/gaussian/factor.hpp"
#include "gaplab/spaces/gaussian/inexact.hpp"

namespace gaplab::gaussian {

/// A Gaussian measure whose mean may depend on the outer variable. Every expectation below is over
/// that variable too.
struct Normal {
  Affine mean;
  Factor spread;

  [[nodiscard]] Index dimension() const { return mean.dimension(); }
  [[nodiscard]] Index rank() const { return spread.root.cols(); }
  /// Whether it sits on a proper subspace, and so has no density.
  [[nodiscard]] bool isSingular() const { return rank() < dimension(); }
  [[nodiscard]] Matrix covariance() const { return gram(spread.root); }
};

/// The cost of x is ‖map · x − target‖² + constant.
struct Cost {
  /// k × d.
  Matrix map;
  Affine target;
  double constant = 0;
};

Normal pointMassAt(const Affine& point);

/// E ∫ ‖map · x − target‖² dnormal(x): the expected cost, less its constant.
Inexact squaredDistance(const Normal& normal, const Cost& cost);

/// E ∫ log(density) d(under). The density is taken on the support, which must contain `under`'s.
Inexact logDensity(const Normal& normal, const Normal& under);

/// E D(normal‖reference) for measures on one support. Never negative, and accurate when tiny.
Inexact divergence(const Normal& normal, const Normal& reference);

struct TiltedNormal {
  Normal normal;
  /// Without the cost's constant.
  Inexact logPartition;
};

/// The measure ∝ reference · exp(−cost / temperature), which must exist.
TiltedNormal tilt(const Normal& reference, const Cost& cost, double temperature);
TiltedNormal tiltOfLebesgue(const Cost& cost, double temperature);

/// Twice the largest variance of map · x: the worst-case measure on this reference needs a larger
/// β.
double thresholdOf(const Normal& reference, const Cost& cost);

} // namespace gaplab::gaussian
