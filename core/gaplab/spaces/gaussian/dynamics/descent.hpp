#pragma once

#include "gaplab/support/job.hpp"
#include "gaplab/support/numbers.hpp"
#include "gaplab/support/random.hpp"

#include <string>

namespace gaplab {

/// Noisy gradient descent on the line, with the loss (x − θ)² and points of mean 0 and variance 1.
struct DescentSettings {
  /// `langevin`: θ ← θ − η∇L + √(2ηλ) ξ. `sgd`: θ ← θ − η∇L of a batch drawn with replacement.
  std::string method = "langevin";
  /// `gaussian`, or `signs` for ±1 with equal chances.
  std::string data = "gaussian";
  double n = 4;
  /// η.
  double rate = 0.25;
  double lambda = 1;
  double batch = 1;
  double start = 2;
  double steps = 30;
  double runs = 4000;
  double seed = 1;
};

/// The state of the runs after some number of steps.
struct DescentFrame {
  /// Measured on runs that each drew their own dataset, with a 95% confidence interval.
  double gen = 0;
  double genLow = 0;
  double genHigh = 0;
  double exactGen = 0;
  /// λ(I + L) of Langevin dynamics. Undefined for SGD.
  double information = undefined;

  /// Of the runs that share one dataset: a histogram, some of the iterates, and their moments.
  Numbers density{};
  Numbers iterates{};
  double mean = 0;
  double variance = 0;
  /// 3 for every Gaussian law, and 1.8 for a uniform one.
  double kurtosis = undefined;
};

struct DescentRecord {
  /// The dataset that the cloud of iterates is trained on, and its mean.
  Numbers dataset;
  double sampleMean = 0;
  /// The variance of the Gibbs measure with Lebesgue reference at λ, and the cloud's in the limit.
  double gibbsVariance = 0;
  double limitVariance = 0;
  /// The ends of every histogram.
  double from = 0;
  double to = 0;
  /// One for the start, and one for each step.
  std::vector<DescentFrame> frames;
};

/// Runs the dynamics many times over, from a seed.
class Descent : public Job {
public:
  /// Throws an `InputError` for bad settings.
  explicit Descent(DescentSettings settings);

  bool advance() override;
  [[nodiscard]] double progress() const override;

  /// Complete once `advance` has returned true.
  [[nodiscard]] DescentRecord record() const { return record_; }

private:
  struct Sample {
    Numbers points;
    double mean = 0;
    double scatter = 0;

    explicit Sample(Numbers given);
  };

  Sample drawSample();
  Sample shownSample();
  double stepFrom(double model, const Sample& sample);
  void runOnce();
  void finishFrame(std::size_t step);

  /// Sums over the runs at one step.
  struct Tally {
    double gaps = 0;
    double squaredGaps = 0;
    Numbers powers = Numbers(4);
  };

  DescentSettings settings_;
  Random random_;
  Sample shown_;
  DescentRecord record_;
  std::vector<Tally> tallies_;
  int finishedRuns_ = 0;
  std::size_t finishedFrames_ = 0;
};

} // namespace gaplab
