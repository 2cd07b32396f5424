#include "gaplab/spaces/finite/search/draw.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gaplab::search {
namespace {

// Chosen so that the rounding of a term stays far below the margin that a counterexample needs. The
// probabilities and step sizes below are choices too: they affect how soon a counterexample is
// found, never whether it is one. Changing any of them changes what a seed finds.
constexpr double largestTemperature = 1000;
constexpr double largestLoss = 100;
constexpr double leastMass = 1e-6;
constexpr double largestMass = 1000;

class CandidateSampler {
public:
  CandidateSampler(Size size, bool allowsOrder, const Assumptions& assumptions, Random& random)
      : size_(size), allowsOrder_(allowsOrder), assumptions_(assumptions), random_(random),
        allowsZeros_(!assumptions.fullSupport && random.chance(0.4)) {}

  Candidate draw() {
    Candidate candidate{scenarioWithDefaults(losses(), size_.n)};
    FiniteScenario& scenario = candidate.scenario;
    scenario.data = data();
    scenario.gibbs = {referenceOnModels(), temperature(), !assumptions_.gibbs && referenceVaries()};
    scenario.worstCase = {probability(size_.points), temperature(), referenceVaries()};
    scenario.focus = focus();
    if (!assumptions_.gibbs && random_.chance(0.8)) {
      scenario.algorithm = algorithm();
      candidate.sharesGibbs = random_.chance(0.3);
    }
    return candidate;
  }

private:
  bool referenceVaries() { return !assumptions_.fixedReferences && random_.chance(0.4); }

  double logUniform(double least, double most) {
    return least * std::pow(most / least, random_.uniform());
  }

  double temperature() {
    const double range = random_.chance(0.8) ? 10 : largestTemperature;
    return logUniform(1 / range, range);
  }

  [[nodiscard]] int datasetCount() const {
    return static_cast<int>(std::lround(std::pow(size_.points, size_.n)));
  }

  Numbers probability(int count) {
    const double spread = std::array{0.0, 1.0, 1.0, 3.0}.at(random_.integer(0, 3));
    const int kept = random_.integer(0, count - 1);
    Numbers masses(count);
    for (int cell = 0; cell < count; ++cell) {
      const bool isZero = allowsZeros_ && cell != kept && random_.chance(0.25);
      masses[cell] = isZero ? 0 : std::exp(std::clamp(spread * random_.normal(), -6.0, 6.0));
    }
    normalise(masses);
    return masses;
  }

  Table probabilities(int rowCount, int count) {
    Table rows(rowCount);
    std::ranges::generate(rows, [&] { return probability(count); });
    return rows;
  }

  Numbers referenceOnModels() {
    Numbers masses = probability(size_.models);
    if (!assumptions_.probabilityQ && random_.chance(0.4)) {
      const double total = logUniform(0.05, 20);
      std::ranges::transform(masses, masses.begin(), [&](double mass) { return total * mass; });
    }
    return masses;
  }

  Table losses() {
    enum Style : std::uint8_t { matching, zeroOne, spread };
    const int style = random_.integer(matching, spread);
    const bool isScaled = !assumptions_.unitLoss && random_.chance(0.7);
    const double scale = isScaled ? logUniform(1, largestLoss) : 1;
    const bool allowsInfinity = !assumptions_.unitLoss && allowsZeros_ && random_.chance(0.2);
    Table table(size_.points, Numbers(size_.models));
    for (int point = 0; point < size_.points; ++point) {
      for (int model = 0; model < size_.models; ++model) {
        const double any = random_.uniform();
        const double mismatch = point % size_.models == model % size_.points ? 0 : 1;
        const double loss = std::array{mismatch, std::round(any), any}.at(style);
        table[point][model] = allowsInfinity && random_.chance(0.2) ? infinity : scale * loss;
      }
    }
    return table;
  }

  DataSpec data() {
    const int points = size_.points;
    switch (assumptions_.iid ? 0 : random_.integer(0, allowsOrder_ ? 3 : 1)) {
    case 0:
      return {.p = probability(points)};
    case 1:
      return {.kind = "mixture", .weights = probability(2), .components = probabilities(2, points)};
    case 2:
      return {.kind = "markov",
              .initial = probability(points),
              .transition = probabilities(points, points)};
    default:
      return {.kind = "table", .p = probability(datasetCount())};
    }
  }

  AlgorithmSpec algorithm() {
    // A table can be any algorithm, so it is listed twice. The last three entries read the order.
    constexpr std::array kinds{"gibbs",    "erm",   "contrarian", "memoriser",
                               "constant", "table", "table",      "online"};
    const int orderedKinds = assumptions_.orderBlind ? 2 : 3;
    const int lastKind = allowsOrder_ ? 4 + orderedKinds : 4;
    AlgorithmSpec spec{.kind = kinds.at(random_.integer(0, lastKind)),
                       .reference = probability(size_.models),
                       .lambda = temperature()};
    if (spec.kind == "constant") {
      spec.p = probability(size_.models);
    } else if (spec.kind == "table") {
      spec.rows = probabilities(datasetCount(), size_.models);
    } else if (spec.kind == "online") {
      spec.discount = random_.uniform();
    } else if (spec.kind != "gibbs" && (!allowsZeros_ || random_.chance(0.3))) {
      spec.noise = logUniform(0.01, 1);
    }
    return spec;
  }

  FocusSpec focus() {
    std::vector<int> dataset(size_.n);
    std::ranges::generate(dataset, [&] { return random_.integer(0, size_.points - 1); });
    return {dataset, random_.integer(0, size_.models - 1), random_.uniform(),
            probabilities(2, size_.models), probabilities(2, size_.points)};
  }

  Size size_;
  bool allowsOrder_;
  const Assumptions& assumptions_;
  Random& random_;
  bool allowsZeros_;
};

} // namespace

Candidate draw(Size size, bool allowsOrder, const Assumptions& assumptions, Random& random) {
  return CandidateSampler(size, allowsOrder, assumptions, random).draw();
}

void nudge(const Field& field, const Assumptions& assumptions, Random& random) {
  double& cell = field.cells[random.integer(0, static_cast<int>(field.cells.size()) - 1)];
  const double range = std::pow(0.03, random.uniform());
  const double step = range * random.normal();
  switch (field.role) {
  case Role::temperature:
    cell = std::clamp(cell * std::exp(2 * step), 1 / largestTemperature, largestTemperature);
    break;
  case Role::share:
    cell = std::clamp(cell + step, 0.0, 1.0);
    break;
  case Role::losses: {
    const double largest = assumptions.unitLoss ? 1 : largestLoss;
    const double from = std::min(cell, largest);
    cell = std::clamp(from + step * std::max(1.0, from), 0.0, largest);
    break;
  }
  default:
    if (!assumptions.fullSupport && random.chance(0.05)) {
      cell = 0;
    } else {
      cell = std::clamp((cell > 0 ? cell : 0.05) * std::exp(3 * step), leastMass, largestMass);
    }
    if (field.role == Role::probability) {
      normalise(field.cells);
    }
  }
}

} // namespace gaplab::search
