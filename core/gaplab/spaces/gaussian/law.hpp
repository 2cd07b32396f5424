#pragma once

#include "gaplab/spaces/gaussian/normal.hpp"

#include <cstdint>

namespace gaplab::gaussian {

struct Component {
  Normal normal;
  Inexact logWeight{};

  [[nodiscard]] double weight() const;
};

/// A measure of the Gaussian space.
struct Law {
  enum class Form : std::uint8_t { gaussian, lebesgue, missing };

  Form form = Form::missing;
  /// One Gaussian, or the two of a mixture. Empty for the other forms.
  std::vector<Component> components{};

  static Law of(const Normal& normal) { return {Form::gaussian, {{normal}}}; }
  static Law lebesgue() { return {Form::lebesgue}; }

  [[nodiscard]] bool exists() const { return form != Form::missing; }
  [[nodiscard]] bool isLebesgue() const { return form == Form::lebesgue; }
  [[nodiscard]] bool isMixture() const { return components.size() > 1; }
  [[nodiscard]] const Normal& normal() const { return components.front().normal; }

  /// The dimensions that its support lacks. The singular measures of one side come from its kernel
  /// or its marginal, whose supports are nested, so this number tells which support lies in which.
  [[nodiscard]] Index codimension() const {
    return components.empty() ? 0 : normal().codimension();
  }
  [[nodiscard]] bool isSingle() const { return components.size() == 1; }
};

/// α · first + (1 − α) · second.
Law mixtureOf(const Normal& first, const Normal& second, double alpha);

/// The same measure for the other draw of the outer variable.
Law redrawn(Law law);

/// The worst-case measure on this reference exists exactly when β is larger.
double thresholdOf(const Law& reference, const Cost& cost);

struct TiltedLaw {
  Law law;
  /// Without the cost's constant.
  Inexact logPartition{infinity};
};

/// The measure ∝ reference · exp(−cost / temperature), or a missing one.
TiltedLaw tilt(const Law& reference, const Cost& cost, double temperature);

} // namespace gaplab::gaussian
