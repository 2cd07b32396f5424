#include "gaplab/spaces/gaussian/affine.hpp"

namespace gaplab::gaussian {
namespace {

/// The offsets of a constant have fewer columns, and those that are missing are 0.
Matrix sumOfOffsets(const Matrix& left, const Matrix& right) {
  const Index missing = left.cols() - right.cols();
  if (missing < 0) {
    return sum(sideBySide(left, zeros(left.rows(), -missing)), right);
  }
  return sum(left, sideBySide(right, zeros(left.rows(), missing)));
}

} // namespace

Affine constantAt(const Matrix& column) {
  return {column, zeros(column.rows(), 1)};
}

Affine varying(const Affine& centre, const Matrix& slope) {
  const Matrix slopes = sideBySide(slope, zeros(slope.rows(), slope.cols()));
  return {centre.anchor, sideBySide(columnsOf(centre.offsets, 0, 1), slopes)};
}

Matrix centreOf(const Affine& vector) {
  return sum(vector.anchor, columnsOf(vector.offsets, 0, 1));
}

Matrix slopeOf(const Affine& vector) {
  return columnsOf(vector.offsets, 1, vector.offsets.cols() / 2);
}

Affine redrawn(const Affine& vector) {
  const Matrix slope = slopeOf(vector);
  Affine other = vector;
  setColumns(other.offsets, 1, sideBySide(zeros(slope.rows(), slope.cols()), slope));
  return other;
}

Affine mapped(const Matrix& matrix, const Affine& vector) {
  return {product(matrix, vector.anchor), product(matrix, vector.offsets)};
}

Matrix stepBetween(const Affine& from, const Affine& to) {
  return sumOfOffsets(sumOfOffsets(to.offsets, scaled(-1, from.offsets)),
                      difference(to.anchor, from.anchor));
}

Affine reanchored(const Affine& vector) {
  const Matrix centre = centreOf(vector);
  return {centre, stepBetween(constantAt(centre), vector)};
}

Affine moved(const Affine& vector, const Matrix& step) {
  return {vector.anchor, sumOfOffsets(vector.offsets, step)};
}

} // namespace gaplab::gaussian
