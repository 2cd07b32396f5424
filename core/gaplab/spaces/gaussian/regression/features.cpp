#include "gaplab/spaces/gaussian/regression/features.hpp"

#include "gaplab/spaces/gaussian/validation.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace gaplab::gaussian {
namespace {

/// P₀ … P_degree, by Bonnet's recursion.
Numbers legendreAt(double u, int degree) {
  Numbers row{1, u};
  for (int k = 1; k < degree; ++k) {
    row.push_back(((2 * k + 1) * u * row[k] - k * row[k - 1]) / (k + 1));
  }
  row.resize(degree + 1);
  return row;
}

/// 1, cos t, sin t, … up to cos(degree · t) and sin(degree · t).
Numbers wavesAt(double t, int degree) {
  Numbers row{1};
  for (int k = 1; k <= degree; ++k) {
    row.push_back(std::cos(k * t));
    row.push_back(std::sin(k * t));
  }
  return row;
}

/// Gaussian bumps with evenly spaced centres. A width of 1 is the distance between two centres.
Numbers bumpsAt(double u, int count, double width) {
  const double deviation = width * 2 / std::max(1, count - 1);
  Numbers row = evenlySpaced(-1, 1, count);
  for (double& entry : row) {
    const double distance = (u - entry) / deviation;
    entry = std::exp(-distance * distance / 2);
  }
  return row;
}

Numbers rowAt(double x, const FeaturesSpec& spec, const Inputs& inputs) {
  const double u = inputs.rescaled(x);
  if (spec.kind == "polynomial") {
    return legendreAt(u, static_cast<int>(spec.degree));
  }
  if (spec.kind == "fourier") {
    // The period is one spacing longer than the inputs' range, so on even inputs the waves are
    // orthogonal, and the two ends stay apart.
    const auto m = static_cast<double>(inputs.values.size());
    return wavesAt(std::numbers::pi * u * (m - 1) / m, static_cast<int>(spec.degree));
  }
  return bumpsAt(u, static_cast<int>(spec.count), spec.width);
}

void requireTable(const Table& rows, std::size_t inputCount) {
  requireCount(rows.size(), "row", "features.rows",
               {inputCount, "needs one for each of " + counted(inputCount, "input")});
  const std::size_t width = rows.front().size();
  if (width < 1 || width > largestRegressionSize) {
    throw InputError("features.rows[0]", "has " + counted(width, "number") +
                                             ", but a regression has from 1 to " +
                                             counted(largestRegressionSize, "feature"));
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    requireVector(rows[row], indexed("features.rows", row),
                  {width, "the first row has " + std::to_string(width)});
  }
}

void requireFeatures(const FeaturesSpec& spec, const Inputs& inputs) {
  if (spec.kind == "polynomial") {
    requireWhole(spec.degree, "features.degree", 0, largestRegressionSize - 1);
  } else if (spec.kind == "fourier") {
    requireWhole(spec.degree, "features.degree", 0, std::floor((largestRegressionSize - 1) / 2.0));
  } else if (spec.kind == "radial") {
    requireWhole(spec.count, "features.count", 1, largestRegressionSize);
    requirePositive(spec.width, "features.width", "a width");
  } else if (spec.kind == "table") {
    requireTable(spec.rows, inputs.values.size());
  } else {
    throw InputError("features.kind", "is " + inQuotes(spec.kind) +
                                          ", but must be polynomial, fourier, radial or table");
  }
}

} // namespace

bool isDefinedBetweenInputs(const FeaturesSpec& spec) {
  return spec.kind != "table";
}

Matrix featuresAt(const Numbers& places, const FeaturesSpec& spec, const Inputs& inputs) {
  if (!isDefinedBetweenInputs(spec)) {
    return matrixOf(spec.rows);
  }
  Table rows;
  for (const double x : places) {
    rows.push_back(rowAt(x, spec, inputs));
  }
  return matrixOf(rows);
}

// The rule of NumPy's matrix_rank.
Index countResolved(const Numbers& values, const Matrix& matrix) {
  const auto size = static_cast<double>(std::max(matrix.rows(), matrix.cols()));
  const double rounding = size * std::numeric_limits<double>::epsilon() * std::ranges::max(values);
  return std::ranges::count_if(values, [&](double value) { return value > rounding; });
}

Design::Design(const FeaturesSpec& spec, const Inputs& inputs) {
  requireFeatures(spec, inputs);
  features = featuresAt(inputs.values, spec, inputs);
  decomposition = singularValuesOf(features);
  rank = countResolved(decomposition.values, features);
  if (isDefinedBetweenInputs(spec)) {
    // In each of the three bases, p functions can interpolate at any p distinct inputs.
    const Index exactRank = std::min<Index>(features.cols(), inputs.distinctCount());
    hasUnresolvedRank = rank < exactRank;
    rank = std::min(rank, exactRank);
  }
}

} // namespace gaplab::gaussian
