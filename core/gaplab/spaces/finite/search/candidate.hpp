#pragma once

#include "gaplab/spaces/finite/learning/scenario.hpp"
#include "gaplab/spaces/finite/search/conjecture.hpp"

#include <span>

namespace gaplab::search {

struct Size {
  int points = 1;
  int models = 1;
  int n = 1;
};

/// A scenario that the search tries as a counterexample.
struct Candidate {
  FiniteScenario scenario;
  /// Whether the algorithm takes its reference and λ from the scenario's Q and λ.
  bool sharesGibbs = true;

  [[nodiscard]] Size size() const;
};

enum class Role : std::uint8_t { probability, measure, losses, temperature, share };

/// Numbers of a candidate that change together. It is a view, valid until the candidate is resized.
struct Field {
  Role role;
  std::span<double> cells;
};

/// Every number that is free to vary, in an order that depends only on the sizes and kinds.
std::vector<Field> fieldsOf(Candidate& candidate, const Assumptions& assumptions);

/// Sets the numbers that follow from others: the algorithm's Q and λ where they are the scenario's,
/// and, if order must not matter, the rows of a table for reordered datasets.
void fillDerived(Candidate& candidate, const Assumptions& assumptions);

/// Whether the candidate satisfies the assumptions by its form. Call `fillDerived` first.
bool obeys(Candidate& candidate, const Assumptions& assumptions);

/// Divides masses by their sum, unless that is 0.
void normalise(std::span<double> masses);

/// The dataset with this rank in lexicographic order.
std::vector<int> sequenceOf(std::size_t rank, Size size);

} // namespace gaplab::search
