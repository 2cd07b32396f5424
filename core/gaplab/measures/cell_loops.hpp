#pragma once

#include <Eigen/Core>

#include <bit>
#include <cstdint>
#include <cstring>
#include <functional>
#include <limits>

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

  EIGEN_ALWAYS_INLINE Value operator()(const double* array) const {
    Value value;
    std::memcpy(&value, blockIn(array) + offset, sizeof value);
    return value;
  }

  EIGEN_ALWAYS_INLINE void set(double* array, Value value) const {
    std::memcpy(blockIn(array) + offset, &value, sizeof value);
  }

private:
  /// `array + block`, by way of an integer. Otherwise Clang keeps a pointer for each array and each
  /// offset, where WebAssembly can hold the offset in the instruction at no cost.
  template <class Cell> EIGEN_ALWAYS_INLINE Cell* blockIn(Cell* array) const {
    const auto address = std::bit_cast<std::uintptr_t>(array) + block * sizeof(double);
    return std::bit_cast<Cell*>(address);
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

/// Combines `value(at)` over `size` cells, visited in the same way.
template <class Combine, class Value>
EIGEN_ALWAYS_INLINE double foldCells(Eigen::Index size, double start, const Combine& combine,
                                     const Value& value) {
  Pair pairs{start, start};
  Eigen::Index cell = 0;
  for (; cell + 8 <= size; cell += 8) {
    const Pair first = value(CellIndex<Pair>{cell, 0});
    const Pair second = value(CellIndex<Pair>{cell, 2});
    const Pair third = value(CellIndex<Pair>{cell, 4});
    const Pair fourth = value(CellIndex<Pair>{cell, 6});
    pairs = combine(pairs, combine(combine(first, second), combine(third, fourth)));
  }
  double result = combine(double{pairs[0]}, double{pairs[1]});
  for (; cell < size; ++cell) {
    result = combine(result, value(CellIndex<double>{cell, 0}));
  }
  return result;
}

template <class Summand>
EIGEN_ALWAYS_INLINE double sumOverCells(Eigen::Index size, const Summand& summand) {
  return foldCells(size, 0, std::plus(), summand);
}

/// The values must not be NaN.
template <class Value>
EIGEN_ALWAYS_INLINE double leastOverCells(Eigen::Index size, const Value& value) {
  const auto lesser = [](auto first, auto second) { return second < first ? second : first; };
  return foldCells(size, std::numeric_limits<double>::infinity(), lesser, value);
}

template <class Value>
EIGEN_ALWAYS_INLINE double greatestOverCells(Eigen::Index size, const Value& value) {
  const auto greater = [](auto first, auto second) { return first < second ? second : first; };
  return foldCells(size, -std::numeric_limits<double>::infinity(), greater, value);
}

/// The least and the greatest entry. The array must have no NaN.
inline double leastOf(const Eigen::ArrayXd& array) {
  return leastOverCells(array.size(), [&](auto at) { return at(array.data()); });
}
inline double greatestOf(const Eigen::ArrayXd& array) {
  return greatestOverCells(array.size(), [&](auto at) { return at(array.data()); });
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
