#pragma once

#include "gaplab/measures/array_sum.hpp"
#include "gaplab/measures/sums.hpp"
#include "gaplab/spaces/finite/sums/outcome.hpp"

#include <vector>

namespace gaplab {

/// The fast way to sum terms over many datasets. Each term is split into integrals ∫ f dA, with f a
/// logarithm or the cost, and each integral is summed once for all terms. If f or A is constant,
/// only the other's mean is needed. It takes 0 · ∞ as 0, so a value is right only if the term is
/// finite, which the caller must find out from the supports.
class MomentSums {
public:
  explicit MomentSums(const FiniteProblem& problem);

  [[nodiscard]] bool suits(const Term& term) const;

  /// To be called before the first `add`.
  void track(const Term& term);
  void add(Outcome& outcome);

  [[nodiscard]] double value(const Term& term) const;

private:
  enum class Part : std::uint8_t { mass, log, cost };

  /// An array over the models: the masses or logarithms of a measure, or the cost.
  struct Factor {
    Part part;
    MeasureId measure;

    [[nodiscard]] bool isConstant() const;
    /// Null where the measure does not exist.
    [[nodiscard]] const Array* at(Outcome& outcome) const;
    bool operator==(const Factor&) const = default;
  };

  struct Integral {
    int sign;
    Factor weight;
    Factor integrand;
    bool hasIndependentDraws = false;

    /// Whether the mean of weight · integrand is the product of their means.
    [[nodiscard]] bool factorises() const;
  };

  struct Mean {
    Factor factor;
    ArraySum sum;
    /// Most integrals are against the algorithm's law. Each shares a loop with its integrand's
    /// mean.
    bool needsIntegral = false;
    WeightedSum integral{};
    /// For the logarithms of a tilt that is not stored: those at the current dataset.
    std::optional<TiltLogs> tiltLogs{};
  };

  struct Product {
    Factor weight;
    Factor integrand;
    WeightedSum sum{};
  };

  static constexpr Factor kernelMass{Part::mass, terms::kernel};

  [[nodiscard]] std::vector<Integral> integralsOf(const Term& term) const;
  Mean& trackMean(const Factor& factor);
  void addToMean(Mean& mean, Outcome& outcome) const;
  [[nodiscard]] double valueOf(const Integral& integral) const;
  [[nodiscard]] const Mean* meanOf(const Factor& factor) const;
  [[nodiscard]] const Product* productOf(const Integral& integral) const;

  Index models_;
  bool referenceIsKernel_;
  /// Whether a logarithm or a cost may be infinite.
  bool mayBeInfinite_;
  std::vector<Mean> constants_;
  std::vector<Mean> means_;
  std::vector<Product> products_;
  bool hasConstants_ = false;
};

} // namespace gaplab
