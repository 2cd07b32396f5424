#pragma once

#include "gaplab/terms/condition.hpp"
#include "gaplab/terms/term.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gaplab {

/// `bayesLambda` is 2σ²/(mn), the λ at which the Gibbs algorithm for a regression is Bayes' rule.
enum class Scale : std::uint8_t { one, lambda, beta, perLambda, perBeta, bayesLambda };

struct Summand {
  Term term;
  int sign = 1;
  Scale scale = Scale::one;
};

/// One side of a claim, in printed order. The empty sum is 0.
struct Sum {
  Sum() = default;
  Sum(const Term& term) : summands{{term}} {} // Implicit: a term is a sum of one.

  std::vector<Summand> summands;
};

Sum operator-(Sum sum);
Sum operator+(Sum left, const Sum& right);
Sum operator-(Sum left, const Sum& right);
Sum operator*(Scale scale, Sum sum);

enum class Relation : std::uint8_t { equal, atMost, atLeast };

struct Claim {
  Sum left;
  Relation relation = Relation::equal;
  Sum right;
  /// Hypotheses of this claim alone, in a result that makes two.
  std::vector<Condition> given{};
};

/// A hypothesis that compares terms.
struct Premise {
  std::string name;
  std::string words;
  Claim claim;
};

/// What a result asserts, and under which hypotheses. That every Gibbs or worst-case measure in a
/// claim exists is a hypothesis too; the checker adds it.
struct Assertion {
  std::vector<Condition> given{};
  std::vector<Premise> premises{};
  std::vector<Claim> claims{};
  /// For the results that are not sums of terms.
  std::optional<Condition> conclusion{};
};

struct Statement {
  std::string id;
  /// The equation numbers in version 1 of the paper. Empty where it has none.
  std::string equation;
  Assertion corrected;
  /// Present where the printed statement does not hold.
  std::optional<Assertion> printed{};
};

/// The 51 numbered results in the paper's order, then the unnumbered ones.
const std::vector<Statement>& catalogue();

} // namespace gaplab
