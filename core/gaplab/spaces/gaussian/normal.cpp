#include "gaplab/spaces/gaussian/normal.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab::gaussian {
namespace {

/// ½ ln 2π.
constexpr double logRootOfTwoPi = 0.91893853320467274178;

/// The sum of the squares of a matrix that may be off by `error` in norm.
Inexact squaresOf(const Matrix& matrix, double error) {
  const double squares = sumOfSquares(matrix);
  return {squares, error * (2 * std::sqrt(squares) + error) + relativeRounding * squares};
}

/// How far rounding may have moved the mean. Its anchor is exact.
double errorOfMean(const Normal& normal) {
  return relativeRounding * normal.spread.condition * norm(normal.mean.offsets);
}

/// The expected squared distance between two means, in the standard units of the first measure.
Inexact squaredShift(const Normal& normal, const Normal& other) {
  const Matrix& whitener = normal.spread.whitener;
  const Matrix shift = product(whitener, stepBetween(normal.mean, other.mean));
  return squaresOf(shift, norm(whitener) * (errorOfMean(normal) + errorOfMean(other)) +
                              relativeRounding * normal.spread.condition * norm(shift));
}

/// The relative error of one measure's root in the standard units of the other.
double errorOfRelativeRoot(const Normal& normal, const Normal& other) {
  return relativeRounding * (normal.spread.condition + other.spread.condition);
}

Inexact logVolumeOf(const Factor& spread) {
  return {spread.logVolume, relativeRounding * (std::abs(spread.logVolume) + spread.condition)};
}

/// x − log(1 + x). Below 0.01 it takes the series, whose terms past x¹⁰ are below rounding.
double excessOverLogarithm(double x) {
  if (std::abs(x) > 0.01) {
    return x - std::log1p(x);
  }
  double series = 0;
  for (int power = 10; power >= 2; --power) {
    series = 1.0 / power - x * series;
  }
  return x * x * series;
}

/// 2 D(N(0, root · rootᵀ)‖N(0, Id)), as a sum in which nothing is negative.
double mismatchWithIdentity(const Matrix& root) {
  Matrix lower = triangleOfGram(root);
  double onDiagonal = 0;
  for (Index axis = 0; axis < lower.rows(); ++axis) {
    onDiagonal += excessOverLogarithm(lower(axis, axis) * lower(axis, axis) - 1);
    lower(axis, axis) = 0;
  }
  const double mismatch = onDiagonal + sumOfSquares(lower);
  // Equal covariances must give 0, and not the square of their rounding.
  return mismatch < lower.rows() * relativeRounding * relativeRounding ? 0 : mismatch;
}

/// The factor of Id + pull · AᵀA.
Factor factorOfPrecision(const Matrix& mappedRoot, double pull) {
  const Index rank = mappedRoot.cols();
  const Matrix pulled = scaled(std::sqrt(std::abs(pull)), transposed(mappedRoot));
  if (pull > 0) {
    return factorOfSum(identity(rank), pulled, rank);
  }
  Factor factor = factorOf(difference(identity(rank), gram(pulled)), rank);
  // Near the threshold, this difference has lost digits.
  factor.condition += sumOfSquares(factor.whitener);
  return factor;
}

/// One step of Newton's method from `start`, which for a quadratic cost reaches the tilted mean.
Matrix stepToTiltedMean(const Affine& start, const Factor& tilted, const Cost& cost, double pull) {
  const Matrix miss = stepBetween(mapped(cost.map, start), cost.target);
  const Matrix along = product(transposed(product(cost.map, tilted.root)), miss);
  return scaled(pull, product(tilted.root, along));
}

/// How far rounding may have moved map · mean − target.
double errorOfMiss(const Normal& normal, const Cost& cost) {
  // The identity maps the anchor exactly.
  const bool isExact = cost.map.rows() == cost.map.cols() &&
                       sumOfSquares(difference(cost.map, identity(cost.map.rows()))) == 0;
  const double errorOfAnchor = isExact ? 0 : relativeRounding * norm(normal.mean.anchor);
  return norm(cost.map) * (errorOfMean(normal) + errorOfAnchor) +
         relativeRounding * norm(cost.target.offsets);
}

Matrix missOf(const Normal& normal, const Cost& cost) {
  return stepBetween(cost.target, mapped(cost.map, normal.mean));
}

/// E ‖map · mean − target‖².
Inexact squaredMiss(const Normal& normal, const Cost& cost) {
  return squaresOf(missOf(normal, cost), errorOfMiss(normal, cost));
}

/// The total variance of map · x.
Inexact mappedVariance(const Normal& normal, const Cost& cost) {
  const Matrix root = product(cost.map, normal.spread.root);
  const double size = norm(cost.map) * norm(normal.spread.root);
  return squaresOf(root, relativeRounding * (normal.spread.condition * norm(root) + size));
}

/// The expected inner product of two steps, each of which may be off by its error in norm.
Inexact innerProductOf(const Matrix& one, double errorOfOne, const Matrix& other,
                       double errorOfOther) {
  const Index shared = std::min(one.cols(), other.cols());
  return {innerProduct(columnsOf(one, 0, shared), columnsOf(other, 0, shared)),
          (errorOfOne + relativeRounding * norm(one)) * (norm(other) + errorOfOther) +
              errorOfOther * norm(one)};
}

} // namespace

