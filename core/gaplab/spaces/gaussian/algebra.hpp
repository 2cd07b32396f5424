#pragma once

#include "gaplab/support/numbers.hpp"

#include <Eigen/Core>

// Matrix operations behind plain functions, so that the module holds one copy of each.

namespace gaplab::gaussian {

using Matrix = Eigen::MatrixXd;
using Eigen::Index;

Matrix identity(Index size);
Matrix zeros(Index rows, Index columns);
Matrix diagonalOf(const Numbers& entries);
Matrix transposed(const Matrix& matrix);
Matrix scaled(double factor, const Matrix& matrix);
Matrix sum(const Matrix& left, const Matrix& right);
Matrix difference(const Matrix& left, const Matrix& right);
Matrix product(const Matrix& left, const Matrix& right);

/// M Mᵀ.
Matrix gram(const Matrix& matrix);

/// The sum of the products of matching entries.
double innerProduct(const Matrix& left, const Matrix& right);
double sumOfSquares(const Matrix& matrix);

/// The root of the sum of squares.
double norm(const Matrix& matrix);

/// `count` columns, starting at `first`.
Matrix columnsOf(const Matrix& matrix, Index first, Index count);
void setColumns(Matrix& matrix, Index first, const Matrix& columns);
Matrix sideBySide(const Matrix& left, const Matrix& right);

Matrix columnOf(const Numbers& numbers);
Matrix matrixOf(const Table& rows);
Numbers numbersOf(const Matrix& column);
Table tableOf(const Matrix& matrix);

} // namespace gaplab::gaussian
