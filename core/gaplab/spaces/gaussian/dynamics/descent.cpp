#include "gaplab/spaces/gaussian/dynamics/descent.hpp"

#include "gaplab/spaces/gaussian/dynamics/theory.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gaplab {
namespace {

constexpr int binCount = 64;
constexpr int shownIterates = 240;

void requireRange(double value, const char* path, double least, double most) {
  if (std::isnan(value) || value < least || value > most) {
    throw InputError(path, "is " + numberText(value) + ", but must lie between " +
                               numberText(least) + " and " + numberText(most));
  }
}

void requireCount(double value, const char* path, double least, double most) {
  requireRange(value, path, least, most);
  if (value != std::floor(value)) {
    throw InputError(path, "is " + numberText(value) + ", but must be a whole number");
  }
}

void requireEither(const std::string& value, const char* path, const char* one, const char* other) {
  if (value != one && value != other) {
    throw InputError(path, "is " + inQuotes(value) + ", but must be " + one + " or " + other);
  }
}

DescentSettings validated(DescentSettings settings) {
  requireEither(settings.method, "method", "langevin", "sgd");
  requireEither(settings.data, "data", "gaussian", "signs");
  requireCount(settings.n, "n", 1, 1000);
  // From η = 1 on, every step overshoots by as much as it corrects, or more.
  requireRange(settings.rate, "rate", 0.001, 0.999);
  requireRange(settings.lambda, "lambda", 1e-6, 1e6);
  requireCount(settings.batch, "batch", 1, 1000);
  requireRange(settings.start, "start", -1000, 1000);
  requireCount(settings.steps, "steps", 1, 1000);
  requireCount(settings.runs, "runs", 100, 1e6);
  requireCount(settings.seed, "seed", 0, 4294967295.0);
  return settings;
}

} // namespace

Descent::Sample::Sample(Numbers given) : points(std::move(given)) {
  const auto n = static_cast<double>(points.size());
  for (const double point : points) {
    mean += point / n;
  }
  for (const double point : points) {
    scatter += (point - mean) * (point - mean) / n;
  }
}

Descent::Descent(DescentSettings settings)
    : settings_(validated(std::move(settings))),
      random_(static_cast<std::uint64_t>(settings_.seed)), shown_(shownSample()),
      tallies_(static_cast<std::size_t>(settings_.steps) + 1) {
  record_.dataset = shown_.points;
  record_.sampleMean = shown_.mean;
  record_.gibbsVariance = settings_.lambda / 2;
  record_.limitVariance = limitVariance(settings_, shown_.scatter);
  // A power of two keeps the axis still while a setting moves, and puts ±1 on the edge of a bin.
  const double needed = std::max({2.0, 1.1 * std::abs(settings_.start),
                                  std::abs(shown_.mean) + 3 * std::sqrt(record_.limitVariance)});
  record_.to = std::exp2(std::ceil(std::log2(needed)));
  record_.from = -record_.to;
  record_.frames.assign(tallies_.size(), {.density = Numbers(binCount)});
}

Descent::Sample Descent::drawSample() {
  Numbers points(static_cast<std::size_t>(settings_.n));
  const bool isGaussian = settings_.data == "gaussian";
  for (double& point : points) {
    point = isGaussian ? random_.normal() : 2 * random_.integer(0, 1) - 1;
  }
  return Sample(std::move(points));
}

/// Signs alternate, so that the cloud shows the balanced dataset whatever the seed.
Descent::Sample Descent::shownSample() {
  if (settings_.data == "gaussian") {
    return drawSample();
  }
  Numbers points(static_cast<std::size_t>(settings_.n), 1);
  for (std::size_t index = 1; index < points.size(); index += 2) {
    points[index] = -1;
  }
  return Sample(std::move(points));
}

