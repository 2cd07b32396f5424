#include "spaces/finite/learning/examples.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace gaplab::testing {
namespace {

class Drawer {
public:
  explicit Drawer(Random& random)
      : random_(random), zeroChance_(random.chance(0.4) ? 0.25 : 0),
        infinityChance_(random.chance(0.15) ? 0.2 : 0) {}

  FiniteScenario scenario() {
    points_ = random_.integer(1, 4);
    models_ = random_.integer(1, 5);
    const int n = random_.integer(1, points_ > 2 ? 3 : 5);
    datasets_ = static_cast<int>(std::lround(std::pow(points_, n)));

    FiniteScenario drawn = scenarioWithDefaults(losses(), n);
    drawn.data = data();
    drawn.gibbs = {reference(), temperature(), random_.chance(0.1)};
    drawn.worstCase = {probabilities(points_), temperature(), random_.chance(0.1)};
    drawn.algorithm = algorithm(drawn.gibbs);
    drawn.focus = {.model = random_.integer(0, models_ - 1),
                   .alpha = random_.uniform(),
                   .modelMeasures = rows(2, models_),
                   .pointMeasures = rows(2, points_)};
    for (int position = 0; position < n; ++position) {
      drawn.focus.dataset.push_back(random_.integer(0, points_ - 1));
    }
    return drawn;
  }

private:
  double temperature() { return std::pow(10.0, 8 * random_.uniform() - 4); }

  Numbers probabilities(int count) {
    Numbers masses(count);
    for (double& mass : masses) {
      mass = random_.chance(zeroChance_) ? 0 : std::pow(1 - random_.uniform(), 3);
    }
    masses[random_.integer(0, count - 1)] += 0.1;
    const double total = std::accumulate(masses.begin(), masses.end(), 0.0);
    for (double& mass : masses) {
      mass /= total;
    }
    return masses;
  }

  Table rows(int count, int width) {
    Table table(count);
    for (Numbers& row : table) {
      row = probabilities(width);
    }
    return table;
  }

  Numbers reference() {
    Numbers masses = probabilities(models_);
    const double scale = random_.chance(0.3) ? temperature() : 1;
    for (double& mass : masses) {
      mass *= scale;
    }
    return masses;
  }

  Table losses() {
    const bool hasTies = random_.chance(0.5);
    Table table(points_, Numbers(models_));
    for (Numbers& row : table) {
      for (double& loss : row) {
        loss = hasTies ? random_.integer(0, 3) / 10.0 : 3 * random_.uniform();
        loss = random_.chance(infinityChance_) ? infinity : loss;
      }
    }
    return table;
  }

  DataSpec data() {
    switch (random_.integer(0, 5)) {
    case 0:
      return {.kind = "markov",
              .initial = probabilities(points_),
              .transition = rows(points_, points_)};
    case 1:
      return {.kind = "mixture", .weights = probabilities(2), .components = rows(2, points_)};
    case 2:
      return {.kind = "table", .p = probabilities(datasets_)};
    default:
      return {.kind = "iid", .p = probabilities(points_)};
    }
  }

  AlgorithmSpec algorithm(const GibbsSpec& theorems) {
    constexpr std::array kinds{"gibbs",    "gibbs", "erm",       "contrarian",
                               "constant", "table", "memoriser", "online"};
    const bool isTied = random_.chance(0.5);
    return {.kind = kinds.at(random_.integer(0, kinds.size() - 1)),
            .reference = isTied ? theorems.reference : reference(),
            .lambda = isTied ? theorems.lambda : temperature(),
            .discount = random_.integer(0, 4) / 4.0,
            .p = probabilities(models_),
            .rows = rows(datasets_, models_),
            .noise = random_.chance(0.4) ? random_.uniform() : 0};
  }

  Random& random_;
  double zeroChance_;
  double infinityChance_;
  int points_ = 1;
  int models_ = 1;
  int datasets_ = 1;
};

double powerOfTen(Random& random, double least, double most) {
  return std::pow(10.0, least + (most - least) * random.uniform());
}

void scaleAndShift(Table& loss, Random& random) {
  const auto shifts = [&](std::size_t count) {
    const double size = random.chance(0.4) ? powerOfTen(random, 0, 12) : 0;
    Numbers drawn(count);
    std::ranges::generate(drawn, [&] { return size * random.integer(0, 2) / 2; });
    return drawn;
  };
  const double scale = random.chance(0.5) ? powerOfTen(random, -12, 12) : random.integer(0, 1);
  const double ofAll = random.chance(0.1) ? random.integer(1, 10) : shifts(1).front();
  const Numbers ofPoint = shifts(loss.size());
  const Numbers ofModel = shifts(loss.front().size());
  for (std::size_t point = 0; point < ofPoint.size(); ++point) {
    for (std::size_t model = 0; model < ofModel.size(); ++model) {
      if (double& cell = loss[point][model]; cell < infinity) {
        cell = std::min(1e12, scale * cell + ofAll + ofPoint[point] + ofModel[model]);
      }
    }
  }
}

/// Moves nearly all of the first cell's mass to the last cell.
void makeFirstCellRare(Numbers& masses, Random& random) {
  const double kept = masses.front() * powerOfTen(random, random.chance(0.5) ? -300 : -20, 0);
  masses.back() += masses.front() - kept;
  masses.front() = kept;
}

/// Raises n wherever the datasets are counted by histogram, and now and then to 50,000 cells.
void enlarge(FiniteScenario& scenario, Random& random) {
  const bool isByHistogram = (scenario.data.kind == "iid" || scenario.data.kind == "mixture") &&
                             scenario.algorithm.kind != "table" &&
                             scenario.algorithm.kind != "online";
  if (isByHistogram && scenario.points.size() == 3) {
    const bool isLarge = scenario.models.size() >= 4 && random.chance(0.1);
    scenario.n = isLarge ? 160 : random.integer(10, 30);
    scenario.focus.dataset.clear();
  }
}

} // namespace

FiniteScenario coin() {
  FiniteScenario scenario = scenarioWithDefaults({{0, 1}, {1, 0}}, 1);
  scenario.points = {"heads", "tails"};
  scenario.gibbs.lambda = scenario.algorithm.lambda = 1 / std::log(3.0);
  return scenario;
}

FiniteScenario randomScenario(Random& random) {
  return Drawer(random).scenario();
}

FiniteScenario extremeScenario(Random& random) {
  FiniteScenario scenario = randomScenario(random);
  scaleAndShift(scenario.loss, random);
  enlarge(scenario, random);
  const bool isTied = scenario.algorithm.lambda == scenario.gibbs.lambda;
  scenario.gibbs.lambda = powerOfTen(random, -12, 12);
  scenario.algorithm.lambda = isTied ? scenario.gibbs.lambda : powerOfTen(random, -12, 12);
  scenario.worstCase.beta = powerOfTen(random, -12, 12);
  if (random.chance(0.1)) {
    scenario.gibbs.reference.back() = powerOfTen(random, 0, 300);
  }
  for (Numbers* masses :
       {&scenario.data.p, &scenario.gibbs.reference, &scenario.worstCase.reference}) {
    if (masses->size() > 1 && random.chance(0.2)) {
      makeFirstCellRare(*masses, random);
    }
  }
  return scenario;
}

} // namespace gaplab::testing
