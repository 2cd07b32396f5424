#include "gaplab/spaces/finite/population/axis.hpp"

#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab {
namespace {

/// Rounds to a multiple of 10^exponent. Dividing by a whole power of ten gives the very double that
/// the decimal would be read as, which multiplying by 0.1 does not.
double roundAt(double value, double exponent) {
  const double power = std::pow(10.0, std::abs(exponent));
  const double rounded =
      exponent < 0 ? std::round(value * power) / power : std::round(value / power) * power;
  return rounded + 0.0; // Turns −0 into 0.
}

/// The number with the fewest digits that is above `below` and at most `above`.
double roundCut(double below, double above) {
  const double coarsest = std::ceil(std::log10(std::max(std::abs(below), std::abs(above))));
  for (int digits = 0; digits < 15; ++digits) {
    for (const double near : {(below + above) / 2, above}) {
      const double cut = roundAt(near, coarsest - digits);
      if (cut > below && cut <= above) {
        return cut;
      }
    }
  }
  return above;
}

/// A cut between every two different values, but no more than `limit` cuts.
Numbers cutsAtEveryStep(const Numbers& sorted, int limit) {
  Numbers cuts;
  for (std::size_t row = 1; row < sorted.size() && std::ssize(cuts) < limit; ++row) {
    if (sorted[row] != sorted[row - 1]) {
      cuts.push_back(roundCut(sorted[row - 1], sorted[row]));
    }
  }
  return cuts;
}

/// Each group takes its share of the rows that are left, so one very common value costs one group.
Numbers quantileCuts(const Numbers& sorted, int groups) {
  Numbers cuts;
  auto start = sorted.begin();
  for (int left = groups; left > 1 && *start != sorted.back(); --left) {
    const auto ideal = start + (sorted.end() - start) / left;
    // Equal values stay together, so cut at the nearer end of their run that leaves no group empty.
    const auto before = std::lower_bound(start, ideal, *ideal);
    const auto after = std::upper_bound(ideal, sorted.end(), *ideal);
    const bool isAfter =
        before == start || (after != sorted.end() && after - ideal < ideal - before);
    start = isAfter ? after : before;
    cuts.push_back(roundCut(*(start - 1), *start));
  }
  return cuts;
}

Numbers widthCuts(const Numbers& sorted, int groups) {
  const double width = (sorted.back() - sorted.front()) / groups;
  Numbers cuts;
  auto start = sorted.begin();
  for (int step = 1; step < groups; ++step) {
    const double cut = roundToScale(sorted.front() + step * width, width);
    const auto next = std::lower_bound(start, sorted.end(), cut);
    if (next != start && next != sorted.end()) {
      cuts.push_back(cut);
      start = next;
    }
  }
  return cuts;
}

std::string intervalName(const Numbers& cuts, std::size_t group) {
  if (group == cuts.size()) {
    return cuts.empty() ? "any x" : "x ≥ " + valueText(cuts.back());
  }
  const std::string from = group == 0 ? "" : valueText(cuts[group - 1]) + " ≤ ";
  return from + "x < " + valueText(cuts[group]);
}

Axis numericAxis(Numbers sorted, int limit, Binning binning) {
  std::sort(sorted.begin(), sorted.end());
  Axis axis;
  axis.lowest = sorted.front();
  axis.highest = sorted.back();
  axis.cuts = cutsAtEveryStep(sorted, limit);
  axis.isCoarse = std::ssize(axis.cuts) == limit;
  if (axis.isCoarse) {
    axis.cuts = binning == Binning::width ? widthCuts(sorted, limit) : quantileCuts(sorted, limit);
  }
  auto row = sorted.begin();
  for (std::size_t group = 0; group <= axis.cuts.size(); ++group) {
    const auto start = row;
    const double end = group < axis.cuts.size() ? axis.cuts[group] : infinity;
    double excess = 0;
    for (; row != sorted.end() && *row < end; ++row) {
      excess += *row - *start;
    }
    const double mean = *start + excess / static_cast<double>(row - start);
    const double spread = *(row - 1) - *start;
    axis.means.push_back(spread == 0 ? mean : roundToScale(mean, spread));
    axis.names.push_back(axis.isCoarse ? intervalName(axis.cuts, group) : "x = " + valueText(mean));
  }
  return axis;
}

Axis categoricalAxis(const Column& column, int limit) {
  std::vector<int> counts(column.categories.size());
  for (const double category : column.values) {
    ++counts[static_cast<std::size_t>(category)];
  }
  const auto present = std::ssize(counts) - std::ranges::count(counts, 0);
  Axis axis;
  axis.isCoarse = present > limit;
  const int keptCount = axis.isCoarse ? limit - 1 : static_cast<int>(present);
  // Marks the most common categories, one at a time, by overwriting their counts.
  constexpr int kept = -1;
  for (int rank = 0; rank < keptCount; ++rank) {
    *std::ranges::max_element(counts) = kept;
  }
  axis.groupOfCategory.assign(counts.size(), keptCount);
  for (std::size_t category = 0; category < counts.size(); ++category) {
    if (counts[category] == kept) {
      axis.groupOfCategory[category] = axis.size();
      axis.names.push_back(column.categories[category]);
    }
  }
  if (axis.isCoarse) {
    axis.names.push_back(numberText(static_cast<double>(present - keptCount)) + " others");
  }
  return axis;
}

} // namespace

int Axis::groupOf(double value) const {
  if (!groupOfCategory.empty()) {
    return groupOfCategory[static_cast<std::size_t>(value)];
  }
  return static_cast<int>(std::ranges::upper_bound(cuts, value) - cuts.begin());
}

Axis makeAxis(const Column& column, int limit, Binning binning) {
  return column.isNumeric() ? numericAxis(column.values, limit, binning)
                            : categoricalAxis(column, limit);
}

double roundToScale(double value, double scale) {
  const double rounded = roundAt(value, std::floor(std::log10(scale)) - 2);
  return std::isfinite(rounded) ? rounded : value;
}

std::string valueText(double value) {
  return numberText(value, 15);
}

} // namespace gaplab
