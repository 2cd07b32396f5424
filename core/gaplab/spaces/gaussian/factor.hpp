#pragma once

#include "gaplab/spaces/gaussian/algebra.hpp"

namespace gaplab::gaussian {

struct Spectrum {
  /// A column, in falling order.
  Matrix values;
  Matrix vectors;

  [[nodiscard]] double largest() const { return values(0); }
  [[nodiscard]] double smallest() const { return values(values.size() - 1); }
};

Spectrum spectrumOf(const Matrix& symmetric);

/// The spectrum of a covariance after each variance other than 0 has been scaled to 1.
Spectrum correlationSpectrum(const Matrix& covariance);

/// M = left · diag(values) · rightᵀ.
struct SingularValues {
  /// In falling order, as many as M has rows or columns, whichever are fewer.
  Numbers values;
  /// A column for each value. Those of a value of 0 may fall short of length 1.
  Matrix left;
  Matrix right;
};

SingularValues singularValuesOf(const Matrix& matrix);

/// A covariance C = root · rootᵀ of rank r in d dimensions. Covariances are combined through their
/// roots, since forming C would lose twice as many digits.
struct Factor {
  /// d × r.
  Matrix root;
  /// r × d, with whitener · root = Id.
  Matrix whitener;
  /// Half the logarithm of the product of C's positive eigenvalues.
  double logVolume = 0;
  /// By how many roundings whitener · root may be off.
  double condition = 1;
};

/// The factor of variance · Id. Its rank is 0 for a variance of 0.
Factor isotropicFactor(double variance, Index dimension);

// Each of these throws an `InputError` if rounding has destroyed the rank.

Factor factorOf(const Matrix& covariance, Index rank);

/// The factor of M Mᵀ.
Factor factorOfGram(const Matrix& matrix, Index rank);

/// The factor of A Aᵀ + B Bᵀ.
Factor factorOfSum(const Matrix& first, const Matrix& second, Index rank);

/// The Cholesky factor of M Mᵀ, up to signs and to the order of the coordinates.
Matrix triangleOfGram(const Matrix& matrix);

} // namespace gaplab::gaussian
