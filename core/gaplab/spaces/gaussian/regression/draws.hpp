#pragma once

#include "gaplab/spaces/gaussian/linear_scenario.hpp"
#include "gaplab/spaces/gaussian/regression/scenario.hpp"

namespace gaplab::gaussian {

/// What a draw is for. Each has its own numbers.
enum class DrawFor : std::uint8_t { focusDataset, otherDatasets, curves };

/// Standard normal numbers. An entry does not depend on the size that is asked for, so a figure
/// stays put while the degree is dragged. Seeds live in links, so none of this may change.
Matrix standardNormals(double seed, DrawFor purpose, Index rows, Index columns);

/// The first `count` rows of the dataset that the focus's seed draws.
Table drawResponses(const RegressionScenario& scenario, const Numbers& truth, Index count);

/// The summary of all n rows.
DatasetSummary drawFocusDataset(const RegressionScenario& scenario, const Normal& data);

} // namespace gaplab::gaussian
