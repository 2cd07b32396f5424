#pragma once

#include "gaplab/formulas/formula.hpp"

namespace gaplab::bindings {

/// What the façade wants from a space: a report on some results, the values of formulas, or both.
struct Question {
  bool wantsReport = false;
  std::vector<std::string> results;
  std::vector<Formula> formulas;
};

Request requestFor(const Question& question);

} // namespace gaplab::bindings