double Descent::stepFrom(double model, const Sample& sample) {
  const double rate = settings_.rate;
  if (settings_.method == "langevin") {
    const double gradient = 2 * (model - sample.mean);
    return model - rate * gradient + std::sqrt(2 * rate * settings_.lambda) * random_.normal();
  }
  double gradient = 0;
  for (int drawn = 0; drawn < settings_.batch; ++drawn) {
    const double point = sample.points[random_.integer(0, static_cast<int>(settings_.n) - 1)];
    gradient += 2 * (model - point) / settings_.batch;
  }
  return model - rate * gradient;
}

void Descent::runOnce() {
  const Sample own = drawSample();
  double measured = settings_.start;
  double shown = settings_.start;
  const double binWidth = (record_.to - record_.from) / binCount;
  for (std::size_t step = 0; step < tallies_.size(); ++step) {
    Tally& tally = tallies_[step];
    DescentFrame& frame = record_.frames[step];

    const double populationRisk = measured * measured + 1;
    const double empiricalRisk = (measured - own.mean) * (measured - own.mean) + own.scatter;
    const double gap = populationRisk - empiricalRisk;
    tally.gaps += gap;
    tally.squaredGaps += gap * gap;

    // Moments about a point near the mean lose no digits.
    const double deviation =
        shown - expectedIterate(settings_, static_cast<double>(step), shown_.mean);
    double power = 1;
    for (double& total : tally.powers) {
      power *= deviation;
      total += power;
    }
    if (const double bin = std::floor((shown - record_.from) / binWidth);
        bin >= 0 && bin < binCount) {
      frame.density[static_cast<std::size_t>(bin)] += 1 / (settings_.runs * binWidth);
    }
    if (finishedRuns_ < shownIterates) {
      frame.iterates.push_back(shown);
    }

    measured = stepFrom(measured, own);
    shown = stepFrom(shown, shown_);
  }
  ++finishedRuns_;
}

void Descent::finishFrame(std::size_t step) {
  constexpr double normalQuantile = 1.959963984540054;
  const double runs = settings_.runs;
  const Tally& tally = tallies_[step];
  DescentFrame& frame = record_.frames[step];

  frame.gen = tally.gaps / runs;
  const double gapVariance = (tally.squaredGaps - runs * frame.gen * frame.gen) / (runs - 1);
  const double halfWidth = normalQuantile * std::sqrt(std::max(0.0, gapVariance) / runs);
  frame.genLow = frame.gen - halfWidth;
  frame.genHigh = frame.gen + halfWidth;

  const double shift = tally.powers[0] / runs;
  const double second = tally.powers[1] / runs;
  const double fourth = tally.powers[3] / runs - 4 * shift * tally.powers[2] / runs +
                        6 * shift * shift * second - 3 * shift * shift * shift * shift;
  frame.mean = expectedIterate(settings_, static_cast<double>(step), shown_.mean) + shift;
  frame.variance = std::max(0.0, second - shift * shift);
  constexpr double rounding = 1e-20;
  if (frame.variance > rounding) {
    frame.kurtosis = fourth / (frame.variance * frame.variance);
  }

  const DescentTheory theory = theoryAt(settings_, static_cast<double>(step));
  frame.exactGen = theory.gen;
  frame.information = theory.information;
}

bool Descent::advance() {
  constexpr double drawsInBlock = 20000;
  const double drawsInRun = settings_.n + 2 * settings_.steps * settings_.batch;
  if (finishedRuns_ < settings_.runs) {
    const int block = static_cast<int>(std::ceil(drawsInBlock / drawsInRun));
    for (int run = 0; run < block && finishedRuns_ < settings_.runs; ++run) {
      runOnce();
    }
  } else if (finishedFrames_ < tallies_.size()) {
    finishFrame(finishedFrames_++);
  }
  return finishedFrames_ == tallies_.size();
}

double Descent::progress() const {
  const auto done = static_cast<double>(finishedRuns_ + finishedFrames_);
  return done / (settings_.runs + static_cast<double>(tallies_.size()));
}

} // namespace gaplab
