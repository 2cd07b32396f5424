#include "gaplab/spaces/gaussian/regression/truth.hpp"

#include "gaplab/spaces/gaussian/validation.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab::gaussian {
namespace {

/// More could not be dragged one by one.
constexpr int mostKnots = 50;

/// The natural cubic spline through values at 0, 1, 2, …
class Spline {
public:
  /// The second derivatives solve c[k−1] + 4 c[k] + c[k+1] = 6 (y[k−1] − 2 y[k] + y[k+1]), with 0
  /// at both ends. One sweep eliminates c[k−1], and one sweep back substitutes c[k+1].
  explicit Spline(const Numbers& values) : values_(values), curvatures_(values.size()) {
    const auto last = std::ssize(values) - 1;
    Numbers perPivot(values.size());
    for (int k = 1; k < last; ++k) {
      const double bend = 6 * (values[k - 1] - 2 * values[k] + values[k + 1]);
      perPivot[k] = 1 / (4 - perPivot[k - 1]);
      curvatures_[k] = (bend - curvatures_[k - 1]) * perPivot[k];
    }
    for (auto k = last - 1; k > 0; --k) {
      curvatures_[k] -= perPivot[k] * curvatures_[k + 1];
    }
  }

  [[nodiscard]] double at(double place) const {
    const int left = std::clamp(static_cast<int>(place), 0, static_cast<int>(values_.size()) - 2);
    const auto part = [&](int knot, double share) {
      return share * values_[knot] + (share * share - 1) * share * curvatures_[knot] / 6;
    };
    return part(left, left + 1 - place) + part(left + 1, place - left);
  }

private:
  Numbers values_;
  Numbers curvatures_;
};

void requireKnots(const Numbers& knots) {
  if (knots.size() < 2 || knots.size() > mostKnots) {
    throw InputError("data.truth.knots", "has " + counted(knots.size(), "number") +
                                             ", but needs from 2 to " + std::to_string(mostKnots));
  }
  requireVector(knots, "data.truth.knots", {knots.size(), ""});
}

} // namespace

Numbers truthAt(const Numbers& places, const ResponsesSpec& spec, const Inputs& inputs) {
  Numbers truth;
  if (spec.formula) {
    for (const double x : places) {
      truth.push_back(valueAt(*spec.formula, x, "data.truth.formula"));
    }
  } else if (spec.knots) {
    const Spline spline(*spec.knots);
    const auto lastKnot = static_cast<double>(spec.knots->size() - 1);
    for (const double x : places) {
      truth.push_back(spline.at((inputs.rescaled(x) + 1) / 2 * lastKnot));
    }
  }
  return truth;
}

Numbers readTruth(const ResponsesSpec& spec, const Inputs& inputs) {
  const std::size_t m = inputs.values.size();
  if (!spec.formula && !spec.knots) {
    Numbers truth = spec.truth.value_or(Numbers{});
    requireVector(truth, "data.truth", {m, "needs one for each of " + counted(m, "input")});
    return truth;
  }
  if (spec.knots) {
    requireKnots(*spec.knots);
  }
  Numbers truth = truthAt(inputs.values, spec, inputs);
  for (std::size_t index = 0; spec.formula && index < m; ++index) {
    if (!isWithinLimits(truth[index])) {
      const std::string value = std::isnan(truth[index]) ? "undefined" : numberText(truth[index]);
      throw InputError("data.truth.formula",
                       "is " + value + " at x = " + numberText(inputs.values[index]) +
                           ", but must lie between -1e18 and 1e18 at every input");
    }
  }
  return truth;
}

} // namespace gaplab::gaussian
