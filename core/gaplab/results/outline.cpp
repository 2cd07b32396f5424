// Build: without clean-up code, since nothing here throws.

#include "gaplab/results/outline.hpp"

#include "gaplab/results/hypotheses.hpp"
#include "gaplab/terms/names.hpp"
#include "gaplab/terms/notation.hpp"

#include <array>

namespace gaplab {
namespace {

// In the order of the enumerations.
constexpr std::array scaleTex{"",
                              R"(\lambda\,)",
                              R"(\beta\,)",
                              R"(\tfrac{1}{\lambda}\,)",
                              R"(\tfrac{1}{\beta}\,)",
                              R"(\tfrac{2\sigma^2}{mn}\,)"};
constexpr std::array relationTex{"=", R"(\le )", R"(\ge )"};

std::vector<TermOutline> outlineOf(const Sum& sum) {
  std::vector<TermOutline> outlines;
  outlines.reserve(sum.summands.size());
  for (const Summand& summand : sum.summands) {
    outlines.push_back(outlineOf(summand));
  }
  return outlines;
}

std::string texOf(const Sum& sum) {
  std::string tex;
  for (const Summand& summand : sum.summands) {
    tex += (tex.empty() || summand.sign < 0 ? "" : "+") + outlineOf(summand).tex;
  }
  return tex;
}

/// The first `count` of the measures.
std::vector<MeasureOutline> measureOutlines(Scope scope, std::array<MeasureId, 3> measures,
                                            int count) {
  std::vector<MeasureOutline> outlines(count);
  for (int slot = 0; slot < count; ++slot) {
    outlines[slot] = outlineOf(scope, measures.at(slot));
  }
  return outlines;
}

std::vector<MeasureOutline> measureOutlines(Scope scope, const Condition& condition) {
  switch (condition.kind) {
  case ConditionKind::continuous:
  case ConditionKind::equivalent:
    return measureOutlines(scope, {condition.a, condition.b}, 2);
  case ConditionKind::tiltExists:
  case ConditionKind::fixedReference:
    return measureOutlines(scope, {condition.a}, 1);
  case ConditionKind::samePositions:
  case ConditionKind::ratiosAgree:
  case ConditionKind::reciprocalsAgree:
    return measureOutlines(scope, {terms::kernel, terms::marginal}, 2);
  default:
    return {};
  }
}

HypothesisOutline outlineOf(const Hypothesis& hypothesis) {
  if (const Premise* premise = hypothesis.premise) {
    const Claim& claim = premise->claim;
    const char* relation = relationTex.at(static_cast<std::size_t>(claim.relation));
    return {premise->name, premise->words, texOf(claim.left) + relation + texOf(claim.right)};
  }
  const Condition& condition = hypothesis.condition;
  // A space judges Lemma 5 while it visits the datasets, but the lemma is about laws on the points.
  const bool isLemma5 = condition.kind == ConditionKind::samePositions;
  const Scope scope = isLemma5 ? Scope::overModels : condition.scope;
  return {.name = nameOf(condition),
          .text = wordsFor(condition),
          .tex = texOf(condition),
          .claim = hypothesis.claim,
          .kind = condition.kind,
          .scope = scope,
          .measures = measureOutlines(scope, condition)};
}

AssertionOutline outlineOf(const Assertion& assertion) {
  AssertionOutline outline;
  for (const Hypothesis& hypothesis : hypothesesOf(assertion)) {
    outline.hypotheses.push_back(outlineOf(hypothesis));
  }
  for (const Claim& claim : assertion.claims) {
    outline.claims.push_back({outlineOf(claim.left), claim.relation, outlineOf(claim.right)});
  }
  if (assertion.conclusion) {
    outline.conclusion = outlineOf(Hypothesis{*assertion.conclusion});
  }
  return outline;
}

} // namespace

MeasureOutline outlineOf(Scope scope, MeasureId measure) {
  return {.name = nameOf(scope, measure),
          .source = measure.source,
          .isOnModels = isOnModels(scope),
          .isTilt = measure.tilted,
          .reference = measure.tilted ? nameOf(scope, {measure.source}) : ""};
}

TermOutline outlineOf(const Summand& summand) {
  const auto& [term, sign, scale] = summand;
  const std::string symbol = texOf(term);
  const std::string coefficient = scaleTex.at(static_cast<std::size_t>(scale));
  return {.name = nameOf(term),
          .kind = term.kind,
          .scope = term.scope,
          .measures = measureOutlines(term.scope, {term.a, term.b, term.c}, arity(term.kind)),
          .symbol = symbol,
          .tex = (sign < 0 ? "-" : "") + coefficient + symbol,
          .words = wordsFor(term),
          .isInformation = isInformation(term.kind),
          .sign = sign,
          .scale = scale};
}

StatementOutline outlineOf(const Statement& statement) {
  StatementOutline outline{statement.id, statement.equation, outlineOf(statement.corrected), {}};
  if (statement.printed) {
    outline.printed = outlineOf(*statement.printed);
  }
  return outline;
}

} // namespace gaplab
