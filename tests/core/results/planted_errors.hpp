#pragma once

#include "gaplab/results/checker.hpp"
#include "gaplab/spaces/finite/learning/scenario.hpp"

#include <set>

// Errors planted in the measures of a finite space, between its computing them and its using them.

namespace gaplab::testing {

/// A measure that a result names.
struct NamedMeasure {
  enum class Kind : std::uint8_t { ofScope, datasetLaw, datasetLikelihood, positionLaws };

  Kind kind = Kind::ofScope;
  Scope scope = Scope::overDatasets;
  MeasureId id{};

  [[nodiscard]] std::string name() const;
  auto operator<=>(const NamedMeasure&) const = default;
};

/// The measures in a result's claims and conclusion. One that only a hypothesis names can make the
/// result inapplicable, but cannot make it fail.
std::set<NamedMeasure> measuresNamedBy(const Assertion& assertion);

/// Moves a share of one cell's mass to another cell, and then scales all masses.
struct PlantedError {
  int from = 0;
  int to = 1;
  double share = 0;
  double scale = 1;
  /// Whether it strikes at the first dataset or model alone.
  bool strikesOnce = false;
};

/// Checks the selection with the error in each of the measures, and in nothing else.
Report checkWithError(const FiniteScenario& scenario, const Selection& selection,
                      const std::set<NamedMeasure>& measures, const PlantedError& error);

} // namespace gaplab::testing
