#pragma once

#include "gaplab/spaces/finite/sums/walk.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gaplab {

/// Asks for a page of outcomes: with the summands of a term, or with the named measures.
struct OutcomeQuery {
  std::string term{};
  /// Without a term: `overDatasets`, `atDataset`, `overModels` or `atModel`, and measure names.
  std::string scope{};
  std::vector<std::string> measures{};
  int offset = 0;
  int limit = 0;
};

struct MeasureHeading {
  std::string name;
  std::string tex;
  std::string words;
};

MeasureHeading measureHeading(Scope scope, MeasureId id);

/// What one outcome of the scope is: `histogram`, `dataset` or `model`.
const char* outcomeKind(Scope scope, Enumeration enumeration);

struct OutcomeRow {
  std::string label;
  double weight = 0;
  /// The term at this outcome, and that times the weight. Undefined without a term.
  double summand = undefined;
  double contribution = undefined;
  Numbers cost{};
  /// Measures × cells. The row of a measure that does not exist is empty.
  Table masses{};
  Table logMasses{};
};

struct OutcomePage {
  /// What a row stands for: `histogram`, `dataset` or `model`.
  std::string outer;
  /// How many outcomes have positive probability.
  double total = 0;
  std::vector<std::string> cells{};
  std::vector<MeasureHeading> measures{};
  std::vector<OutcomeRow> rows{};
};

/// The summands and measures behind a number, a page at a time.
class OutcomeTable : public Walk {
public:
  OutcomeTable(FiniteScenario scenario, const OutcomeQuery& query);

  bool advance() override;
  [[nodiscard]] const OutcomePage& page() const { return page_; }

private:
  void readQuery(const OutcomeQuery& query);
  void record(Outcome& outcome);
  void addToMeanIntegrand(Outcome& outcome);
  void fillCrossSummands();

  std::optional<Term> term_;
  Scope scope_ = Scope::overDatasets;
  std::vector<MeasureId> measures_;
  OutcomePage page_;
  /// For a term over two draws, the integrand averaged over the second: the cost, or −log B.
  std::optional<ArraySum> meanIntegrand_;
};

} // namespace gaplab
