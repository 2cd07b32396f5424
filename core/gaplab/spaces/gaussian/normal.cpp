#include "gaplab/spaces/gaussian/normal.hpp"

#include <cmath>
#include <numbers>

namespace gaplab::gaussian {
namespace {

const double logRootOfTwoPi = std::log(2 * std::numbers::pi) / 2;

/// x − log(1 + x), without cancellation.
Real excessOverLogarithm(Real exact) {
  const auto x = static_cast<double>(exact);
  if (std::abs(x) > 0.01) {
    return x - std::log1p(x);
  }
  double series = 0;
  for (int power = 10; power >= 2; --power) {
    series = 1.0 / power - x * series;
  }
  return x * x * series;
}

/// 2 D(N(0, C)‖N(0, Id)), as a sum in which nothing is negative.
Real mismatchWithIdentity(const Matrix& covariance) {
  Matrix lower = factorOf(covariance, covariance.rows()).root;
  Real onDiagonal = 0;
  for (Index axis = 0; axis < lower.rows(); ++axis) {
    onDiagonal += excessOverLogarithm(lower(axis, axis) * lower(axis, axis) - 1);
    lower(axis, axis) = 0;
  }
  return onDiagonal + sumOfSquares(lower);
}

} // namespace

Affine constantAt(const Matrix& column) {
  Affine vector = zeros(column.rows(), 1 + 2 * column.rows());
  setColumns(vector, 0, column);
  return vector;
}

Affine varying(const Matrix& centre, const Matrix& slope) {
  Affine vector = constantAt(centre);
  setColumns(vector, 1, slope);
  return vector;
}

Matrix centreOf(const Affine& vector) {
  return columnsOf(vector, 0, 1);
}

Matrix slopeOf(const Affine& vector) {
  return columnsOf(vector, 1, vector.rows());
}

Affine redrawn(const Affine& vector) {
  Affine other = constantAt(centreOf(vector));
  setColumns(other, 1 + vector.rows(), slopeOf(vector));
  return other;
}

Normal pointMassAt(const Affine& point) {
  return {point, factorOf(zeros(point.rows(), point.rows()), 0)};
}

Real squaredDistance(const Normal& normal, const Affine& point) {
  return sumOfSquares(difference(normal.mean, point)) + sumOfSquares(normal.spread.root);
}

Real logDensity(const Normal& normal, const Normal& under) {
  const Matrix& whitener = normal.spread.whitener;
  const Real shift = sumOfSquares(product(whitener, difference(under.mean, normal.mean)));
  const Real width = sumOfSquares(product(whitener, under.spread.root));
  return -(shift + width) / 2 - normal.spread.logVolume - normal.rank() * logRootOfTwoPi;
}

Real divergence(const Normal& normal, const Normal& reference) {
  constexpr Real cancellationBegins = 0.1;
  const Matrix& whitener = reference.spread.whitener;
  const Real shift = sumOfSquares(product(whitener, difference(normal.mean, reference.mean)));
  const Matrix relativeRoot = product(whitener, normal.spread.root);
  Real mismatch = sumOfSquares(relativeRoot) - normal.rank() +
                  2 * (reference.spread.logVolume - normal.spread.logVolume);
  if (mismatch < cancellationBegins) {
    mismatch = mismatchWithIdentity(gram(relativeRoot));
  }
  return (shift + mismatch) / 2;
}

// The precision gains (2 / temperature) · Id. Working on the root covers singular references too.
TiltedNormal tilt(const Normal& reference, const Affine& point, Real temperature) {
  const Real pull = 2 * reciprocal(temperature);
  const Factor& before = reference.spread;
  const Matrix precision =
      sum(identity(reference.rank()), scaled(pull, gram(transposed(before.root))));
  const Factor change = factorOf(precision, reference.rank());
  const Factor after{product(before.root, transposed(change.whitener)),
                     product(transposed(change.root), before.whitener),
                     before.logVolume - change.logVolume};

  const Affine toPoint = difference(point, reference.mean);
  const Matrix along = product(transposed(after.root), toPoint);
  const Affine mean = sum(reference.mean, scaled(pull, product(after.root, along)));
  const Real exponent = pull / 2 * (sumOfSquares(toPoint) - pull * sumOfSquares(along));
  return {{mean, after}, -change.logVolume - exponent};
}

TiltedNormal tiltOfLebesgue(const Affine& point, Real temperature) {
  const Index dimension = point.rows();
  const Factor spread = factorOf(scaled(temperature / 2, identity(dimension)), dimension);
  return {{point, spread}, spread.logVolume + dimension * logRootOfTwoPi};
}

double thresholdOf(const Normal& reference) {
  return static_cast<double>(2 * spectrumOf(reference.covariance()).largest());
}

} // namespace gaplab::gaussian
