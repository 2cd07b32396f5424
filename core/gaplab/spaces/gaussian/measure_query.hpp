#pragma once

#include "gaplab/support/numbers.hpp"
#include "gaplab/terms/term.hpp"

#include <string>
#include <vector>

namespace gaplab {

namespace gaussian {
class Problem;
}

/// Asks for the measures of a term or, if `term` is empty, for the named measures of a scope.
struct MeasureQuery {
  std::string term;
  std::string scope;
  std::vector<std::string> measures;
};

/// What a figure says about a measure, beside drawing it.
struct MeasureSummary {
  std::string name;
  std::string tex;
  std::string words;
  /// Why the measure does not exist. Empty if it does.
  std::string absence;
  /// For a worst-case measure, the β at and below which it does not exist. Otherwise 0.
  double threshold = 0;
  double risk = undefined;
};

// These two throw an `InputError` for an unknown name.
Scope scopeOf(const MeasureQuery& query);
std::vector<MeasureId> measuresOf(const MeasureQuery& query);

MeasureSummary summaryOf(const gaussian::Problem& problem, Scope scope, MeasureId id);

} // namespace gaplab
