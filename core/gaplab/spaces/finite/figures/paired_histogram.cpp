#include "gaplab/spaces/finite/figures/paired_histogram.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace gaplab::figures {
namespace {

constexpr int binCount = 4096;
constexpr Bar emptyBin{infinity, -infinity};

void merge(Bar& bin, const Bar& other) {
  bin.from = std::min(bin.from, other.from);
  bin.to = std::max(bin.to, other.to);
  bin.joint += other.joint;
  bin.product += other.product;
}

double middleOf(const Bar& bar) {
  return (bar.from + bar.to) / 2;
}

/// Values that differ by rounding alone are one value. 10⁻⁹ is chosen far above the rounding of a
/// log-ratio, and far below what a figure can show.
bool isOneValue(double from, double to) {
  return to - from <= 1e-9 * std::max(1.0, std::abs(from));
}

std::vector<Bar> occupied(const std::vector<Bar>& bins) {
  std::vector<Bar> bars;
  for (const Bar& bin : bins) {
    if (bin.from > bin.to) {
      continue;
    }
    if (!bars.empty() && isOneValue(bars.back().from, bin.to)) {
      merge(bars.back(), bin);
    } else {
      bars.push_back(bin);
    }
  }
  return bars;
}

std::span<const Bar> withoutTails(std::span<const Bar> bars) {
  constexpr double tailMass = 1e-3; // Chosen as too little to see, at each end.
  const auto massOf = [](const Bar& bar) { return bar.joint + bar.product; };
  for (double dropped = 0; bars.size() > 1 && dropped + massOf(bars.front()) < tailMass;) {
    dropped += massOf(bars.front());
    bars = bars.subspan(1);
  }
  for (double dropped = 0; bars.size() > 1 && dropped + massOf(bars.back()) < tailMass;) {
    dropped += massOf(bars.back());
    bars = bars.first(bars.size() - 1);
  }
  return bars;
}

std::vector<Bar> regrouped(std::span<const Bar> fine, int count) {
  const double from = fine.front().from;
  const double width = (fine.back().to - from) / count;
  if (width == 0) {
    return {fine.front()};
  }
  std::vector<Bar> bars(count);
  for (int index = 0; index < count; ++index) {
    bars[index] = {from + index * width, from + (index + 1) * width};
  }
  for (const Bar& bin : fine) {
    Bar& bar = bars[std::min(count - 1, static_cast<int>((middleOf(bin) - from) / width))];
    bar.joint += bin.joint;
    bar.product += bin.product;
  }
  return bars;
}

} // namespace

PairedHistogram::PairedHistogram() : bins_(binCount, emptyBin) {}

void PairedHistogram::add(double value, double joint, double product) {
  if (std::isnan(origin_)) {
    origin_ = value;
    width_ = 1e-12 * std::max(1.0, std::abs(value)); // Finer than `isOneValue` tells apart.
  }
  while (value < origin_ || value - origin_ >= width_ * binCount) {
    widen(value < origin_);
  }
  const int bin = std::min(binCount - 1, static_cast<int>((value - origin_) / width_));
  merge(bins_[bin], {value, value, joint, product});
}

void PairedHistogram::widen(bool towardsLower) {
  const int shift = towardsLower ? binCount : 0;
  std::vector<Bar> wider(binCount, emptyBin);
  for (int bin = 0; bin < binCount; ++bin) {
    merge(wider[(bin + shift) / 2], bins_[bin]);
  }
  bins_ = std::move(wider);
  origin_ -= shift * width_;
  width_ *= 2;
}

std::vector<Bar> PairedHistogram::bars(int limit) const {
  std::vector<Bar> bars = occupied(bins_);
  const auto isAtom = [](const Bar& bar) { return isOneValue(bar.from, bar.to); };
  if (std::ssize(bars) > limit || !std::ranges::all_of(bars, isAtom)) {
    return regrouped(withoutTails(bars), limit);
  }
  for (Bar& bar : bars) {
    bar.from = bar.to = middleOf(bar);
  }
  return bars;
}

} // namespace gaplab::figures
