#pragma once

namespace gaplab {

/// An estimate with its 95% confidence interval.
struct ConfidenceInterval {
  double value = 0;
  double low = 0;
  double high = 0;
  double standardError = 0;
};

/// The mean and variance of independent draws, by Welford's recurrence.
class SampleMean {
public:
  void add(double draw);

  /// The normal interval, widened to allow for an event too rare to have been drawn, which would
  /// move a draw by at most `unseenShift`. After an infinite or undefined draw, that is the mean.
  [[nodiscard]] ConfidenceInterval interval(double unseenShift) const;

private:
  double count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
  double nonFinite_ = 0;
};

} // namespace gaplab
