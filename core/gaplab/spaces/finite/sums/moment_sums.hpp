#pragma once

#include "gaplab/measures/array_sum.hpp"
#include "gaplab/measures/sums.hpp"
#include "gaplab/spaces/finite/sums/outcome.hpp"
#include "gaplab/terms/condition.hpp"

#include <vector>

namespace gaplab {

/// The fast way to sum terms over many datasets, if every measure has full support and every loss
/// is finite. Each term is split into integrals ∫ f dA, with f a logarithm or the cost, and each
/// integral is summed once for all terms. If f or A is constant, only the other's mean is needed.
class MomentSums {
public:
  static bool suits(const FiniteProblem& problem);
  static bool suits(const Term& term);

  /// Whether full supports alone meet the condition.
  static bool implies(const Condition& condition);

  explicit MomentSums(Index models) : models_(models) {}

  /// To be called before the first `add`.
  void track(const Term& term);
  void add(Outcome& outcome);

  [[nodiscard]] const std::vector<Term>& terms() const { return terms_; }
  [[nodiscard]] double value(const Term& term) const;

private:
  enum class Part : std::uint8_t { mass, log, cost };

  /// An array over the models: the masses or logarithms of a measure, or the cost.
  struct Factor {
    Part part;
    MeasureId measure{};

    [[nodiscard]] bool isConstant() const;
    [[nodiscard]] const Array& at(Outcome& outcome) const;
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
  };

  struct Product {
    Factor weight;
    Factor integrand;
    WeightedSum sum{};
  };

  static std::vector<Integral> integralsOf(const Term& term);
  [[nodiscard]] const Mean* meanOf(const Factor& factor) const;
  [[nodiscard]] const Product* productOf(const Integral& integral) const;

  Index models_;
  std::vector<Term> terms_;
  std::vector<Mean> constants_;
  std::vector<Mean> means_;
  std::vector<Product> products_;
  bool hasConstants_ = false;
};

} // namespace gaplab
