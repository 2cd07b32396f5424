#include "gaplab/spaces/gaussian/algebra.hpp"

#include <cmath>

namespace gaplab::gaussian {

Matrix identity(Index size) {
  return Matrix::Identity(size, size);
}

Matrix zeros(Index rows, Index columns) {
  return Matrix::Zero(rows, columns);
}

Matrix diagonalOf(const Numbers& entries) {
  Matrix matrix = identity(std::ssize(entries));
  for (Index axis = 0; axis < matrix.rows(); ++axis) {
    matrix(axis, axis) = entries[axis];
  }
  return matrix;
}

Matrix transposed(const Matrix& matrix) {
  return matrix.transpose();
}

Matrix scaled(double factor, const Matrix& matrix) {
  return factor * matrix;
}

Matrix sum(const Matrix& left, const Matrix& right) {
  return left + right;
}

Matrix difference(const Matrix& left, const Matrix& right) {
  return left - right;
}

Matrix gram(const Matrix& matrix) {
  return product(matrix, transposed(matrix));
}

double innerProduct(const Matrix& left, const Matrix& right) {
  return left.cwiseProduct(right).sum();
}

double sumOfSquares(const Matrix& matrix) {
  return innerProduct(matrix, matrix);
}

double norm(const Matrix& matrix) {
  return std::sqrt(sumOfSquares(matrix));
}

Matrix columnsOf(const Matrix& matrix, Index first, Index count) {
  return matrix.middleCols(first, count);
}

void setColumns(Matrix& matrix, Index first, const Matrix& columns) {
  matrix.middleCols(first, columns.cols()) = columns;
}

Matrix sideBySide(const Matrix& left, const Matrix& right) {
  Matrix both = zeros(left.rows(), left.cols() + right.cols());
  setColumns(both, 0, left);
  setColumns(both, left.cols(), right);
  return both;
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

Numbers numbersOf(const Matrix& column) {
  return {column.data(), column.data() + column.size()};
}

Table tableOf(const Matrix& matrix) {
  Table rows(matrix.rows(), Numbers(matrix.cols()));
  for (Index row = 0; row < matrix.rows(); ++row) {
    for (Index column = 0; column < matrix.cols(); ++column) {
      rows[row][column] = matrix(row, column);
    }
  }
  return rows;
}

} // namespace gaplab::gaussian