Normal pointMassAt(const Affine& point) {
  return {point, factorOfGram(zeros(point.dimension(), 0), 0)};
}

Inexact squaredDistance(const Normal& normal, const Cost& cost) {
  return cost.weight * (squaredMiss(normal, cost) + mappedVariance(normal, cost));
}

// ‖a‖² − ‖b‖² = 2 (a − b)ᵀb + ‖a − b‖², which keeps its digits when the means are close.
Inexact gapBetween(const Normal& first, const Normal& second, const Cost& cost) {
  const Matrix step = stepBetween(second.mean, first.mean);
  const Matrix apart = product(cost.map, step);
  const double error =
      norm(cost.map) * (errorOfMean(first) + errorOfMean(second) + relativeRounding * norm(step));
  const Inexact ofMeans =
      2 * innerProductOf(apart, error, missOf(second, cost), errorOfMiss(second, cost)) +
      squaresOf(apart, error);
  return cost.weight * (ofMeans + mappedVariance(first, cost) - mappedVariance(second, cost));
}

Inexact logDensity(const Normal& normal, const Normal& under) {
  const Matrix relativeRoot = product(normal.spread.whitener, under.spread.root);
  const Inexact width =
      squaresOf(relativeRoot, errorOfRelativeRoot(normal, under) * norm(relativeRoot));
  return -0.5 * (squaredShift(normal, under) + width) - logVolumeOf(normal.spread) -
         Inexact{normal.rank() * logRootOfTwoPi};
}

Inexact divergence(const Normal& normal, const Normal& reference) {
  // The direct formula subtracts numbers near the rank, so below this it loses a digit or more.
  constexpr double cancellationBegins = 0.1;
  const Matrix relativeRoot = product(reference.spread.whitener, normal.spread.root);
  Inexact mismatch =
      squaresOf(relativeRoot, errorOfRelativeRoot(normal, reference) * norm(relativeRoot)) -
      Inexact{static_cast<double>(normal.rank())} +
      2 * (logVolumeOf(reference.spread) - logVolumeOf(normal.spread));
  if (mismatch.value < cancellationBegins && normal.rank() > 0) {
    mismatch.value = mismatchWithIdentity(relativeRoot);
  }
  return 0.5 * (squaredShift(reference, normal) + mismatch);
}

// The precision gains (2 weight / temperature) · mapᵀ map. Working in the reference's standard
// units covers singular references too.
TiltedNormal tilt(const Normal& reference, const Cost& cost, double temperature) {
  const double pull = 2 * cost.weight / temperature;
  const Factor& before = reference.spread;
  const Factor change = factorOfPrecision(product(cost.map, before.root), pull);
  const Factor after{product(before.root, transposed(change.whitener)),
                     product(transposed(change.root), before.whitener),
                     before.logVolume - change.logVolume, before.condition + change.condition};
  const Normal tilted{moved(reference.mean, stepToTiltedMean(reference.mean, after, cost, pull)),
                      after};
  const Inexact exponent = squaredShift(reference, tilted) + pull * squaredMiss(tilted, cost);
  return {tilted, -0.5 * exponent - logVolumeOf(change)};
}

TiltedNormal tiltOfLebesgue(const Cost& cost, double temperature) {
  const double pull = 2 * cost.weight / temperature;
  const Index dimension = cost.map.cols();
  const Factor precision = factorOfGram(scaled(std::sqrt(pull), transposed(cost.map)), dimension);
  const Factor spread{transposed(precision.whitener), transposed(precision.root),
                      -precision.logVolume, precision.condition};
  // A first step from 0 finds an anchor, and a second one from there finds the offsets.
  const Matrix firstStep = stepToTiltedMean(constantAt(zeros(dimension, 1)), spread, cost, pull);
  const Affine start = constantAt(columnsOf(firstStep, 0, 1));
  const Normal tilted{moved(start, stepToTiltedMean(start, spread, cost, pull)), spread};
  return {tilted, logVolumeOf(spread) + Inexact{dimension * logRootOfTwoPi} -
                      pull / 2 * squaredMiss(tilted, cost)};
}

// In the reference's standard units, let u be the point and δ the tilted mean. The exponents are
// then ‖u − δ‖² plus what the precision has gained, and ‖u‖², whose squares of u cancel on paper.
Inexact logRatioOfTilt(const Normal& tilted, const Normal& reference, const Normal& under,
                       const Cost& cost, double temperature) {
  const Matrix& whitener = reference.spread.whitener;
  const Matrix delta = product(whitener, stepBetween(reference.mean, tilted.mean));
  const Matrix point = product(whitener, stepBetween(reference.mean, under.mean));
  const double errorOfDelta = norm(whitener) * errorOfMean(tilted);
  const double errorOfPoint = norm(whitener) * errorOfMean(under) +
                              relativeRounding * reference.spread.condition * norm(point);
  const Cost gained{cost.map, mapped(cost.map, tilted.mean), cost.weight / temperature};
  return innerProductOf(delta, errorOfDelta, point, errorOfPoint) -
         0.5 * squaresOf(delta, errorOfDelta) - squaredDistance(under, gained) +
         logVolumeOf(reference.spread) - logVolumeOf(tilted.spread);
}

double thresholdOf(const Normal& reference, const Cost& cost) {
  return 2 * cost.weight * spectrumOf(gram(product(cost.map, reference.spread.root))).largest();
}

} // namespace gaplab::gaussian
