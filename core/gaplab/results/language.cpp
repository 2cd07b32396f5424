// Build: without clean-up code, since nothing here throws.

#include "gaplab/results/language.hpp"

#include <utility>

namespace gaplab::language {

Conditions dataDrivenAnd(std::initializer_list<Condition> more) {
  Conditions given{iid, equivalent(overDatasets::W, overDatasets::PTheta), likelihoodEquivalent};
  given.insert(given.end(), more);
  return given;
}

Statement result(const char* id, const char* equation, Conditions given, Claim claim) {
  return {id, equation, {.given = std::move(given), .claims = {std::move(claim)}}};
}

Statement printedAs(Statement statement, Claim printed) {
  Assertion assertion = statement.corrected;
  assertion.claims.front() = std::move(printed);
  statement.printed = std::move(assertion);
  return statement;
}

Claim equal(Sum left, Sum right) {
  return {std::move(left), Relation::equal, std::move(right)};
}

Claim atMost(Sum left, Sum right) {
  return {std::move(left), Relation::atMost, std::move(right)};
}

Claim atLeast(Sum left, Sum right) {
  return {std::move(left), Relation::atLeast, std::move(right)};
}

Claim provided(Conditions given, Claim claim) {
  claim.given = std::move(given);
  return claim;
}

} // namespace gaplab::language
