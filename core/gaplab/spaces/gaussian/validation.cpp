#include "gaplab/spaces/gaussian/validation.hpp"

#include "gaplab/measures/rules.hpp"
#include "gaplab/spaces/gaussian/factor.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab::gaussian {
namespace {

constexpr double largestSize = 1e18;
constexpr double smallestSize = 1e-18;
/// Correlations that differ by less than this differ by the rounding of typed numbers.
constexpr double rounding = 1e-12;

void requireNumber(double value, const std::string& path) {
  require(std::abs(value) <= largestSize, path, value, "must lie between -1e18 and 1e18");
}

void requirePositive(double value, const std::string& path, const std::string& what) {
  require(value > 0, path, value, what + " must be more than 0");
  require(value >= smallestSize && value <= largestSize, path, value,
          what + " must lie between 1e-18 and 1e18");
}

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

enum class Definite : bool { weakly, strictly };

class Validator {
public:
  explicit Validator(std::size_t dimension) : dimension_(dimension) {}

  void vector(const Numbers& numbers, const std::string& path) const {
    requireLength(numbers.size(), path, "number");
    for (std::size_t index = 0; index < dimension_; ++index) {
      requireNumber(numbers[index], indexed(path, index));
    }
  }

  void covariance(const Table& rows, const std::string& path, Definite definite) const {
    requireLength(rows.size(), path, "row");
    for (std::size_t row = 0; row < dimension_; ++row) {
      vector(rows[row], indexed(path, row));
      if (definite == Definite::strictly || rows[row][row] != 0) {
        requirePositive(rows[row][row], indexed(indexed(path, row), row), "a variance");
      }
      requireSymmetric(rows, path, row);
    }
    const double smallest = correlationSpectrum(matrixOf(rows)).smallest();
    if (smallest < -rounding) {
      const double eigenvalue = spectrumOf(matrixOf(rows)).smallest();
      throw InputError(path, "has the eigenvalue " + numberText(eigenvalue, 4) +
                                 ", but a covariance must be positive definite: the entries off "
                                 "the diagonal are too large for the variances");
    }
    if (smallest <= rounding && definite == Definite::strictly) {
      throw InputError(path, "is singular, but a covariance must be positive definite: only the "
                             "algorithm's noise may vanish in some direction");
    }
  }

  void normal(const NormalSpec& spec, const std::string& path) const {
    vector(spec.mean, path + ".mean");
    covariance(spec.covariance, path + ".covariance", Definite::strictly);
  }

  void gibbsRule(const ReferenceSpec& reference, double lambda, const std::string& path) const {
    if (reference) {
      normal(*reference, path + ".reference");
    }
    requirePositive(lambda, path + ".lambda", "λ");
  }

  void algorithm(const GaussianAlgorithmSpec& spec) const {
    if (spec.kind == "gibbs") {
      gibbsRule(spec.reference, spec.lambda, "algorithm");
      return;
    }
    if (spec.kind != "shrinkage") {
      throw InputError("algorithm.kind",
                       "is " + inQuotes(spec.kind) + ", but must be gibbs or shrinkage");
    }
    requireNumber(spec.gain, "algorithm.gain");
    vector(spec.offset, "algorithm.offset");
    covariance(spec.covariance, "algorithm.covariance", Definite::weakly);
  }

  void focus(const GaussianFocusSpec& spec, double n) const {
    if (spec.dataset) {
      if (static_cast<double>(spec.dataset->size()) != n) {
        throw InputError("focus.dataset", "has " + counted(spec.dataset->size(), "point") +
                                              ", but n is " + numberText(n) +
                                              ". Leave it out to get a typical dataset");
      }
      for (std::size_t index = 0; index < spec.dataset->size(); ++index) {
        vector((*spec.dataset)[index], indexed("focus.dataset", index));
      }
    }
    vector(spec.model, "focus.model");
    require(spec.alpha >= 0 && spec.alpha <= 1, "focus.alpha", spec.alpha,
            "α must lie between 0 and 1");
    pair(spec.modelMeasures, "focus.modelMeasures");
    pair(spec.pointMeasures, "focus.pointMeasures");
  }

private:
  void requireLength(std::size_t length, const std::string& path, const std::string& noun) const {
    if (length != dimension_) {
      throw InputError(path, "has " + counted(length, noun) + ", but data.mean sets " +
                                 counted(dimension_, "dimension"));
    }
  }

  static void requireSymmetric(const Table& rows, const std::string& path, std::size_t row) {
    for (std::size_t column = 0; column < row; ++column) {
      const double mirrored = rows[column][row];
      const double scale = std::sqrt(rows[row][row] * rows[column][column]);
      require(std::abs(rows[row][column] - mirrored) <= rounding * scale,
              indexed(indexed(path, row), column), rows[row][column],
              "a covariance must be symmetric, and the entry across the diagonal is " +
                  numberText(mirrored));
    }
  }

  void pair(const std::vector<NormalSpec>& measures, const std::string& path) const {
    if (measures.size() != 2) {
      throw InputError(path, "has " + counted(measures.size(), "measure") + ", but needs 2");
    }
    normal(measures[0], indexed(path, 0));
    normal(measures[1], indexed(path, 1));
  }

  std::size_t dimension_;
};

} // namespace

void validate(const GaussianScenario& scenario) {
  const std::size_t dimension = scenario.data.mean.size();
  if (dimension < 1 || dimension > largestDimension) {
    throw InputError("data.mean", "has " + counted(dimension, "number") +
                                      ", but the Gaussian space has from 1 to " +
                                      counted(largestDimension, "dimension"));
  }
  const double n = scenario.n;
  require(n >= 1 && std::isfinite(n) && n == std::floor(n), "n", n,
          "must be a whole number, 1 or more");
  const Validator check(dimension);
  check.normal(scenario.data, "data");
  // The algorithm may have inherited these, so they are blamed first.
  check.gibbsRule(scenario.gibbs.reference, scenario.gibbs.lambda, "gibbs");
  check.algorithm(scenario.algorithm);
  check.normal(scenario.worstCase.reference, "worstCase.reference");
  requirePositive(scenario.worstCase.beta, "worstCase.beta", "β");
  check.focus(scenario.focus, n);
}

Index rankOf(const Table& covariance) {
  const Matrix values = correlationSpectrum(matrixOf(covariance)).values;
  return std::count_if(values.data(), values.data() + values.size(),
                       [](double value) { return value > rounding; });
}

} // namespace gaplab::gaussian
