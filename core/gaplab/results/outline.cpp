// Build: without clean-up code, since nothing here throws.

#include "gaplab/results/outline.hpp"

#include "gaplab/results/hypotheses.hpp"
#include "gaplab/terms/names.hpp"
#include "gaplab/terms/notation.hpp"

#include <array>

namespace gaplab {
namespace {

// In the order of the enumerations.
constexpr std::array scaleTex{"", R"(\lambda\,)", R"(\beta\,)", R"(\tfrac{1}{\lambda}\,)",
                              R"(\tfrac{1}{\beta}\,)"};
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

HypothesisOutline outlineOf(const Hypothesis& hypothesis) {
  if (const Premise* premise = hypothesis.premise) {
    const Claim& claim = premise->claim;
    const char* relation = relationTex.at(static_cast<std::size_t>(claim.relation));
    return {premise->name, premise->words, texOf(claim.left) + relation + texOf(claim.right)};
  }
  const Condition& condition = hypothesis.condition;
  return {nameOf(condition), wordsFor(condition), texOf(condition), hypothesis.claim};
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

TermOutline outlineOf(const Summand& summand) {
  const auto& [term, sign, scale] = summand;
  const std::string symbol = texOf(term);
  const std::string coefficient = scaleTex.at(static_cast<std::size_t>(scale));
  return {.name = nameOf(term),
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
