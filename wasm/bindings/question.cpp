// Questions to a space of any kind, and its answers.

#include "question.hpp"

#include "conversions.hpp"
#include "gaplab/results/checker.hpp"
#include "guarded.hpp"

namespace gaplab::bindings {
namespace {

Report reportOf(const Space& space, const std::vector<std::string>& results) {
  return check(resultsNamed(results), space);
}

std::vector<FormulaValue> valuesOf(const Space& space, const std::vector<Formula>& formulas) {
  std::vector<FormulaValue> values;
  values.reserve(formulas.size());
  for (const Formula& formula : formulas) {
    values.push_back(evaluate(formula, space));
  }
  return values;
}

} // namespace

Request requestFor(const Question& question) {
  Request request = question.wantsReport ? requestFor(resultsNamed(question.results)) : Request{};
  for (const Formula& formula : question.formulas) {
    addToRequest(formula, request);
  }
  return request;
}

EMSCRIPTEN_BINDINGS(question) {
  using namespace emscripten;
  value_object<Expression>("Expression")
      .field("op", &Expression::op)
      .field("value", &Expression::value)
      .field("name", &Expression::name)
      .field("operands", &Expression::operands);
  registerArray<Expression>("Expression[]");
  register_optional<Expression>();

  value_object<Formula>("Formula")
      .field("left", &Formula::left)
      .field("relation", &Formula::relation)
      .field("right", &Formula::right);
  registerArray<Formula>("Formula[]");

  value_object<FormulaValue>("FormulaValue")
      .field("left", &FormulaValue::left)
      .field("right", &FormulaValue::right)
      .field("tolerance", &FormulaValue::tolerance)
      .field("verdict", &FormulaValue::verdict)
      .field("reason", &FormulaValue::reason);
  registerArray<FormulaValue>("FormulaValue[]");

  value_object<Question>("Question")
      .field("wantsReport", &Question::wantsReport)
      .field("results", &Question::results)
      .field("formulas", &Question::formulas);

  value_object<Judgement>("Judgement")
      .field("met", &Judgement::met)
      .field("witness", &Judgement::witness);
  registerArray<Judgement>("Judgement[]");
  register_optional<Judgement>();

  value_object<SumCheck>("SumCheck")
      .field("total", &SumCheck::total)
      .field("values", &SumCheck::values)
      .field("unscaled", &SumCheck::unscaled)
      .field("coefficients", &SumCheck::coefficients);

  value_object<ClaimCheck>("ClaimCheck")
      .field("verdict", &ClaimCheck::verdict)
      .field("regardless", &ClaimCheck::regardless)
      .field("left", &ClaimCheck::left)
      .field("right", &ClaimCheck::right)
      .field("tolerance", &ClaimCheck::tolerance)
      .field("reason", &ClaimCheck::reason);
  registerArray<ClaimCheck>("ClaimCheck[]");

  value_object<AssertionCheck>("AssertionCheck")
      .field("verdict", &AssertionCheck::verdict)
      .field("regardless", &AssertionCheck::regardless)
      .field("hypotheses", &AssertionCheck::hypotheses)
      .field("claims", &AssertionCheck::claims)
      .field("conclusion", &AssertionCheck::conclusion);
  register_optional<AssertionCheck>();

  value_object<ResultCheck>("ResultCheck")
      .field("id", &ResultCheck::id)
      .field("corrected", &ResultCheck::corrected)
      .field("printed", &ResultCheck::printed);
  registerArray<ResultCheck>("ResultCheck[]");

  value_object<Quantities>("Quantities")
      .field("gen", &Quantities::gen)
      .field("trainRisk", &Quantities::trainRisk)
      .field("testRisk", &Quantities::testRisk)
      .field("mutual", &Quantities::mutual)
      .field("lautum", &Quantities::lautum)
      .field("pointMutual", &Quantities::pointMutual)
      .field("pointLautum", &Quantities::pointLautum);

  value_object<Report>("Report")
      .field("quantities", &Report::quantities)
      .field("results", &Report::results);

  class_<Space, base<Job>>("Space")
      .function("report", guarded<reportOf>)
      .function("values", guarded<valuesOf>);
}

} // namespace gaplab::bindings
