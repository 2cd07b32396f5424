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
  /// The dimensions that its support lacks.
  [[nodiscard]] Index codimension() const { return dimension() - rank(); }
  /// Whether it sits on a proper subspace, and so has no density.
  [[nodiscard]] bool isSingular() const { return rank() < dimension(); }
  [[nodiscard]] Matrix covariance() const { return gram(spread.root); }
};

/// The cost of x is weight · ‖map · x − target‖² + constant.
struct Cost {
  /// k × d.
  Matrix map;
  Affine target;
  double weight = 1;
  double constant = 0;
  /// Whether the map's columns are independent, so that the cost grows in every direction.
  bool hasOneMinimum = true;
};

Normal pointMassAt(const Affine& point);

/// The expected cost, less its constant.
Inexact squaredDistance(const Normal& normal, const Cost& cost);

/// The expected cost under the first measure minus that under the second.
Inexact gapBetween(const Normal& first, const Normal& second, const Cost& cost);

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

/// E ∫ log(d tilted / d reference) d(under). Unlike a difference of two log-densities, it keeps its
/// digits when the tilt is slight.
Inexact logRatioOfTilt(const Normal& tilted, const Normal& reference, const Normal& under,
                       const Cost& cost, double temperature);

/// Twice the largest variance of map · x, times the weight: the worst-case measure on this
/// reference needs a larger β.
double thresholdOf(const Normal& reference, const Cost& cost);

} // namespace gaplab::gaussian
