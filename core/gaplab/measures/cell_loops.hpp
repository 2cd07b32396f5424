#pragma once

#include <Eigen/Core>

#include <cstring>

// For the loops that run on every dataset. Their arrays are short, and in WebAssembly Eigen's own
// loop costs about as much as the arithmetic in it.

namespace gaplab {

/// Two numbers in one SIMD register.
using Pair = double __attribute__((vector_size(16)));

/// An index that reads (`at(array)`) or writes (`at.set(array, value)`) any array: one cell if
/// `Value` is `double`, and two neighbouring cells if it is `Pair`.
template <class Value> struct CellIndex {
  Eigen::Index block;
  int offset;

  Value operator()(const double* array) const {
    Value value;
    std::memcpy(&value, array + block + offset, sizeof value);
    return value;
  }

  void set(double* array, Value value) const {
    std::memcpy(array + block + offset, &value, sizeof value);
  }
};

/// Calls `step(at)` until `size` cells are covered: by pairs, four to a turn, then the rest singly.
template <class Step> EIGEN_ALWAYS_INLINE void forEachCell(Eigen::Index size, const Step& step) {
  Eigen::Index cell = 0;
  for (; cell + 8 <= size; cell += 8) {
    step(CellIndex<Pair>{cell, 0});
    step(CellIndex<Pair>{cell, 2});
    step(CellIndex<Pair>{cell, 4});
    step(CellIndex<Pair>{cell, 6});
  }
  for (; cell < size; ++cell) {
    step(CellIndex<double>{cell, 0});
  }
}

/// The sum of `summand(at)` over `size` cells, visited in the same way.
template <class Summand>
EIGEN_ALWAYS_INLINE double sumOverCells(Eigen::Index size, const Summand& summand) {
  Pair pairs{};
  Eigen::Index cell = 0;
  for (; cell + 8 <= size; cell += 8) {
    pairs += (summand(CellIndex<Pair>{cell, 0}) + summand(CellIndex<Pair>{cell, 2})) +
             (summand(CellIndex<Pair>{cell, 4}) + summand(CellIndex<Pair>{cell, 6}));
  }
  double sum = pairs[0] + pairs[1];
  for (; cell < size; ++cell) {
    sum += summand(CellIndex<double>{cell, 0});
  }
  return sum;
}

/// Eigen's own `resize` is a call even when there is nothing to do.
inline void ensureSize(Eigen::ArrayXd& array, Eigen::Index size) {
  if (array.size() != size) {
    array.resize(size);
  }
}

/// Σ left · right.
EIGEN_ALWAYS_INLINE double dot(const Eigen::ArrayXd& left, const Eigen::ArrayXd& right) {
  return sumOverCells(left.size(), [&](auto at) { return at(left.data()) * at(right.data()); });
}

} // namespace gaplab
