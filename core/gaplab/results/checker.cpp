#include "gaplab/results/checker.hpp"

#include "gaplab/results/hypotheses.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab {
namespace {

double coefficientOf(Scale scale, const Parameters& parameters) {
  switch (scale) {
  case Scale::lambda:
    return parameters.lambda;
  case Scale::beta:
    return parameters.beta;
  case Scale::perLambda:
    return 1 / parameters.lambda;
  case Scale::perBeta:
    return 1 / parameters.beta;
  case Scale::bayesLambda:
    return 2 * parameters.sigma * parameters.sigma / (parameters.m * parameters.n);
  default:
    return 1;
  }
}

double finiteSize(double value) {
  return std::isfinite(value) ? std::abs(value) : 0;
}

Verdict verdictOn(const Judgement& conclusion) {
  if (conclusion.met) {
    return Verdict::holds;
  }
  return conclusion.isCertain ? Verdict::fails : Verdict::notComputed;
}

class Checker {
public:
  explicit Checker(const Space& space) : space_(space), parameters_(space.parameters()) {}

  [[nodiscard]] AssertionCheck check(const Assertion& assertion) const {
    AssertionCheck result;
    const std::vector<Hypothesis> hypotheses = hypothesesOf(assertion);
    for (const Hypothesis& hypothesis : hypotheses) {
      result.hypotheses.push_back(judge(hypothesis));
    }
    const auto verdictOf = [&](int claim, Verdict regardless) {
      for (std::size_t index = 0; index < hypotheses.size(); ++index) {
        const int owner = hypotheses[index].claim;
        if ((owner == everyClaim || owner == claim) && !result.hypotheses[index].met) {
          return Verdict::notApplicable;
        }
      }
      return regardless;
    };

    result.verdict = result.regardless = Verdict::notComputed;
    if (assertion.conclusion) {
      const Judgement conclusion = space_.judge(*assertion.conclusion);
      result.conclusion = conclusion;
      result.regardless = verdictOn(conclusion);
      result.verdict = verdictOf(everyClaim, result.regardless);
    }
    for (int index = 0; index < std::ssize(assertion.claims); ++index) {
      ClaimCheck& claim = result.claims.emplace_back(compareSides(assertion.claims[index]));
      if (claim.regardless == Verdict::fails && isHiddenByPremise(assertion, claim)) {
        claim.regardless = Verdict::notComputed;
        claim.reason = "the terms of a hypothesis are too large for double precision to tell "
                       "whether it is met";
      }
      claim.verdict = verdictOf(index, claim.regardless);
      result.verdict = std::min(result.verdict, claim.verdict);
      result.regardless = std::min(result.regardless, claim.regardless);
    }
    return result;
  }

private:
  [[nodiscard]] Judgement judge(const Hypothesis& hypothesis) const {
    if (hypothesis.premise == nullptr) {
      return space_.judge(hypothesis.condition);
    }
    // A claim is no more exact than its premise, so a premise is allowed rounding error and no
    // more.
    const Claim& claim = hypothesis.premise->claim;
    const ClaimCheck sides = compareSides(claim);
    const double left = sides.left.total;
    const double right = sides.right.total;
    const double rounding = 4e-15 * (finiteSize(left) + finiteSize(right));
    const double floor = claim.relation == Relation::equal ? 1e-13 : 0;
    const Verdict verdict = compare(left, claim.relation, right, floor + rounding);
    if (verdict == Verdict::holds && std::isfinite(left)) {
      return {};
    }
    if (verdict == Verdict::undefined) {
      return {false, "a side is undefined"};
    }
    return {false, "the left side is " + numberText(left, 6) + " and the right side is " +
                       numberText(right, 6)};
  }

  [[nodiscard]] ClaimCheck compareSides(const Claim& claim) const {
    ClaimCheck result;
    double multiplier = 1;
    result.left = add(claim.left, multiplier, result.reason);
    result.right = add(claim.right, multiplier, result.reason);

    double size = finiteSize(result.left.total);
    for (const double value : result.right.values) {
      size += finiteSize(value);
    }
    result.tolerance = 1e-12 * multiplier + 1e-10 * size;

    const double left = result.left.total;
    const double right = result.right.total;
    result.regardless = compare(left, claim.relation, right, result.tolerance);
    // The tolerance follows the terms, which can be tiny differences of huge numbers.
    const double doubt = result.tolerance + result.left.rounding + result.right.rounding;
    if (result.regardless == Verdict::fails && std::abs(left - right) < doubt) {
      result.reason = "the two sides differ by less than double precision can resolve here; bring "
                      "the sizes of the losses, λ and β closer together";
    }
    if (!result.reason.empty()) {
      result.regardless = Verdict::notComputed;
    }
    return result;
  }

