#pragma once

#include "gaplab/spaces/gaussian/scenario.hpp"
#include "gaplab/spaces/space.hpp"

#include <map>
#include <memory>

namespace gaplab {
namespace gaussian {
class Problem;
}

/// Answers a request in closed form, one term at a time. Its cost does not depend on n.
class GaussianSpace : public Space {
public:
  /// Throws an `InputError` for bad input.
  GaussianSpace(const GaussianScenario& scenario, const Request& request);
  GaussianSpace(std::unique_ptr<const gaussian::Problem> problem, const Request& request);
  ~GaussianSpace() override;

  bool advance() override;
  [[nodiscard]] double progress() const override;

  [[nodiscard]] Parameters parameters() const override;
  [[nodiscard]] TermValue valueOf(const Term& term) const override;
  [[nodiscard]] Judgement judge(const Condition& condition) const override;

private:
  std::unique_ptr<const gaussian::Problem> problem_;
  std::vector<Term> pending_;
  std::map<Term, TermValue> values_;
};

} // namespace gaplab
