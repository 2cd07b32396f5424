// Monte Carlo estimates.

#include "conversions.hpp"
#include "gaplab/spaces/finite/estimates/estimator.hpp"
#include "guarded.hpp"

namespace gaplab::bindings {
namespace {

std::unique_ptr<Estimator> estimator(const FiniteScenario& scenario, double seed, int samples) {
  return std::make_unique<Estimator>(scenario, static_cast<std::uint64_t>(seed), samples);
}

} // namespace

EMSCRIPTEN_BINDINGS(estimates) {
  using namespace emscripten;
  value_object<ConfidenceInterval>("ConfidenceInterval")
      .field("value", &ConfidenceInterval::value)
      .field("low", &ConfidenceInterval::low)
      .field("high", &ConfidenceInterval::high)
      .field("standardError", &ConfidenceInterval::standardError);

  value_object<RiskEstimate>("RiskEstimate")
      .field("gen", &RiskEstimate::gen)
      .field("trainRisk", &RiskEstimate::trainRisk)
      .field("testRisk", &RiskEstimate::testRisk)
      .field("modelLaw", &RiskEstimate::modelLaw)
      .field("samples", &RiskEstimate::samples)
      .field("mayBeInfinite", &RiskEstimate::mayBeInfinite);

  class_<Estimator, base<Job>>("Estimator").function("estimate", &Estimator::estimate);
  function("estimator", guarded<estimator>);
  function("exactCost", guarded<exactCost>);
}

} // namespace gaplab::bindings