  /// Whether the sides differ by no more than the rounding of a premise could hide.
  [[nodiscard]] bool isHiddenByPremise(const Assertion& assertion, const ClaimCheck& claim) const {
    const double difference = std::abs(claim.left.total - claim.right.total);
    const double coefficient =
        std::max({parameters_.lambda, 1 / parameters_.lambda, parameters_.beta});
    return std::ranges::any_of(assertion.premises, [&](const Premise& premise) {
      const ClaimCheck sides = compareSides(premise.claim);
      const double hidden =
          2e-14 * finiteSize(sides.left.total) + sides.left.rounding + sides.right.rounding;
      return difference <= claim.tolerance + coefficient * hidden;
    });
  }

  SumCheck add(const Sum& sum, double& largestCoefficient, std::string& obstacle) const {
    SumCheck result;
    for (const auto& [term, sign, scale] : sum.summands) {
      const TermValue found = space_.valueOf(term);
      const double coefficient = coefficientOf(scale, parameters_);
      // Adding 0 turns −0 into 0.
      result.values.push_back(sign * coefficient * found.value + 0.0);
      result.unscaled.push_back(found.value);
      result.coefficients.push_back(sign * coefficient);
      result.total += result.values.back();
      result.rounding += coefficient * found.rounding;
      largestCoefficient = std::max(largestCoefficient, coefficient);
      if (obstacle.empty()) {
        obstacle = found.obstacle;
      }
    }
    return result;
  }

  const Space& space_;
  Parameters parameters_;
};

void addToRequest(const Claim& claim, Request& request) {
  for (const Sum* side : {&claim.left, &claim.right}) {
    for (const Summand& summand : side->summands) {
      request.terms.insert(summand.term);
    }
  }
}

} // namespace

Selection everyResult() {
  Selection selection;
  for (const Statement& statement : catalogue()) {
    selection.push_back(&statement);
  }
  return selection;
}

Selection resultsNamed(const std::vector<std::string>& ids) {
  Selection selection;
  for (const std::string& id : ids) {
    const auto found = std::ranges::find(catalogue(), id, &Statement::id);
    if (found == catalogue().end()) {
      throw InputError("results", "has " + inQuotes(id) + ", which is not the id of a result");
    }
    selection.push_back(&*found);
  }
  return selection;
}

void addToRequest(const Assertion& assertion, Request& request) {
  for (const Hypothesis& hypothesis : hypothesesOf(assertion)) {
    if (hypothesis.premise != nullptr) {
      addToRequest(hypothesis.premise->claim, request);
    } else {
      request.conditions.insert(hypothesis.condition);
    }
  }
  for (const Claim& claim : assertion.claims) {
    addToRequest(claim, request);
  }
  if (assertion.conclusion) {
    request.conditions.insert(*assertion.conclusion);
  }
}

Request requestFor(const Selection& selection) {
  using namespace terms;
  Request request{{gen, trainRisk, testRisk, mutual, lautum, pointMutual, pointLautum}, {}};
  for (const Statement* statement : selection) {
    addToRequest(statement->corrected, request);
    if (statement->printed) {
      addToRequest(*statement->printed, request);
    }
  }
  return request;
}

AssertionCheck check(const Assertion& assertion, const Space& space) {
  return Checker(space).check(assertion);
}

Report check(const Selection& selection, const Space& space) {
  using namespace terms;
  const auto value = [&](const Term& term) { return space.valueOf(term).value; };
  Report report{{value(gen), value(trainRisk), value(testRisk), value(mutual), value(lautum),
                 value(pointMutual), value(pointLautum)},
                {}};
  const Checker checker(space);
  for (const Statement* statement : selection) {
    ResultCheck& result = report.results.emplace_back();
    result.id = statement->id;
    result.corrected = checker.check(statement->corrected);
    if (statement->printed) {
      result.printed = checker.check(*statement->printed);
    }
  }
  return report;
}

} // namespace gaplab
