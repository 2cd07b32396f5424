#include "gaplab/spaces/gaussian/gaussian_space.hpp"

#include "gaplab/spaces/gaussian/answers.hpp"
#include "gaplab/spaces/gaussian/mean_scenario.hpp"

#include <utility>

namespace gaplab {

GaussianSpace::GaussianSpace(const GaussianScenario& scenario, const Request& request)
    : GaussianSpace(std::make_unique<gaussian::Problem>(gaussian::linearScenarioOf(scenario)),
                    request) {}

GaussianSpace::GaussianSpace(std::unique_ptr<const gaussian::Problem> problem,
                             const Request& request)
    : problem_(std::move(problem)), pending_(request.terms.begin(), request.terms.end()) {}

GaussianSpace::~GaussianSpace() = default;

bool GaussianSpace::advance() {
  if (!pending_.empty()) {
    values_[pending_.back()] = gaussian::valueOf(pending_.back(), *problem_);
    pending_.pop_back();
  }
  return pending_.empty();
}

double GaussianSpace::progress() const {
  const auto done = static_cast<double>(values_.size());
  return pending_.empty() ? 1 : done / (done + static_cast<double>(pending_.size()));
}

Parameters GaussianSpace::parameters() const {
  const gaussian::LinearScenario& scenario = problem_->scenario;
  return {.n = scenario.n,
          .lambda = scenario.onModels.temperature,
          .beta = -scenario.onPoints.temperature,
          .lossScale = gaussian::valueOf(terms::testRisk, *problem_).value};
}

TermValue GaussianSpace::valueOf(const Term& term) const {
  return values_.at(term);
}

Judgement GaussianSpace::judge(const Condition& condition) const {
  return gaussian::judge(condition, *problem_);
}

} // namespace gaplab
