#include "gaplab/spaces/gaussian/validation.hpp"

#include "gaplab/measures/rules.hpp"
#include "gaplab/spaces/gaussian/factor.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab::gaussian {
namespace {

// Within these, no product of the few numbers in a formula overflows or underflows.
constexpr double largestSize = 1e18;
constexpr double smallestSize = 1e-18;
/// Correlations that differ by less than this differ by the rounding of typed numbers.
constexpr double correlationRounding = 1e-12;

void requireSymmetric(const Table& rows, const std::string& path, std::size_t row) {
  for (std::size_t column = 0; column < row; ++column) {
    const double mirrored = rows[column][row];
    const double scale = std::sqrt(rows[row][row] * rows[column][column]);
    require(std::abs(rows[row][column] - mirrored) <= correlationRounding * scale,
            indexed(indexed(path, row), column), rows[row][column],
            "a covariance must be symmetric, and the entry across the diagonal is " +
                numberText(mirrored));
  }
}

} // namespace

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

bool isWithinLimits(double value) {
  return std::abs(value) <= largestSize;
}

void requireNumber(double value, const std::string& path) {
  require(isWithinLimits(value), path, value, "must lie between -1e18 and 1e18");
}

void requirePositive(double value, const std::string& path, const std::string& what) {
  require(value > 0, path, value, what + " must be more than 0");
  require(value >= smallestSize && value <= largestSize, path, value,
          what + " must lie between 1e-18 and 1e18");
}

void requireWhole(double value, const std::string& path, double least, double most) {
  require(value >= least && value <= most && value == std::floor(value), path, value,
          "must be a whole number from " + numberText(least) + " to " + numberText(most));
}

void requireSampleSize(double n) {
  require(n >= 1 && std::isfinite(n) && n == std::floor(n), "n", n,
          "must be a whole number, 1 or more");
}

void requireAlpha(double alpha) {
  require(alpha >= 0 && alpha <= 1, "focus.alpha", alpha, "α must lie between 0 and 1");
}

void requirePair(std::size_t count, const std::string& path) {
  if (count != 2) {
    throw InputError(path, "has " + counted(count, "measure") + ", but needs 2");
  }
}

void requireCount(std::size_t count, const std::string& noun, const std::string& path,
                  const Dimension& dimension) {
  if (count != dimension.size) {
    throw InputError(path, "has " + counted(count, noun) + ", but " + dimension.because);
  }
}

void requireVector(const Numbers& numbers, const std::string& path, const Dimension& dimension) {
  requireCount(numbers.size(), "number", path, dimension);
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    // Most numbers are fine, and wording a path takes longer than the check.
    if (!isWithinLimits(numbers[index])) {
      requireNumber(numbers[index], indexed(path, index));
    }
  }
}

void requireCovariance(const Table& rows, const std::string& path, const Dimension& dimension,
                       Definite definite) {
  requireCount(rows.size(), "row", path, dimension);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    requireVector(rows[row], indexed(path, row), dimension);
    if (definite == Definite::strictly || rows[row][row] != 0) {
      requirePositive(rows[row][row], indexed(indexed(path, row), row), "a variance");
    }
    requireSymmetric(rows, path, row);
  }
  const double smallest = correlationSpectrum(matrixOf(rows)).smallest();
  if (smallest < -correlationRounding) {
    const double eigenvalue = spectrumOf(matrixOf(rows)).smallest();
    throw InputError(path, "has the eigenvalue " + numberText(eigenvalue, 4) +
                               ", but a covariance must be positive definite: the entries off "
                               "the diagonal are too large for the variances");
  }
  if (smallest <= correlationRounding && definite == Definite::strictly) {
    throw InputError(path, "is singular, but a covariance must be positive definite: only the "
                           "algorithm's noise may vanish in some direction");
  }
}

void requireFocusDataset(const Table& points, double n, const Dimension& dimension) {
  if (static_cast<double>(points.size()) != n) {
    throw InputError("focus.dataset", "has " + counted(points.size(), "point") + ", but n is " +
                                          numberText(n) +
                                          ". Leave it out to get a typical dataset");
  }
  for (std::size_t index = 0; index < points.size(); ++index) {
    requireVector(points[index], indexed("focus.dataset", index), dimension);
  }
}

Index rankOf(const Matrix& covariance) {
  return std::ranges::count_if(numbersOf(correlationSpectrum(covariance).values),
                               [](double value) { return value > correlationRounding; });
}

} // namespace gaplab::gaussian
