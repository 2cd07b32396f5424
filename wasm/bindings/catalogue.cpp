// The statements as they are shown.

#include "conversions.hpp"
#include "gaplab/results/outline.hpp"
#include "gaplab/terms/names.hpp"
#include "guarded.hpp"

namespace gaplab::bindings {
namespace {

std::vector<StatementOutline> outlines() {
  std::vector<StatementOutline> all;
  for (const Statement& statement : catalogue()) {
    all.push_back(outlineOf(statement));
  }
  return all;
}

std::optional<TermOutline> describeTerm(const std::string& name) {
  const auto term = termNamed(name);
  return term ? std::optional(outlineOf(Summand{*term})) : std::nullopt;
}

/// The inverse of `describeTerm`.
std::string nameOfTerm(TermKind kind, Scope scope, const std::vector<std::string>& measures) {
  Term term{kind, scope};
  const std::array slots{&term.a, &term.b, &term.c};
  for (std::size_t slot = 0; slot < measures.size(); ++slot) {
    *slots.at(slot) = requireMeasure(scope, measures[slot]);
  }
  return nameOf(term);
}

} // namespace

EMSCRIPTEN_BINDINGS(catalogue) {
  using namespace emscripten;
  registerSpelling<Scope>();
  registerSpelling<Source>();
  registerSpelling<TermKind>();
  registerSpelling<ConditionKind>();
  register_optional<ConditionKind>();

  value_object<MeasureOutline>("MeasureOutline")
      .field("name", &MeasureOutline::name)
      .field("source", &MeasureOutline::source)
      .field("isOnModels", &MeasureOutline::isOnModels)
      .field("isTilt", &MeasureOutline::isTilt)
      .field("reference", &MeasureOutline::reference);
  registerArray<MeasureOutline>("MeasureOutline[]");

  value_object<TermOutline>("TermOutline")
      .field("name", &TermOutline::name)
      .field("kind", &TermOutline::kind)
      .field("scope", &TermOutline::scope)
      .field("measures", &TermOutline::measures)
      .field("symbol", &TermOutline::symbol)
      .field("tex", &TermOutline::tex)
      .field("words", &TermOutline::words)
      .field("isInformation", &TermOutline::isInformation)
      .field("sign", &TermOutline::sign)
      .field("scale", &TermOutline::scale);
  registerArray<TermOutline>("TermOutline[]");
  register_optional<TermOutline>();

  value_object<ClaimOutline>("ClaimOutline")
      .field("left", &ClaimOutline::left)
      .field("relation", &ClaimOutline::relation)
      .field("right", &ClaimOutline::right);
  registerArray<ClaimOutline>("ClaimOutline[]");

  value_object<HypothesisOutline>("HypothesisOutline")
      .field("name", &HypothesisOutline::name)
      .field("text", &HypothesisOutline::text)
      .field("tex", &HypothesisOutline::tex)
      .field("claim", &HypothesisOutline::claim)
      .field("kind", &HypothesisOutline::kind)
      .field("scope", &HypothesisOutline::scope)
      .field("measures", &HypothesisOutline::measures);
  registerArray<HypothesisOutline>("HypothesisOutline[]");
  register_optional<HypothesisOutline>();

  value_object<AssertionOutline>("AssertionOutline")
      .field("hypotheses", &AssertionOutline::hypotheses)
      .field("claims", &AssertionOutline::claims)
      .field("conclusion", &AssertionOutline::conclusion);
  register_optional<AssertionOutline>();

  value_object<StatementOutline>("StatementOutline")
      .field("id", &StatementOutline::id)
      .field("equation", &StatementOutline::equation)
      .field("corrected", &StatementOutline::corrected)
      .field("printed", &StatementOutline::printed);
  registerArray<StatementOutline>("StatementOutline[]");

  function("outlines", guarded<outlines>);
  function("describeTerm", guarded<describeTerm>);
  function("nameOfTerm", guarded<nameOfTerm>);
  function("ownTermNames", &ownNames);
}

} // namespace gaplab::bindings
