#include "gaplab/spaces/finite/learning/dataset.hpp"

#include <algorithm>
#include <utility>

namespace gaplab {

Dataset Dataset::ofSequence(std::vector<int> sequence) {
  Dataset dataset{{}, std::move(sequence)};
  dataset.recount();
  return dataset;
}

void Dataset::recount() {
  histogram.clear();
  for (const int point : sequence) {
    const auto tally = std::ranges::lower_bound(histogram, point, {}, &Tally::point);
    if (tally != histogram.end() && tally->point == point) {
      ++tally->count;
    } else {
      histogram.insert(tally, {point, 1});
    }
  }
}

void Dataset::sortSequence() {
  sequence.clear();
  for (const auto& [point, count] : histogram) {
    sequence.insert(sequence.end(), count, point);
  }
}

std::size_t Dataset::rank(std::size_t pointCount) const {
  std::size_t rank = 0;
  for (const int point : sequence) {
    rank = rank * pointCount + point;
  }
  return rank;
}

std::string Dataset::label(const std::vector<std::string>& points) const {
  constexpr std::size_t longestListed = 32;
  std::string text;
  if (sequence.empty() || sequence.size() > longestListed) {
    for (const auto& [point, count] : histogram) {
      // "5 × x=1 + 1 × x=5" would read as an equation.
      const std::string& name = points[point];
      const bool needsBrackets = name.find('=') != std::string::npos && !name.starts_with('(');
      text += (text.empty() ? "" : " + ") + std::to_string(count) + " × ";
      text += needsBrackets ? "(" + name + ")" : name;
    }
    return text;
  }
  for (const int point : sequence) {
    text += (text.empty() ? "(" : ", ") + points[point];
  }
  return text + ")";
}

} // namespace gaplab
