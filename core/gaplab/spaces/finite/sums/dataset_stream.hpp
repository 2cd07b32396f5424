#pragma once

#include "gaplab/spaces/finite/learning/chain_histograms.hpp"
#include "gaplab/spaces/finite/learning/problem.hpp"
#include "gaplab/spaces/finite/sums/histogram_weights.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace gaplab {

/// Work is counted in cells: one row (a histogram or a tuple) with one model. This is a rough
/// figure for what a row costs besides its cells.
inline constexpr Index rowOverhead = 30;

enum class Enumeration : std::uint8_t { histograms, tuples };

/// Histograms when they are exact for this problem, and tuples otherwise.
Enumeration cheapestEnumeration(const FiniteProblem& problem);

/// How many histograms or tuples there are. Counted in doubles, which cannot wrap around.
double rowCount(Enumeration enumeration, double points, double n);
double cheapestRowCount(const FiniteProblem& problem);

/// The first histogram or tuple of n points in lexicographic order. n may be 0.
Dataset firstDataset(Enumeration enumeration, int n);

/// Moves to the next histogram or tuple, whatever its probability. False after the last.
bool stepDataset(Dataset& dataset, Enumeration enumeration, Index pointCount);

/// The datasets that a pass leaves out: those whose weight has a lower logarithm, and which have at
/// least so many different points. The first dataset with so many points is never left out.
struct Omission {
  double logWeight = -infinity;
  Index fewestPoints = 0;
};

/// Visits every dataset of positive probability in lexicographic order, in constant memory.
class DatasetStream {
public:
  /// Refuses a problem past the limits of exact summation.
  DatasetStream(const FiniteProblem& problem, Enumeration enumeration);

  /// Starts again, with the histograms of a chain in place of its tuples. With an `event`, a weight
  /// is that of the histogram and the event together.
  void groupChain(std::optional<PointAtPosition> event = std::nullopt);

  /// Calls `visit(dataset, logWeight, weight)` for the next few milliseconds' worth of datasets.
  /// The weight of a histogram is that of all its sequences. True once the stream has ended.
  template <class Visit> bool visitBlock(Visit visit, const Omission& omission = {}) {
    for (Index rows = 0; rows < rowsInBlock_ && !hasEnded_;) {
      const int count = weighNextRows(omission);
      for (int row = 0; row < count; ++row) {
        if (row > 0) {
          HistogramWeights::moveAlongSeries(dataset_, 1);
        }
        visit(dataset_, logWeights_[row], weights_[row]);
      }
      const int rowsDone = std::max(count, 1);
      step(rowsDone);
      rows += rowsDone;
    }
    return hasEnded_;
  }

  /// Starts again. From now on, the weights are divided by exp(`logDivisor`).
  void rewind(double logDivisor = 0);
  [[nodiscard]] double rows() const { return rows_; }
  [[nodiscard]] double progress() const { return visited_ / rows_; }
  [[nodiscard]] Enumeration enumeration() const { return enumeration_; }

private:
  /// Weighs the current row, and some that follow it in a series, since exp is quicker in a loop.
  /// Returns their number, which is 0 if the current row is not to be visited.
  int weighNextRows(const Omission& omission);
  double currentLogWeight();
  /// Moves on to the next row, and counts those that are done.
  void step(int rowsDone);

  static constexpr int rowsWeighedTogether = 32;

  const FiniteProblem& problem_;
  Enumeration enumeration_;
  double rows_;
  Index rowsInBlock_;
  /// Only for the histograms of exchangeable data.
  std::optional<HistogramWeights> histogramWeights_;
  /// For a grouped chain, the logarithm of each histogram's weight.
  Numbers chainLogWeights_;
  double logDivisor_ = 0;
  std::array<double, rowsWeighedTogether> logWeights_{};
  std::array<double, rowsWeighedTogether> weights_{};
  Dataset dataset_;
  double visited_ = 0;
  bool hasEnded_ = false;
  bool mayOmit_ = false;
};

} // namespace gaplab
