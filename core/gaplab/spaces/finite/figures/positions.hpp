#pragma once

#include "gaplab/spaces/finite/figures/cells.hpp"
#include "gaplab/spaces/finite/sums/position_laws.hpp"
#include "gaplab/spaces/finite/sums/walk.hpp"

namespace gaplab::figures {

struct ModelPositions {
  std::string label;
  double weight = 0;
  /// P_{Z_t|θ}, as positions × points. Empty where the positions are not summed.
  Table laws{};
  /// The likelihood V: the average over positions.
  Numbers average{};
  /// The greatest total-variation distance between the first position's law and another's.
  double spread = 0;
};

struct Positions {
  Labels points{};
  /// How many models have positive probability.
  double modelCount = 0;
  std::vector<ModelPositions> models{};
};

/// The law of each position given the most probable models, and given the model for which the
/// positions differ most. Where symmetry makes them alike, they are summed only if that is quick.
class PositionWalk : public Walk {
public:
  PositionWalk(FiniteScenario scenario, int models, int points);

  bool advance() override;
  [[nodiscard]] double progress() const override;
  [[nodiscard]] Positions positions() const;

private:
  [[nodiscard]] double spreadOf(Index model) const;
  [[nodiscard]] ModelPositions positionsOf(Index model) const;

  int modelLimit_;
  CellGroups groups_;
  std::optional<PositionLaws> laws_;
  bool hasWalked_ = false;
};

} // namespace gaplab::figures
