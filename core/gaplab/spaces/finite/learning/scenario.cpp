#include "gaplab/spaces/finite/learning/scenario.hpp"

#include <cmath>

namespace gaplab {
namespace {

std::vector<std::string> numberedLabels(const std::string& stem, std::size_t count) {
  std::vector<std::string> labels;
  labels.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    labels.push_back(stem + std::to_string(index + 1));
  }
  return labels;
}

Numbers powerMasses(std::size_t count, int power) {
  Numbers masses(count);
  double total = 0;
  for (std::size_t index = 0; index < count; ++index) {
    masses[index] = std::pow(static_cast<double>(index + 1), power);
    total += masses[index];
  }
  for (double& mass : masses) {
    mass /= total;
  }
  return masses;
}

} // namespace

FiniteScenario scenarioWithDefaults(const Table& loss, int n) {
  using namespace sizedDefaults;
  const std::size_t points = loss.size();
  const std::size_t models = loss.empty() ? 0 : loss.front().size();
  const auto focusPair = [](std::size_t count) {
    return Table{powerMasses(count, firstFocusPower), powerMasses(count, secondFocusPower)};
  };
  return {
      .points = numberedLabels(pointStem, points),
      .models = numberedLabels(modelStem, models),
      .loss = loss,
      .n = n,
      .data = {.p = powerMasses(points, 0)},
      .algorithm = {.reference = powerMasses(models, referencePower)},
      .gibbs = {.reference = powerMasses(models, referencePower)},
      .worstCase = {.reference = powerMasses(points, referencePower)},
      .focus = {.modelMeasures = focusPair(models), .pointMeasures = focusPair(points)},
  };
}

} // namespace gaplab
