#include "gaplab/spaces/finite/population/population.hpp"

#include "gaplab/spaces/finite/learning/limits.hpp"
#include "gaplab/spaces/finite/sums/dataset_stream.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <utility>

namespace gaplab {
namespace {

/// The index of `word` in `choices`, ignoring case. Also corrects the case of `word`.
int choose(const char* path, std::string& word, std::initializer_list<const char*> choices) {
  std::string listed;
  int index = 0;
  for (const char* choice : choices) {
    if (equalIgnoringCase(word, choice)) {
      word = choice;
      return index;
    }
    listed += (index++ == 0 ? "" : ", ") + std::string(choice);
  }
  throw InputError(path, "is " + inQuotes(word) + ", but must be one of " + listed);
}

void requireCount(const char* path, int count, int most) {
  if (count != 0 && (count < 2 || count > most)) {
    throw InputError(path,
                     "is " + numberText(count) + ", but must be from 2 to " + numberText(most));
  }
}

/// Numbers are limited to ±10¹⁰⁰ so that their squares and sums cannot overflow.
void requireColumn(const char* path, const Column& column, std::size_t rows) {
  if (rows == 0 || column.values.size() != rows) {
    throw InputError(path, "must have a value for each row, and at least one row");
  }
  const auto categories = static_cast<double>(column.categories.size());
  for (const double value : column.values) {
    const bool isValid =
        column.isNumeric() ? std::abs(value) <= 1e100 : value >= 0 && value < categories;
    if (!isValid) {
      throw InputError(path, "has the value " + numberText(value) + ", but needs " +
                                 (column.isNumeric() ? "numbers within ±1e100"
                                                     : "the indices of its categories"));
    }
  }
}

void chooseLevels(const Column& label, Binning binning, Population& population) {
  Recipe& recipe = population.recipe;
  if (recipe.levels == 0) {
    recipe.levels = label.isNumeric() ? 4 : 5;
  }
  Axis& axis = population.label;
  axis = makeAxis(label, recipe.levels, binning);
  if (axis.size() == 1) {
    throw InputError("y", "is " + inQuotes(label.name) +
                              ", which is the same in every row, so there is nothing to learn");
  }
  for (std::size_t level = 0; level < axis.means.size(); ++level) {
    axis.names[level] = valueText(axis.means[level]);
  }
  if (recipe.loss.empty()) {
    const bool isQuantity = label.isNumeric() && (axis.isCoarse || axis.size() > 2);
    recipe.loss = isQuantity ? "squared" : "zero-one";
  }
  choose("loss", recipe.loss, {"zero-one", "absolute", "squared"});
  if (recipe.loss != "zero-one" && !label.isNumeric()) {
    throw InputError("loss", "is " + recipe.loss + ", which needs numbers, but " +
                                 inQuotes(label.name) + " has categories. Use the zero-one loss");
  }
}

void chooseAnswers(Family family, Population& population) {
  Recipe& recipe = population.recipe;
  const Axis& label = population.label;
  if (recipe.loss == "zero-one" && recipe.grid != 0) {
    throw InputError("grid", "needs the absolute or the squared loss: under the zero-one loss, "
                             "models answer with the label's own levels");
  }
  if (recipe.loss != "zero-one" && recipe.grid == 0 && family == Family::constants) {
    recipe.grid = 11;
  }
  if (recipe.grid == 0) {
    population.answerNames = label.names;
    population.answerValues = label.means;
    return;
  }
  const double step = (label.means.back() - label.means.front()) / (recipe.grid - 1);
  for (int index = 0; index < recipe.grid; ++index) {
    const double value = roundToScale(label.means.front() + index * step, step);
    population.answerValues.push_back(value);
    population.answerNames.push_back(valueText(value));
  }
}

/// Chosen so that the bins can be read in a figure, and the models summed over at once.
int defaultBins(Family family, int answers, bool isNumeric) {
  const double mostModels = isNumeric ? 256 : 1024;
  int bins = isNumeric ? 4 : 8;
  while (bins > 2 && familySize(family, bins, answers) > mostModels) {
    --bins;
  }
  return bins;
}

void countPoints(const Column& feature, const Column& label, Population& population) {
  const int levels = population.label.size();
  std::vector<int> counts(population.feature.size() * levels);
  for (std::size_t row = 0; row < label.values.size(); ++row) {
    const int bin = population.feature.groupOf(feature.values[row]);
    ++counts[bin * levels + population.label.groupOf(label.values[row])];
  }
  const char* numericSeparator = population.label.isCoarse ? ": y ≈ " : ": y = ";
  const char* separator = label.isNumeric() ? numericSeparator : ": ";
  for (int cell = 0; cell < std::ssize(counts); ++cell) {
    const int bin = cell / levels;
    const int level = cell % levels;
    if (counts[cell] > 0) {
      const auto name = population.feature.names[bin] + separator + population.label.names[level];
      population.points.push_back({name, bin, level, counts[cell]});
    }
  }
}

void requireFamilySize(Family family, const Population& population) {
  const auto answers = static_cast<int>(population.answerNames.size());
  const double models = familySize(family, population.feature.size(), answers);
  const auto points = static_cast<double>(population.points.size());
  const double most = std::min(limits::models, std::floor(limits::lossCells / points));
  if (models > most) {
    throw InputError("family", "is " + population.recipe.family + ", which has " +
                                   numberText(models) + " models for " +
                                   numberText(population.feature.size()) + " bins and " +
                                   numberText(answers) + " answers, but the limit is " +
                                   numberText(most) + ". Use fewer bins or answers");
  }
}

/// Labels are rescaled only if their squared range would leave 10⁻⁶ to 10¹⁰, which is chosen well
/// inside the 10⁻¹² to 10¹² that temperatures may take.
double unitOfError(double range) {
  const bool isModerate = range >= 1e-3 && range <= 1e5;
  return isModerate ? 1 : std::pow(10.0, std::floor(std::log10(range)));
}

double lossOf(const Population& population, int level, int answer) {
  if (population.recipe.loss == "zero-one") {
    return level == answer ? 0 : 1;
  }
  const double error =
      (population.label.means[level] - population.answerValues[answer]) / population.unit;
  return population.recipe.loss == "absolute" ? std::abs(error) : error * error;
}

void fillLosses(Population& population) {
  if (population.recipe.loss != "zero-one") {
    population.unit = unitOfError(population.label.means.back() - population.label.means.front());
  }
  double largest = 0;
  for (const PopulationPoint& point : population.points) {
    Numbers& losses = population.loss.emplace_back();
    for (const Predictor& model : population.models) {
      losses.push_back(lossOf(population, point.level, model.answers[point.bin]));
      largest = std::max(largest, losses.back());
    }
  }
  // β is the largest loss to one digit. λ is chosen smaller, so that Gibbs clearly favours good
  // models, and more so for squared errors, most of which are far below the largest.
  const double power = std::pow(10.0, std::floor(std::log10(largest)));
  population.beta = std::round(largest / power) * power;
  population.lambda = population.beta / (population.recipe.loss == "squared" ? 50 : 10);
}

void chooseSampleSize(Population& population) {
  constexpr double instantCells = 2e5; // Chosen so that exact sums keep up with a slider.
  constexpr int largestDefault = 20;
  const auto cellsAt = [&](int n) {
    const auto points = static_cast<double>(population.points.size());
    return rowCount(Enumeration::histograms, points, n) *
           static_cast<double>(population.models.size());
  };
  int& n = population.recipe.n;
  if (n == 0) {
    n = 1;
    while (n < largestDefault && cellsAt(n + 1) <= instantCells) {
      ++n;
    }
  }
  population.isExact = n <= limits::exactSamples && cellsAt(n) <= limits::exactCells;
}

} // namespace

Population makePopulation(const Column& feature, const Column& label, Recipe given) {
  requireColumn("x", feature, label.values.size());
  requireColumn("y", label, label.values.size());
  requireCount("bins", given.bins, 50);
  requireCount("levels", given.levels, 20);
  requireCount("grid", given.grid, 1000);

  Population population;
  Recipe& recipe = population.recipe = std::move(given);
  if (recipe.binning.empty()) {
    recipe.binning = "quantile";
  }
  if (recipe.family.empty()) {
    recipe.family = feature.isNumeric() ? "thresholds" : "lookup";
  }
  const auto binning =
      static_cast<Binning>(choose("binning", recipe.binning, {"quantile", "width"}));
  const auto family =
      static_cast<Family>(choose("family", recipe.family, {"thresholds", "lookup", "constants"}));
  if (family == Family::thresholds && !feature.isNumeric()) {
    throw InputError("family", "is thresholds, which needs numbers, but " + inQuotes(feature.name) +
                                   " has categories. Use lookup tables");
  }

  chooseLevels(label, binning, population);
  chooseAnswers(family, population);
  if (recipe.bins == 0) {
    const auto answers = static_cast<int>(population.answerNames.size());
    recipe.bins = defaultBins(family, answers, feature.isNumeric());
  }
  population.feature = makeAxis(feature, recipe.bins, binning);
  countPoints(feature, label, population);
  requireFamilySize(family, population);
  population.models = makeFamily(family, population.feature, population.answerNames);
  fillLosses(population);
  chooseSampleSize(population);
  return population;
}

} // namespace gaplab
