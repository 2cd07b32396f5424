#include "gaplab/spaces/finite/learning/rules/rule.hpp"

#include "gaplab/measures/rules.hpp"
#include "gaplab/spaces/finite/learning/limits.hpp"
#include "gaplab/spaces/finite/learning/rules/compiled_formula.hpp"
#include "gaplab/spaces/finite/learning/rules/value_range.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gaplab {
namespace {

std::string givesText(double value) {
  return "gives " + (std::isnan(value) ? "NaN (an undefined number)" : numberText(value));
}

/// Writes a formula's value with an entry for each model.
void spreadOverModels(const Array& value, Index models, Array& spread) {
  spread.resize(models);
  if (value.size() == models) {
    std::copy_n(value.data(), models, spread.data());
  } else {
    std::fill_n(spread.data(), models, value[0]);
  }
}

/// Turns a rule's values on each dataset into a law on the models.
class RuleTrainer {
public:
  RuleTrainer(CompiledFormula formula, std::string path, const FiniteScenario& scenario)
      : formula_(std::move(formula)), path_(std::move(path)), points_(scenario.points),
        models_(scenario.models), minimises_(scenario.algorithm.minimises) {}

  const Measure* operator()(const Dataset& dataset, const Risks& risks) {
    spreadOverModels(formula_.atDataset(dataset, risks), risks.excess.size(), law_.log);
    // One sum finds out whether any value is undefined or +∞.
    if (!(law_.log.sum() < infinity)) {
      refuseBadValue(dataset);
    }
    if (minimises_) {
      keepMinimisers();
    }
    if (law_.normalise() == -infinity) {
      throw InputError(path_, "gives no weight to any model for the dataset " +
                                  dataset.label(points_) + ": it is -inf for " +
                                  inQuotes(models_.front()) + " and for every other model");
    }
    return &law_;
  }

private:
  void refuseBadValue(const Dataset& dataset) const {
    for (Index model = 0; model < law_.size(); ++model) {
      const double value = law_.log[model];
      if (std::isnan(value) || (value == infinity && !minimises_)) {
        throw InputError(path_, givesText(value) + " for the dataset " + dataset.label(points_) +
                                    " and the model " + inQuotes(models_[model]) +
                                    (minimises_ ? ", but must be a number"
                                                : ", but must be a finite number, or -inf"));
      }
    }
  }

  void keepMinimisers() {
    const double least = law_.log.minCoeff();
    const double slack = std::isinf(least) ? 0 : tieTolerance * std::abs(least);
    for (double& value : law_.log) {
      value = value <= least + slack ? 0 : -infinity;
    }
  }

  CompiledFormula formula_;
  std::string path_;
  std::vector<std::string> points_;
  std::vector<std::string> models_;
  bool minimises_;
  Measure law_;
};

} // namespace

Table tabulateLoss(const FormulaSpec& formula, const std::vector<std::string>& points,
                   const std::vector<std::string>& models) {
  limits::requireTableSize(static_cast<double>(points.size()), static_cast<double>(models.size()));
  const FormulaSetting setting{"loss.formula", std::ssize(points), std::ssize(models)};
  CompiledFormula compiled = compileFormula(formula, setting);
  Table table(points.size());
  Array losses;
  for (int point = 0; point < setting.points; ++point) {
    spreadOverModels(compiled.atPoint(point), setting.models, losses);
    for (Index model = 0; model < setting.models; ++model) {
      if (!isValidLoss(losses[model])) {
        throw InputError(setting.path, givesText(losses[model]) + " for the point " +
                                           inQuotes(points[point]) + " and the model " +
                                           inQuotes(models[model]) +
                                           ", but a loss must be from 0 to 1e12, or inf");
      }
      // Adding 0 turns the −0 of −ln(1) into 0.
      table[point].push_back(losses[model] + 0.0);
    }
  }
  return table;
}

Algorithm makeRule(const FiniteScenario& scenario, const CentredLosses& loss) {
  const bool minimises = scenario.algorithm.minimises;
  const FormulaSetting setting{minimises ? "algorithm.minimise" : "algorithm.logWeight",
                               std::ssize(loss.excess), loss.excess.front().size(), scenario.n,
                               &loss};
  CompiledFormula formula = compileFormula(scenario.algorithm.rule, setting);
  if (formula.readsPoint) {
    throw InputError(setting.path, "uses a point's value outside sum(…) and mean(…)");
  }

  ValueRange losses;
  for (const Numbers& row : scenario.loss) {
    for (const double value : row) {
      losses.include(value);
    }
  }
  const ValueRange range = rangeOf(formula, scenario.n, losses);
  Algorithm algorithm{.train = RuleTrainer(std::move(formula), setting.path, scenario),
                      .mayRefuse = !range.isFinite()};
  // The logarithms of a built-in Gibbs rule stay within 10²⁴, which the sums rely on.
  constexpr double widestLogarithms = 1e24;
  const double width = range.high - range.low;
  if (!minimises && width <= widestLogarithms) {
    algorithm.chargesEveryModel = true;
    algorithm.leastLogMass = -width - std::log(setting.models);
    // The λ of a Gibbs rule whose logarithms spread as widely.
    const double temperature = (losses.high - losses.low) / width;
    if (temperature > 0) {
      algorithm.temperature = temperature;
    }
  }
  return algorithm;
}

} // namespace gaplab
