#pragma once

#include "gaplab/spaces/gaussian/measure_query.hpp"
#include "gaplab/spaces/gaussian/scenario.hpp"

namespace gaplab {

/// N(mean + gain · (outer − its mean), covariance), with its weight in a mixture.
struct ComponentParameters {
  double weight = 1;
  Numbers mean;
  Table gain;
  Table covariance;
  /// The ellipse of one standard deviation in the first two coordinates. On the line, `major` is
  /// the standard deviation.
  double major = 0;
  double minor = 0;
  /// Of the major axis, in radians.
  double angle = 0;
};

struct MeasureParameters : MeasureSummary {
  /// Empty for Lebesgue measure, and for a measure that does not exist.
  std::vector<ComponentParameters> components{};
};

struct GaussianMeasures {
  bool isOnModels = true;
  bool isAveraged = false;
  /// The dataset's mean or the model: at the focus, or on average.
  Numbers outer;
  std::vector<MeasureParameters> measures;
};

/// The parameters of measures, for a page to draw. Throws an `InputError` for bad input.
GaussianMeasures gaussianMeasuresOf(const GaussianScenario& scenario, const MeasureQuery& query);

} // namespace gaplab
