#include "gaplab/spaces/gaussian/gaussian_space.hpp"

#include "gaplab/spaces/gaussian/answers.hpp"
#include "gaplab/spaces/gaussian/mean_scenario.hpp"
#include "gaplab/spaces/gaussian/regression/linear_form.hpp"

#include <utility>

namespace gaplab {

GaussianSpace::GaussianSpace(const GaussianScenario& scenario, const Request& request)
    : GaussianSpace(std::make_unique<gaussian::Problem>(gaussian::linearScenarioOf(scenario)),
                    request) {}

GaussianSpace::GaussianSpace(const RegressionScenario& scenario, const Request& request)
    : GaussianSpace(std::make_unique<gaussian::Problem>(gaussian::linearScenarioOf(scenario)),
                    request) {}

GaussianSpace::GaussianSpace(std::unique_ptr<const gaussian::Problem> problem, Request request)
    : problem_(std::move(problem)), pending_(std::move(request)),
      questionCount_(static_cast<double>(pending_.terms.size() + pending_.conditions.size())),
      testRisk_(gaussian::valueOf(terms::testRisk, *problem_).value) {}

GaussianSpace::~GaussianSpace() = default;

bool GaussianSpace::advance() {
  if (const auto term = pending_.terms.begin(); term != pending_.terms.end()) {
    values_[*term] = gaussian::valueOf(*term, *problem_);
    pending_.terms.erase(term);
  } else if (const auto condition = pending_.conditions.begin();
             condition != pending_.conditions.end()) {
    judgements_[*condition] = gaussian::judge(*condition, *problem_);
    pending_.conditions.erase(condition);
  }
  return pending_.terms.empty() && pending_.conditions.empty();
}

double GaussianSpace::progress() const {
  const auto answered = static_cast<double>(values_.size() + judgements_.size());
  return answered < questionCount_ ? answered / questionCount_ : 1;
}

Parameters GaussianSpace::parameters() const {
  const gaussian::LinearScenario& scenario = problem_->scenario;
  return {.n = scenario.n,
          .lambda = scenario.onModels.temperature,
          .beta = -scenario.onPoints.temperature,
          .lossScale = testRisk_,
          .sigma = scenario.sigma,
          .m = static_cast<double>(scenario.features.rows())};
}

TermValue GaussianSpace::valueOf(const Term& term) const {
  return values_.at(term);
}

Judgement GaussianSpace::judge(const Condition& condition) const {
  return judgements_.at(condition);
}

} // namespace gaplab
