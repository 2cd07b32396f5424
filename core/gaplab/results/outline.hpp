#pragma once

#include "gaplab/results/statement.hpp"

// A statement as it is shown. It is built from the very lists that the checker sums.

namespace gaplab {

struct MeasureOutline {
  std::string name;
  /// For a tilt, the source of its reference.
  Source source = Source::kernel;
  bool isOnModels = true;
  /// Whether it is a Gibbs or worst-case measure. `reference` is then the name of its reference.
  bool isTilt = false;
  std::string reference{};
};

struct TermOutline {
  std::string name;
  TermKind kind = TermKind::gen;
  Scope scope = Scope::overDatasets;
  std::vector<MeasureOutline> measures;
  /// The TeX of the quantity alone, and with its sign and coefficient.
  std::string symbol;
  std::string tex;
  std::string words;
  /// Whether the quantity is in nats, and not in units of loss.
  bool isInformation = false;
  int sign = 1;
  Scale scale = Scale::one;
};

struct ClaimOutline {
  std::vector<TermOutline> left;
  Relation relation = Relation::equal;
  std::vector<TermOutline> right;
};

struct HypothesisOutline {
  std::string name;
  std::string text;
  std::string tex;
  /// The index of the one claim that needs it, or −1.
  int claim = -1;
  /// Empty for a premise, which compares terms.
  std::optional<ConditionKind> kind{};
  Scope scope = Scope::overDatasets;
  std::vector<MeasureOutline> measures{};
};

struct AssertionOutline {
  std::vector<HypothesisOutline> hypotheses;
  std::vector<ClaimOutline> claims;
  std::optional<HypothesisOutline> conclusion;
};

struct StatementOutline {
  std::string id;
  std::string equation;
  AssertionOutline corrected;
  std::optional<AssertionOutline> printed;
};

MeasureOutline outlineOf(Scope scope, MeasureId measure);
TermOutline outlineOf(const Summand& summand);
StatementOutline outlineOf(const Statement& statement);

} // namespace gaplab
