#pragma once

#include "gaplab/spaces/gaussian/scenario.hpp"

namespace gaplab {

/// Asks for the measures of a term or, if `term` is empty, for the named measures of a scope.
struct PortraitQuery {
  std::string term;
  std::string scope;
  std::vector<std::string> measures;
};

/// N(mean + gain · (outer − its mean), covariance), with its weight in a mixture.
struct ComponentPortrait {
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

struct MeasurePortrait {
  std::string name;
  std::string tex;
  std::string words;
  /// Empty for Lebesgue measure, and for a measure that does not exist.
  std::vector<ComponentPortrait> components;
  /// Why the measure does not exist. Empty if it does.
  std::string absence;
  /// For a worst-case measure, the β at and below which it does not exist. Otherwise 0.
  double threshold = 0;
  double risk = undefined;
};

struct Portrait {
  bool isOnModels = true;
  bool isAveraged = false;
  /// The dataset's mean or the model: at the focus, or on average.
  Numbers outer;
  std::vector<MeasurePortrait> measures;
};

/// The parameters of measures, for a page to draw. Throws an `InputError` for bad input.
Portrait portraitOf(const GaussianScenario& scenario, const PortraitQuery& query);

} // namespace gaplab
