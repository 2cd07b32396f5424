#include "gaplab/spaces/gaussian/algebra.hpp"

#include "gaplab/support/input_error.hpp"

#include <Eigen/Jacobi>
#include <cmath>
#include <limits>

// Eigen's own LLT and SelfAdjointEigenSolver bring blocked kernels that matrices of ten rows never
// reach, and every reader would download them.

namespace gaplab::gaussian {
namespace {

void requireResolved(bool isResolved) {
  if (!isResolved) {
    throw InputError("", "The scenario's variances are too far apart in size to be computed with. "
                         "Bring the largest and the smallest closer together");
  }
}

/// Each row of the root, and then of its inverse, follows from the rows above it.
Factor choleskyFactor(const Matrix& covariance) {
  const Index size = covariance.rows();
  Matrix root = zeros(size, size);
  Matrix inverse = identity(size);
  Real logVolume = 0;
  for (Index row = 0; row < size; ++row) {
    Real pivot = covariance(row, row);
    for (Index column = 0; column < row; ++column) {
      Real entry = covariance(row, column);
      for (Index earlier = 0; earlier < column; ++earlier) {
        entry -= root(row, earlier) * root(column, earlier);
      }
      root(row, column) = entry * reciprocal(root(column, column));
      pivot -= root(row, column) * root(row, column);
      inverse.row(row) -= root(row, column) * inverse.row(column);
    }
    requireResolved(pivot > 0);
    root(row, row) = std::sqrt(pivot);
    inverse.row(row) *= reciprocal(root(row, row));
    logVolume += std::log(static_cast<double>(root(row, row)));
  }
  return {root, inverse, logVolume};
}

/// By the smaller of the two angles that make the entry (p, q) vanish.
Eigen::JacobiRotation<Real> rotationThatClears(const Matrix& matrix, Index p, Index q) {
  const Real apart = (matrix(q, q) - matrix(p, p)) / 2;
  const Real radius = std::sqrt(apart * apart + matrix(p, q) * matrix(p, q));
  const Real tangent = matrix(p, q) * reciprocal(apart + std::copysign(radius, apart));
  const Real cosine = reciprocal(std::sqrt(1 + tangent * tangent));
  return {cosine, tangent * cosine};
}

/// One sweep of Jacobi's method. False once the matrix is diagonal to working precision.
bool rotateTowardsDiagonal(Matrix& matrix, Matrix& vectors) {
  constexpr Real epsilon = std::numeric_limits<Real>::epsilon();
  bool hasRotated = false;
  for (Index p = 0; p < matrix.rows(); ++p) {
    for (Index q = 0; q < p; ++q) {
      if (std::abs(matrix(p, q)) > epsilon * (std::abs(matrix(p, p)) + std::abs(matrix(q, q)))) {
        const auto rotation = rotationThatClears(matrix, p, q);
        matrix.applyOnTheLeft(p, q, rotation.transpose());
        matrix.applyOnTheRight(p, q, rotation);
        vectors.applyOnTheRight(p, q, rotation);
        matrix(p, q) = matrix(q, p) = 0;
        hasRotated = true;
      }
    }
  }
  return hasRotated;
}

Factor singularFactor(const Matrix& covariance, Index rank) {
  const Spectrum spectrum = spectrumOf(covariance);
  const Index first = covariance.rows() - rank;
  Matrix radii = zeros(rank, rank);
  Matrix inverseRadii = radii;
  Real logVolume = 0;
  for (Index axis = 0; axis < rank; ++axis) {
    requireResolved(spectrum.values(first + axis) > 0);
    radii(axis, axis) = std::sqrt(spectrum.values(first + axis));
    inverseRadii(axis, axis) = reciprocal(radii(axis, axis));
    logVolume += std::log(static_cast<double>(radii(axis, axis)));
  }
  const Matrix axes = columnsOf(spectrum.vectors, first, rank);
  return {product(axes, radii), product(inverseRadii, transposed(axes)), logVolume};
}

} // namespace

// Each of Newton's steps doubles the correct digits.
Real reciprocal(Real value) {
  int exponent = 0;
  const Real mantissa = std::frexp(value, &exponent);
  Real estimate = 1 / static_cast<double>(mantissa);
  estimate += estimate * (1 - mantissa * estimate);
  estimate += estimate * (1 - mantissa * estimate);
  return std::ldexp(estimate, -exponent);
}

Matrix identity(Index size) {
  return Matrix::Identity(size, size);
}

Matrix zeros(Index rows, Index columns) {
  return Matrix::Zero(rows, columns);
}

Matrix transposed(const Matrix& matrix) {
  return matrix.transpose();
}

Matrix scaled(Real factor, const Matrix& matrix) {
  return factor * matrix;
}

Matrix sum(const Matrix& left, const Matrix& right) {
  return left + right;
}

Matrix difference(const Matrix& left, const Matrix& right) {
  return left - right;
}

Matrix product(const Matrix& left, const Matrix& right) {
  return left.lazyProduct(right);
}

Matrix gram(const Matrix& matrix) {
  return product(matrix, transposed(matrix));
}

Real sumOfSquares(const Matrix& matrix) {
  return matrix.squaredNorm();
}

Matrix columnsOf(const Matrix& matrix, Index first, Index count) {
  return matrix.middleCols(first, count);
}

void setColumns(Matrix& matrix, Index first, const Matrix& columns) {
  matrix.middleCols(first, columns.cols()) = columns;
}

Matrix columnOf(const Numbers& numbers) {
  return transposed(matrixOf({numbers}));
}

Matrix matrixOf(const Table& rows) {
  Matrix matrix = zeros(std::ssize(rows), std::ssize(rows.front()));
  for (Index row = 0; row < matrix.rows(); ++row) {
    for (Index column = 0; column < matrix.cols(); ++column) {
      matrix(row, column) = rows[row][column];
    }
  }
  return matrix;
}

Table tableOf(const Matrix& matrix) {
  Table rows(matrix.rows(), Numbers(matrix.cols()));
  for (Index row = 0; row < matrix.rows(); ++row) {
    for (Index column = 0; column < matrix.cols(); ++column) {
      rows[row][column] = static_cast<double>(matrix(row, column));
    }
  }
  return rows;
}

Factor factorOf(const Matrix& covariance, Index rank) {
  if (rank == 0) {
    return {zeros(covariance.rows(), 0), zeros(0, covariance.rows())};
  }
  return rank == covariance.rows() ? choleskyFactor(covariance) : singularFactor(covariance, rank);
}

Spectrum spectrumOf(const Matrix& symmetric) {
  // Convergence is quadratic, so about ten sweeps are the most that are ever needed.
  constexpr int mostSweeps = 40;
  const Index size = symmetric.rows();
  Matrix diagonal = symmetric;
  Matrix vectors = identity(size);
  for (int sweep = 0; sweep < mostSweeps && rotateTowardsDiagonal(diagonal, vectors); ++sweep) {
  }
  Spectrum spectrum{zeros(size, 1), vectors};
  for (Index place = 0; place < size; ++place) {
    Index smallest = 0;
    spectrum.values(place) = diagonal.diagonal().minCoeff(&smallest);
    setColumns(spectrum.vectors, place, columnsOf(vectors, smallest, 1));
    diagonal(smallest, smallest) = infinity;
  }
  return spectrum;
}

} // namespace gaplab::gaussian
