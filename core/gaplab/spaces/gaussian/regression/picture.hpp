#pragma once

#include "gaplab/spaces/gaussian/measure_query.hpp"
#include "gaplab/spaces/gaussian/regression/scenario.hpp"

namespace gaplab {

/// A Gaussian measure as curves: on the grid for a measure on models, and at the inputs for one on
/// responses.
struct Band {
  /// Its weight in a mixture.
  double weight = 1;
  Numbers centre{};
  /// The standard deviation at each place.
  Numbers deviation{};
  /// Seeded samples. All measures share their standard normals, so the samples follow a slider.
  Table draws{};
};

struct MeasureBands : MeasureSummary {
  /// Empty for Lebesgue measure, and for a measure that does not exist.
  std::vector<Band> components{};
};

/// What the page draws of a regression. Curves are given on `grid`.
struct RegressionPicture {
  bool isOnModels = true;
  /// Whether the query was about an average. Its measures are drawn at the focus all the same.
  bool isAveraged = false;
  int featureCount = 0;
  Numbers inputs;
  Numbers truth;
  /// The first rows of the focus dataset, and the mean of all its rows.
  Table responses;
  Numbers meanResponses;
  /// Evenly spaced over the inputs' range; for a table of features, the inputs themselves.
  Numbers grid;
  /// These two are empty for a truth that is given at the inputs only.
  Numbers truthCurve;
  Numbers knots;
  /// The focus model: its coefficients, its curve, and its values at the inputs.
  Numbers model;
  Numbers modelCurve;
  Numbers fitted;
  /// The algorithm's output law on the focus dataset.
  Band output;
  /// The mean output on other seeded datasets, and its average over all datasets.
  Table refits;
  Numbers meanFit;
  std::vector<MeasureBands> measures;
};

/// Throws an `InputError` for bad input.
RegressionPicture pictureOf(const RegressionScenario& scenario, const MeasureQuery& query,
                            int drawCount);

} // namespace gaplab
