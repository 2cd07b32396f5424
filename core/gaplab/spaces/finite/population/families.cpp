#include "gaplab/spaces/finite/population/families.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab {
namespace {

using Names = std::vector<std::string>;

std::vector<Predictor> constants(const Axis& feature, const Names& answers) {
  std::vector<Predictor> family;
  family.reserve(answers.size());
  for (int answer = 0; answer < std::ssize(answers); ++answer) {
    family.push_back({"always " + answers[answer], std::vector<int>(feature.size(), answer)});
  }
  return family;
}

std::vector<Predictor> thresholds(const Axis& feature, const Names& answers) {
  std::vector<Predictor> family = constants(feature, answers);
  for (int below = 0; below < std::ssize(answers); ++below) {
    for (int above = 0; above < std::ssize(answers); ++above) {
      for (int cut = 0; cut < std::ssize(feature.cuts) && above != below; ++cut) {
        Predictor rule{answers[below] + " if x < " + valueText(feature.cuts[cut]) + ", else " +
                           answers[above],
                       std::vector<int>(feature.size(), above)};
        std::fill_n(rule.answers.begin(), cut + 1, below);
        family.push_back(rule);
      }
    }
  }
  return family;
}

std::vector<Predictor> lookupTables(const Axis& feature, const Names& answers) {
  std::vector<Predictor> family(1);
  for (int group = 0; group < feature.size(); ++group) {
    std::vector<Predictor> longer;
    for (const Predictor& start : family) {
      for (int answer = 0; answer < std::ssize(answers); ++answer) {
        Predictor table = start;
        table.name += (group == 0 ? "" : " / ") + answers[answer];
        table.answers.push_back(answer);
        longer.push_back(table);
      }
    }
    family.swap(longer);
  }
  return family;
}

} // namespace

double familySize(Family family, int groups, int answers) {
  switch (family) {
  case Family::thresholds:
    return answers + (groups - 1.0) * answers * (answers - 1);
  case Family::lookup:
    return std::pow(answers, groups);
  default:
    return answers;
  }
}

std::vector<Predictor> makeFamily(Family family, const Axis& feature, const Names& answers) {
  switch (family) {
  case Family::thresholds:
    return thresholds(feature, answers);
  case Family::lookup:
    return lookupTables(feature, answers);
  default:
    return constants(feature, answers);
  }
}

} // namespace gaplab
