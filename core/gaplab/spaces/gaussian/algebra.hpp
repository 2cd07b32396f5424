#pragma once

#include "gaplab/support/numbers.hpp"

#include <Eigen/Core>

// Matrix operations behind plain functions, so that the module holds one copy of each.

namespace gaplab::gaussian {

/// In WebAssembly this has 113 bits. A term can be a tiny difference of huge quadratic forms, and
/// the extra digits keep it accurate without rewriting it through the identities under test.
using Real = long double;
using Matrix = Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic>;
using Eigen::Index;

/// Use this to divide by a `Real`. Emscripten 3.1.58's own 113-bit division doubles the quotient
/// when the divisor is just below a power of two.
Real reciprocal(Real value);

Matrix identity(Index size);
Matrix zeros(Index rows, Index columns);
Matrix transposed(const Matrix& matrix);
Matrix scaled(Real factor, const Matrix& matrix);
Matrix sum(const Matrix& left, const Matrix& right);
Matrix difference(const Matrix& left, const Matrix& right);
Matrix product(const Matrix& left, const Matrix& right);

/// M Mᵀ.
Matrix gram(const Matrix& matrix);
Real sumOfSquares(const Matrix& matrix);

/// `count` columns, starting at `first`.
Matrix columnsOf(const Matrix& matrix, Index first, Index count);
void setColumns(Matrix& matrix, Index first, const Matrix& columns);

Matrix columnOf(const Numbers& numbers);
Matrix matrixOf(const Table& rows);
Table tableOf(const Matrix& matrix);

/// A covariance C = root · rootᵀ of rank r in d dimensions.
struct Factor {
  /// d × r.
  Matrix root;
  /// r × d, with whitener · root = Id.
  Matrix whitener;
  /// Half the logarithm of the product of C's positive eigenvalues.
  Real logVolume = 0;
};

/// At full rank the root is Cholesky's. Throws an `InputError` if rounding has destroyed the rank.
Factor factorOf(const Matrix& covariance, Index rank);

struct Spectrum {
  /// A column, in rising order.
  Matrix values;
  Matrix vectors;

  [[nodiscard]] Real smallest() const { return values(0); }
  [[nodiscard]] Real largest() const { return values(values.size() - 1); }
};

Spectrum spectrumOf(const Matrix& symmetric);

} // namespace gaplab::gaussian
