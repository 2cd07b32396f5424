#include "gaplab/spaces/finite/learning/scenario.hpp"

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

Numbers uniformMasses(std::size_t count) {
  Numbers masses(count, 1 / static_cast<double>(count));
  return masses;
}

/// Masses proportional to 1, 2, 3, …
Numbers risingMasses(std::size_t count) {
  const double total = static_cast<double>(count) * static_cast<double>(count + 1) / 2;
  Numbers masses(count);
  for (std::size_t index = 0; index < count; ++index) {
    masses[index] = static_cast<double>(index + 1) / total;
  }
  return masses;
}

} // namespace

FiniteScenario scenarioWithDefaults(const Table& loss, int n) {
  const std::size_t points = loss.size();
  const std::size_t models = loss.empty() ? 0 : loss.front().size();
  return {
      .points = numberedLabels("point ", points),
      .models = numberedLabels("model ", models),
      .loss = loss,
      .n = n,
      .data = {.p = uniformMasses(points)},
      .algorithm = {.reference = uniformMasses(models)},
      .gibbs = {.reference = uniformMasses(models)},
      .worstCase = {.reference = uniformMasses(points)},
      .focus = {.modelMeasures = {risingMasses(models), uniformMasses(models)},
                .pointMeasures = {risingMasses(points), uniformMasses(points)}},
  };
}

} // namespace gaplab
