#pragma once

#include "gaplab/spaces/gaussian/regression/scenario.hpp"
#include "gaplab/spaces/gaussian/scenario.hpp"
#include "gaplab/spaces/space.hpp"

#include <map>
#include <memory>

namespace gaplab {
namespace gaussian {
class Problem;
}

/// Answers a request in closed form, one term or condition at a time. Its cost does not depend on
/// n.
class GaussianSpace : public Space {
public:
  /// These two throw an `InputError` for bad input.
  GaussianSpace(const GaussianScenario& scenario, const Request& request);
  GaussianSpace(const RegressionScenario& scenario, const Request& request);

  GaussianSpace(std::unique_ptr<const gaussian::Problem> problem, Request request);
  ~GaussianSpace() override;

  bool advance() override;
  [[nodiscard]] double progress() const override;

  [[nodiscard]] Parameters parameters() const override;
  [[nodiscard]] TermValue valueOf(const Term& term) const override;
  [[nodiscard]] Judgement judge(const Condition& condition) const override;

private:
  std::unique_ptr<const gaussian::Problem> problem_;
  /// What is still to be answered.
  Request pending_;
  double questionCount_;
  double testRisk_;
  std::map<Term, TermValue> values_;
  std::map<Condition, Judgement> judgements_;
};

} // namespace gaplab
