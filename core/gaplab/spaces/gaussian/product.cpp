// Build: for speed, since nearly all of a large regression's time is spent here.

#include "gaplab/measures/cell_loops.hpp"
#include "gaplab/spaces/gaussian/algebra.hpp"

namespace gaplab::gaussian {

// Eigen's blocked product is too large to download, and cannot skip the zeros of which diagonal and
// triangular matrices mostly consist.
Matrix product(const Matrix& left, const Matrix& right) {
  Matrix result = zeros(left.rows(), right.cols());
  for (Index column = 0; column < right.cols(); ++column) {
    double* sums = result.col(column).data();
    for (Index inner = 0; inner < right.rows(); ++inner) {
      if (const double factor = right(inner, column); factor != 0) {
        const double* added = left.col(inner).data();
        forEachCell(left.rows(), [&](auto at) { at.set(sums, at(sums) + factor * at(added)); });
      }
    }
  }
  return result;
}

} // namespace gaplab::gaussian
