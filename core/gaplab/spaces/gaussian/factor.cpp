#include "gaplab/spaces/gaussian/factor.hpp"

#include "gaplab/support/input_error.hpp"

#include <Eigen/QR>
#include <Eigen/SVD>
#include <algorithm>
#include <cmath>

namespace gaplab::gaussian {
namespace {

// Eigen's LLT, HouseholderQR and SelfAdjointEigenSolver would bring its blocked kernels, and every
// reader would download them. These two decompositions do without.
using PivotedQr = Eigen::ColPivHouseholderQR<Matrix>;
using SquareSvd = Eigen::JacobiSVD<Matrix, Eigen::NoQRPreconditioner |
                                               int{Eigen::ComputeFullU | Eigen::ComputeFullV}>;

void requireResolved(bool isResolved) {
  if (!isResolved) {
    throw InputError("", "The scenario's variances are too far apart in size to be computed with. "
                         "Bring the largest and the smallest closer together");
  }
}

/// The first `rank` columns of Rᵀ.
Matrix lowerTriangleOf(const PivotedQr& qr, Index rank) {
  Matrix lower = columnsOf(transposed(qr.matrixQR()), 0, rank);
  for (Index column = 1; column < rank; ++column) {
    lower.col(column).head(column).setZero();
  }
  return lower;
}

double logOfDiagonalProduct(const Matrix& triangle) {
  double logProduct = 0;
  for (Index axis = 0; axis < triangle.cols(); ++axis) {
    requireResolved(triangle(axis, axis) != 0);
    logProduct += std::log(std::abs(triangle(axis, axis)));
  }
  return logProduct;
}

/// Half the logarithm of det(rootᵀ · root).
double logVolumeOf(const Matrix& root) {
  return logOfDiagonalProduct(triangleOfGram(transposed(root)));
}

/// A diagonal matrix of the standard deviations raised to a power, with 1 for a variance of 0.
Matrix deviationsTo(double power, const Matrix& covariance) {
  Matrix diagonal = identity(covariance.rows());
  for (Index axis = 0; axis < covariance.rows(); ++axis) {
    if (covariance(axis, axis) > 0) {
      diagonal(axis, axis) = std::pow(covariance(axis, axis), power / 2);
    }
  }
  return diagonal;
}

Factor factorOfZero(Index dimension) {
  return {zeros(dimension, 0), zeros(0, dimension)};
}

} // namespace

// Zeros pad the matrix to a square, which needs no preconditioner.
SingularValues singularValuesOf(const Matrix& matrix) {
  const Index size = std::max(matrix.rows(), matrix.cols());
  const Index count = std::min(matrix.rows(), matrix.cols());
  const Matrix wide = sideBySide(matrix, zeros(matrix.rows(), size - matrix.cols()));
  const SquareSvd svd(transposed(sideBySide(transposed(wide), zeros(size, size - matrix.rows()))));
  const auto cropped = [&](const Matrix& vectors, Index rows) {
    return columnsOf(transposed(columnsOf(transposed(vectors), 0, rows)), 0, count);
  };
  const double* values = svd.singularValues().data();
  return {{values, values + count},
          cropped(svd.matrixU(), matrix.rows()),
          cropped(svd.matrixV(), matrix.cols())};
}

// Shifted until no eigenvalue is negative, a symmetric matrix has its singular vectors as
// eigenvectors.
Spectrum spectrumOf(const Matrix& symmetric) {
  const Index size = symmetric.rows();
  const Matrix shifted = sum(symmetric, scaled(norm(symmetric), identity(size)));
  Spectrum spectrum{zeros(size, 1), singularValuesOf(shifted).right};
  for (Index axis = 0; axis < size; ++axis) {
    const Matrix vector = columnsOf(spectrum.vectors, axis, 1);
    spectrum.values(axis) = innerProduct(vector, product(symmetric, vector)) / sumOfSquares(vector);
  }
  return spectrum;
}

Spectrum correlationSpectrum(const Matrix& covariance) {
  const Matrix perDeviation = deviationsTo(-1, covariance);
  return spectrumOf(product(perDeviation, product(covariance, perDeviation)));
}

Factor isotropicFactor(double variance, Index dimension) {
  if (variance == 0) {
    return factorOfZero(dimension);
  }
  const double deviation = std::sqrt(variance);
  return {scaled(deviation, identity(dimension)), scaled(1 / deviation, identity(dimension)),
          dimension * std::log(deviation)};
}

// Working on the correlations keeps the digits of a small variance beside a large one.
Factor factorOf(const Matrix& covariance, Index rank) {
  if (rank == 0) {
    return factorOfZero(covariance.rows());
  }
  const Spectrum spectrum = correlationSpectrum(covariance);
  Matrix variances = zeros(rank, rank);
  for (Index axis = 0; axis < rank; ++axis) {
    requireResolved(spectrum.values(axis) > 0);
    variances(axis, axis) = spectrum.values(axis);
  }
  const Matrix axes = columnsOf(spectrum.vectors, 0, rank);
  const Matrix root =
      product(deviationsTo(1, covariance), product(axes, deviationsTo(1, variances)));
  return factorOfGram(root, rank);
}

// Mᵀ P = Q R gives M Mᵀ = (P Rᵀ)(P Rᵀ)ᵀ, where P reorders the coordinates.
Factor factorOfGram(const Matrix& matrix, Index rank) {
  const Index dimension = matrix.rows();
  if (rank == 0) {
    return factorOfZero(dimension);
  }
  const PivotedQr qr(transposed(matrix));
  const Matrix lower = lowerTriangleOf(qr, rank);
  const double logDeterminant = logOfDiagonalProduct(lower);

  const Matrix square = transposed(columnsOf(transposed(lower), 0, rank));
  Matrix inverse = identity(rank);
  for (Index column = 0; column < rank; ++column) {
    square.triangularView<Eigen::Lower>().solveInPlace(inverse.col(column));
  }
  Matrix order = zeros(dimension, dimension);
  for (Index place = 0; place < dimension; ++place) {
    order(qr.colsPermutation().indices()(place), place) = 1;
  }
  const Matrix root = product(order, lower);
  return {.root = root,
          .whitener = product(inverse, transposed(columnsOf(order, 0, rank))),
          .logVolume = rank == dimension ? logDeterminant : logVolumeOf(root),
          .condition = norm(root) * norm(inverse)};
}

// Householder's method keeps the digits of small rows if the large ones come first.
Factor factorOfSum(const Matrix& first, const Matrix& second, Index rank) {
  const bool isInOrder = norm(first) >= norm(second);
  return factorOfGram(isInOrder ? sideBySide(first, second) : sideBySide(second, first), rank);
}

Matrix triangleOfGram(const Matrix& matrix) {
  return lowerTriangleOf(PivotedQr(transposed(matrix)), matrix.rows());
}

} // namespace gaplab::gaussian
