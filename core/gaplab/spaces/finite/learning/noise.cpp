// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/learning/noise.hpp"

#include "gaplab/measures/cell_loops.hpp"

#include <cmath>
#include <utility>

namespace gaplab {
namespace {

/// Mixes a law with the uniform one.
class NoiseMixer {
public:
  [[gnu::cold]] NoiseMixer(double noise, Index models)
      : noise_(noise), uniform_(Measure::uniform(models)), law_(uniform_),
        floor_(noise / static_cast<double>(models)), logFloor_(std::log(floor_)) {}

  const Measure& mixInto(const Measure& clean) {
    // Exercises have fewer models, and the last bit of a mass can decide which instance a seed
    // gives.
    if (clean.size() >= 8 && noise_ > 1e-200) {
      mixMasses(clean.mass);
    } else {
      mix(noise_, uniform_, clean, law_);
    }
    return law_;
  }

private:
  /// Works from the masses alone. It is exact as long as the noise is so far above underflow that
  /// it hides any clean mass that has underflowed.
  void mixMasses(const Array& clean) {
    const Index models = clean.size();
    const double floor = floor_;
    const double logFloor = logFloor_;
    const double cleanShare = 1 - noise_;
    const double* cleanMasses = clean.data();
    double* logs = law_.log.data();
    double* masses = law_.mass.data();
    const double greatest = greatestOverCells(models, [&](auto at) {
      const auto mass = floor + cleanShare * at(cleanMasses);
      at.set(masses, mass);
      return mass;
    });
    // Under ERM every mass is the least or the greatest, and the greatest seldom changes.
    if (greatest != std::exchange(greatest_, greatest)) {
      logGreatest_ = std::log(greatest);
    }
    const double logGreatest = logGreatest_;
    const double runnerUp = greatestOverCells(models, [&](auto at) {
      const auto isGreatest = at(masses) == greatest;
      at.set(logs, isGreatest ? logGreatest : logFloor);
      return isGreatest ? floor : at(masses);
    });
    for (Index model = 0; runnerUp > floor && model < models; ++model) {
      if (masses[model] != floor) {
        logs[model] = std::log(masses[model]);
      }
    }
  }

  double noise_;
  Measure uniform_;
  Measure law_;
  /// The mass of a model that only the noise chooses.
  double floor_;
  double logFloor_;
  double greatest_ = 1;
  double logGreatest_ = 0;
};

} // namespace

[[gnu::cold]] Algorithm withNoise(const Algorithm& inner, double noise, Index models) {
  auto train = [trainClean = inner.train, mixer = NoiseMixer(noise, models)](
                   const Dataset& dataset, const Risks& risks) mutable -> const Measure* {
    const Measure* clean = trainClean(dataset, risks);
    return clean != nullptr ? &mixer.mixInto(*clean) : nullptr;
  };
  return {.train = std::move(train),
          .readsHistogram = inner.readsHistogram,
          .chargesEveryModel = true,
          .supportIgnoresCounts = inner.readsHistogram,
          .leastLogMass = std::log(noise) - std::log(models),
          .mayRefuse = inner.mayRefuse};
}

} // namespace gaplab
