#pragma once

#include "gaplab/support/numbers.hpp"

#include <vector>

namespace gaplab::figures {

/// A value or a range of values, with its probability under each of two laws.
struct Bar {
  double from = 0;
  double to = 0;
  double joint = 0;
  double product = 0;
};

/// Two laws of one real variable, gathered in one pass and in constant memory. The bins are fine,
/// and double in width whenever a value falls outside them.
class PairedHistogram {
public:
  PairedHistogram();

  /// The value must be finite.
  void add(double value, double joint, double product);

  /// At most `limit` bars. Where so few values occur, each has a bar with `from` = `to`. Otherwise
  /// the bars are equally wide, and leave out a thin tail at either end.
  [[nodiscard]] std::vector<Bar> bars(int limit) const;

private:
  void widen(bool towardsLower);

  /// `from` and `to` are the extreme values seen, so an empty bin has `from` > `to`.
  std::vector<Bar> bins_;
  double origin_ = undefined;
  double width_ = 0;
};

} // namespace gaplab::figures
