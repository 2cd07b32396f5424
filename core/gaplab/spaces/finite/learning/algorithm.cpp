// Build: for speed, since this runs for every dataset.

// To add an algorithm, write the function that makes it and declare it in `algorithmKinds` below.

#include "gaplab/spaces/finite/learning/algorithm.hpp"

#include "gaplab/measures/cell_loops.hpp"
#include "gaplab/measures/rules.hpp"
#include "gaplab/spaces/finite/learning/histograms.hpp"
#include "gaplab/spaces/finite/learning/noise.hpp"
#include "gaplab/spaces/finite/learning/risk_tilter.hpp"
#include "gaplab/spaces/finite/learning/rules/rule.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

namespace gaplab {
namespace {

struct Context {
  const AlgorithmSpec& spec;
  const CentredLosses& loss;
  Extent models;
  int n;
  const FiniteScenario& scenario;
};

/// Makes `law` uniform on the models whose excess risk ties with `target`.
void splitAmongTies(const Risks& risks, double target, Measure& law) {
  const double slack = std::isinf(target) ? 0 : tieTolerance * (risks.shared + target);
  const Index models = risks.excess.size();
  const double* excess = risks.excess.data();
  ensureSize(law.log, models);
  ensureSize(law.mass, models);
  double* logs = law.log.data();
  double* masses = law.mass.data();
  const double ties = sumOverCells(models, [&](auto at) {
    const auto distance = at(excess) < target ? target - at(excess) : at(excess) - target;
    // Two infinite risks tie too. Their distance is NaN, which is not above the slack.
    const auto tied = distance > slack ? 0.0 : 1.0;
    at.set(masses, tied);
    return tied;
  });
  const double mass = 1 / ties;
  const double logMass = ties == 1 ? 0 : -std::log(ties);
  forEachCell(models, [&](auto at) {
    at.set(logs, at(masses) > 0.0 ? logMass : -infinity);
    at.set(masses, at(masses) * mass);
  });
  law.hasFullSupport = ties == static_cast<double>(models);
}

Measure readGibbsReference(const Context& context) {
  requireTemperature("algorithm.lambda", context.spec.lambda);
  return readMeasure("algorithm.reference", context.spec.reference, context.models);
}

/// The algorithm of a rule that tilts `reference` by an average of the losses.
[[gnu::cold]] Algorithm tiltingRule(decltype(Algorithm::train) train, const Measure& reference,
                                    const Context& context) {
  double leastLog = infinity;
  for (const double log : reference.log) {
    leastLog = std::min(leastLog, log > -infinity ? log : infinity);
  }
  const double lambda = context.spec.lambda;
  return {.train = std::move(train),
          .chargesEveryModel = reference.hasFullSupport,
          .temperature = lambda,
          .leastLogMass =
              leastLog - std::log(reference.massBound) - context.loss.largestExcess() / lambda};
}

[[gnu::cold]] Algorithm gibbs(const Context& context) {
  const Measure reference = readGibbsReference(context);
  const auto tilter =
      std::make_shared<RiskTilter>(context.loss.excess, context.n, context.spec.lambda);
  auto train = [reference, tilter, tilt = Tilt()](const Dataset& dataset,
                                                  const Risks& risks) mutable {
    tilter->setRisks(dataset, risks.excess);
    tilter->apply(reference, tilt);
    return tilt.exists() ? &tilt.measure : nullptr;
  };
  Algorithm algorithm = tiltingRule(std::move(train), reference, context);
  algorithm.supportIgnoresCounts = true;
  if (tilter->isTabulated()) {
    // As a probability measure, the reference cannot make the total overflow.
    Measure prior = reference;
    prior.normalise();
    algorithm.unscaledLaw = [prior = prior.mass, tilter,
                             masses = Array()](const Dataset& dataset) mutable {
      return UnscaledLaw{&masses, tilter->weigh(dataset, prior, masses)};
    };
  }
  return algorithm;
}

[[gnu::cold]] Algorithm erm(const Context& context) {
  auto train = [law = Measure()](const Dataset&, const Risks& risks) mutable {
    splitAmongTies(risks, leastOf(risks.excess), law);
    return &law;
  };
  return {.train = std::move(train), .leastLogMass = -std::log(context.models.count)};
}

/// Picks the worst model on the training data, which makes gen negative.
[[gnu::cold]] Algorithm contrarian(const Context& /*context*/) {
  return {[law = Measure()](const Dataset&, const Risks& risks) mutable {
    splitAmongTies(risks, greatestOf(risks.excess), law);
    return &law;
  }};
}

[[gnu::cold]] Algorithm constant(const Context& context) {
  Measure law = readProbability("algorithm.p", context.spec.p, context.models);
  return {[law = std::move(law)](const Dataset&, const Risks&) { return &law; }};
}

[[gnu::cold]] Algorithm table(const Context& context) {
  const std::size_t points = context.loss.least.size();
  const Extent datasets{std::pow(static_cast<double>(points), context.n), "dataset"};
  auto rows = readProbabilities("algorithm.rows", context.spec.rows, datasets, context.models);
  return {[rows = std::move(rows), points](const Dataset& dataset, const Risks&) {
    return &rows[dataset.rank(points)];
  }};
}

[[gnu::cold]] Algorithm histogramTable(const Context& context) {
  const auto points = static_cast<int>(context.loss.least.size());
  const Extent histograms{histogramCount(points, context.n), "histogram"};
  auto rows = readProbabilities("algorithm.rows", context.spec.rows, histograms, context.models);
  return {[rows = std::move(rows), points, n = context.n](const Dataset& dataset, const Risks&) {
    return &rows[histogramRank(dataset, points, n)];
  }};
}

[[gnu::cold]] Algorithm rule(const Context& context) {
  return makeRule(context.scenario, context.loss);
}

/// Recalls one training point at random, and returns the best model for that point alone.
[[gnu::cold]] Algorithm memoriser(const Context& context) {
  std::vector<Measure> bestFor(context.loss.least.size());
  for (std::size_t point = 0; point < bestFor.size(); ++point) {
    const Risks alone{context.loss.least[point], context.loss.excess[point]};
    splitAmongTies(alone, leastOf(alone.excess), bestFor[point]);
  }
  return {[bestFor = std::move(bestFor), law = Measure()](const Dataset& dataset,
                                                          const Risks& risks) mutable {
    law.mass.setZero(risks.excess.size());
    for (const auto& [point, count] : dataset.histogram) {
      law.mass += count * bestFor[point].mass;
    }
    law.log = law.mass.log();
    law.normalise();
    return &law;
  }};
}

/// Exponential weights that forget: a Gibbs rule on the average loss, in which each point counts
/// `discount` times as much as the next.
[[gnu::cold]] Algorithm online(const Context& context) {
  const double discount = context.spec.discount;
  requireShare("algorithm.discount", discount);
  if (discount == 1 || context.loss.least.size() == 1) {
    Algorithm plain = gibbs(context);
    plain.readsHistogram = true;
    return plain;
  }
  const Measure reference = readGibbsReference(context);
  auto train = [reference, &loss = context.loss.excess, discount,
                tilter = Tilter(context.spec.lambda), tilt = Tilt(),
                recent = Array()](const Dataset& dataset, const Risks&) mutable {
    double totalWeight = 0;
    for (const int point : dataset.sequence) {
      if (totalWeight == 0 || discount == 0) {
        recent = loss[point];
      } else {
        recent = discount * recent + loss[point];
      }
      totalWeight = discount * totalWeight + 1;
    }
    recent /= totalWeight;
    tilter.setCost(recent);
    tilter.apply(reference, tilt);
    return tilt.exists() ? &tilt.measure : nullptr;
  };
  return tiltingRule(std::move(train), reference, context);
}

constexpr std::array onlineFields{ownReference, ownLambda,
                                  AlgorithmField{.name = "discount",
                                                 .shape = FieldShape::share,
                                                 .label = "the weight of a point against the next",
                                                 .title = "Weight of a point, against the next",
                                                 .start = 0.5}};
constexpr std::array constantFields{AlgorithmField{.name = "p",
                                                   .shape = FieldShape::modelLaw,
                                                   .label = "the law of the output",
                                                   .title = "Law of the output"}};
constexpr std::array tableFields{AlgorithmField{.name = "rows",
                                                .shape = FieldShape::lawByDataset,
                                                .label = "the law of the output",
                                                .title = "Law of the output"}};
constexpr std::array histogramFields{AlgorithmField{.name = "rows",
                                                    .shape = FieldShape::lawByHistogram,
                                                    .label = "the law of the output",
                                                    .title = "Law of the output"}};
// A rule states exactly one of the two.
constexpr std::array ruleFields{AlgorithmField{.name = "logWeight",
                                               .shape = FieldShape::formula,
                                               .label = "the rule",
                                               .title = "Logarithm of a model's weight",
                                               .isOptional = true},
                                AlgorithmField{.name = "minimise",
                                               .shape = FieldShape::formula,
                                               .label = "the rule",
                                               .title = "What is minimised",
                                               .isOptional = true}};

struct AlgorithmKind {
  Algorithm (*make)(const Context&);
  AlgorithmOutline outline;
};

constexpr auto algorithmKinds = std::to_array<AlgorithmKind>({
    {gibbs,
     {.kind = "gibbs",
      .title = "Gibbs: favours low risk",
      .description = gibbsDescription,
      .fields = gibbsFields,
      .hasTemperature = true}},
    {erm,
     {.kind = "erm",
      .title = "ERM: picks the lowest risk",
      .description =
          "The algorithm outputs a model of least empirical risk, and splits ties evenly.",
      .isDeterministic = true}},
    {memoriser,
     {.kind = "memoriser",
      .title = "memoriser: fits one point",
      .description = "The algorithm recalls one training point at random, and outputs the best "
                     "model for that point."}},
    {online,
     {.kind = "online",
      .title = "online: forgets early points",
      .description = "The algorithm is the Gibbs rule with reference {reference} and temperature "
                     "{lambda}, on an average loss in which each point counts {discount} times as "
                     "much as the next.",
      .fields = onlineFields,
      .ignoresOrder = false,
      .hasTemperature = true}},
    {contrarian,
     {.kind = "contrarian",
      .title = "contrarian: picks the highest risk",
      .description =
          "The algorithm outputs a model of greatest empirical risk, and splits ties evenly.",
      .isDeterministic = true}},
    {constant,
     {.kind = "constant",
      .title = "constant: ignores the data",
      .description = "The algorithm ignores its data.",
      .fields = constantFields}},
    {table,
     {.kind = "table",
      .title = "a table, dataset by dataset",
      .fields = tableFields,
      .ignoresOrder = false,
      .isTiedToN = true}},
    {histogramTable,
     {.kind = "histograms",
      .title = "a table, histogram by histogram",
      .fields = histogramFields,
      .isTiedToN = true}},
    {rule, {.kind = "rule", .title = "a formula of your own", .fields = ruleFields}},
});

[[gnu::cold]] const AlgorithmKind& kindOf(const AlgorithmSpec& spec) {
  for (const AlgorithmKind& kind : algorithmKinds) {
    if (kind.outline.kind == spec.kind) {
      return kind;
    }
  }
  throw InputError("algorithm.kind",
                   "is " + inQuotes(spec.kind) + ", which is no kind of algorithm");
}

} // namespace

[[gnu::cold]] std::vector<AlgorithmOutline> finiteAlgorithms() {
  std::vector<AlgorithmOutline> outlines(algorithmKinds.size());
  std::ranges::transform(algorithmKinds, outlines.begin(), &AlgorithmKind::outline);
  return outlines;
}

const AlgorithmOutline& outlineOf(const AlgorithmSpec& spec) {
  return kindOf(spec).outline;
}

[[gnu::cold]] Algorithm makeAlgorithm(const FiniteScenario& scenario, const CentredLosses& loss) {
  const AlgorithmSpec& spec = scenario.algorithm;
  const Index models = loss.excess.front().size();
  requireShare("algorithm.noise", spec.noise);
  const auto& [make, outline] = kindOf(spec);
  Algorithm algorithm =
      make({spec, loss, {static_cast<double>(models), "model"}, scenario.n, scenario});
  algorithm.readsHistogram = algorithm.readsHistogram || outline.ignoresOrder;
  return spec.noise > 0 ? withNoise(algorithm, spec.noise, models) : algorithm;
}

} // namespace gaplab
