#pragma once

#include "gaplab/spaces/finite/population/families.hpp"

namespace gaplab {

/// How two columns become a learning problem. An empty word or a count of 0 asks for the default.
struct Recipe {
  /// `thresholds`, `lookup` or `constants`.
  std::string family{};
  /// `zero-one`, `absolute` or `squared`.
  std::string loss{};
  /// `quantile` or `width`.
  std::string binning{};
  /// The most groups of the feature, and of the label.
  int bins = 0;
  int levels = 0;
  /// How many evenly spaced answers the models choose from. By default they answer with the
  /// label's levels, and constants with a grid of 11.
  int grid = 0;
  int n = 0;
};

/// The rows that share a group of the feature and a level of the label: one point of the scenario.
struct PopulationPoint {
  std::string name;
  int bin = 0;
  int level = 0;
  int rows = 0;
};

struct Population {
  /// With its defaults filled in, which are chosen to keep exact sums quick.
  Recipe recipe;
  Axis feature;
  Axis label;
  /// What a model can answer. The values are those of numeric answers, and otherwise empty.
  std::vector<std::string> answerNames;
  Numbers answerValues;
  std::vector<PopulationPoint> points;
  std::vector<Predictor> models;
  /// Points × models.
  Table loss;
  /// The amount of the label that counts as an error of 1: a power of ten, and 1 where it can be.
  double unit = 1;
  /// Temperatures in proportion to the losses.
  double lambda = 1;
  double beta = 1;
  /// Whether `recipe.n` is within the limits of exact summation.
  bool isExact = true;
};

/// The rows of two equally long columns as a population, with a family of models and their losses.
Population makePopulation(const Column& feature, const Column& label, Recipe given);

} // namespace gaplab
