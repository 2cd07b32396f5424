// What the page's figures draw, and the solver of the slides' problems.

#include "conversions.hpp"
#include "gaplab/results/triangle.hpp"
#include "gaplab/spaces/finite/figures/bayes_tables.hpp"
#include "gaplab/spaces/finite/figures/log_ratio.hpp"
#include "gaplab/spaces/finite/figures/outcome_sample.hpp"
#include "gaplab/spaces/finite/figures/positions.hpp"
#include "gaplab/spaces/finite/figures/problem_solution.hpp"
#include "gaplab/spaces/finite/figures/work.hpp"
#include "guarded.hpp"

namespace gaplab::bindings {

using namespace figures;

template <> struct Spelling<TriangleFlaw> {
  static constexpr std::array names{"none", "undefined", "infinite", "negative", "point", "open"};
};
template <> struct Spelling<Regime> {
  static constexpr std::array names{"tilted", "reference", "extreme", "infeasible"};
};
template <> struct Spelling<Constraint> {
  static constexpr std::array names{"none", "divergence", "risk"};
};

namespace {

template <class Work, class... Arguments>
std::unique_ptr<Work> start(const FiniteScenario& scenario, Arguments... arguments) {
  return std::make_unique<Work>(scenario, arguments...);
}

void bindSamples() {
  using namespace emscripten;
  value_object<SampleQuery>("SampleQuery")
      .field("scope", &SampleQuery::scope)
      .field("measures", &SampleQuery::measures)
      .field("rows", &SampleQuery::rows)
      .field("cells", &SampleQuery::cells);
  value_object<SampleRow>("SampleRow")
      .field("label", &SampleRow::label)
      .field("weight", &SampleRow::weight)
      .field("share", &SampleRow::share)
      .field("cost", &SampleRow::cost)
      .field("masses", &SampleRow::masses)
      .field("risks", &SampleRow::risks);
  registerArray<SampleRow>("SampleRow[]");
  value_object<Sample>("Sample")
      .field("outer", &Sample::outer)
      .field("total", &Sample::total)
      .field("cells", &Sample::cells)
      .field("cellsInGroup", &Sample::cellsInGroup)
      .field("measures", &Sample::measures)
      .field("rows", &Sample::rows);
  class_<OutcomeSample, base<Job>>("OutcomeSample").function("sample", &OutcomeSample::sample);
  function("outcomeSample", guarded<start<OutcomeSample, const SampleQuery&>>);
}

void bindLogRatios() {
  using namespace emscripten;
  value_object<Bar>("Bar")
      .field("from", &Bar::from)
      .field("to", &Bar::to)
      .field("joint", &Bar::joint)
      .field("product", &Bar::product);
  registerArray<Bar>("Bar[]");
  value_object<LawSummary>("LawSummary")
      .field("mean", &LawSummary::mean)
      .field("atMinusInfinity", &LawSummary::atMinusInfinity)
      .field("atInfinity", &LawSummary::atInfinity)
      .field("atUndefined", &LawSummary::atUndefined);
  value_object<LogRatioLaws>("LogRatioLaws")
      .field("numerator", &LogRatioLaws::numerator)
      .field("denominator", &LogRatioLaws::denominator)
      .field("bars", &LogRatioLaws::bars)
      .field("joint", &LogRatioLaws::joint)
      .field("product", &LogRatioLaws::product);
  class_<LogRatioWalk, base<Job>>("LogRatioWalk").function("laws", &LogRatioWalk::laws);
  function("logRatioWalk", guarded<start<LogRatioWalk, const std::string&, int>>);
}

void bindBayesTables() {
  using namespace emscripten;
  value_object<BayesTables>("BayesTables")
      .field("byHistogram", &BayesTables::byHistogram)
      .field("models", &BayesTables::models)
      .field("datasets", &BayesTables::datasets)
      .field("points", &BayesTables::points)
      .field("modelCount", &BayesTables::modelCount)
      .field("datasetCount", &BayesTables::datasetCount)
      .field("pointCount", &BayesTables::pointCount)
      .field("datasetLaw", &BayesTables::datasetLaw)
      .field("datasetLikelihoods", &BayesTables::datasetLikelihoods)
      .field("pointLaw", &BayesTables::pointLaw)
      .field("pointLikelihoods", &BayesTables::pointLikelihoods)
      .field("modelRatios", &BayesTables::modelRatios)
      .field("datasetRatios", &BayesTables::datasetRatios);
  class_<BayesWalk, base<Job>>("BayesWalk").function("tables", &BayesWalk::tables);
  function("bayesWalk", guarded<start<BayesWalk, int, int>>);
}

void bindPositions() {
  using namespace emscripten;
  value_object<ModelPositions>("ModelPositions")
      .field("label", &ModelPositions::label)
      .field("weight", &ModelPositions::weight)
      .field("laws", &ModelPositions::laws)
      .field("average", &ModelPositions::average)
      .field("spread", &ModelPositions::spread);
  registerArray<ModelPositions>("ModelPositions[]");
  value_object<Positions>("Positions")
      .field("points", &Positions::points)
      .field("modelCount", &Positions::modelCount)
      .field("models", &Positions::models);
  class_<PositionWalk, base<Job>>("PositionWalk").function("positions", &PositionWalk::positions);
  function("positionWalk", guarded<start<PositionWalk, int, int>>);
}

void bindTriangles() {
  using namespace emscripten;
  registerSpelling<TriangleFlaw>();
  value_object<Triangle>("Triangle")
      .field("flaw", &Triangle::flaw)
      .field("flawedSide", &Triangle::flawedSide)
      .field("lengths", &Triangle::lengths)
      .field("apexX", &Triangle::apexX)
      .field("apexY", &Triangle::apexY)
      .field("angle", &Triangle::angle)
      .field("isRight", &Triangle::isRight);
  function("triangleOf", guarded<triangleOf>);
}

void bindOptimisation() {
  using namespace emscripten;
  registerSpelling<Regime>();
  value_object<Optimum>("Optimum")
      .field("regime", &Optimum::regime)
      .field("temperature", &Optimum::temperature)
      .field("masses", &Optimum::masses)
      .field("risk", &Optimum::risk)
      .field("divergence", &Optimum::divergence)
      .field("lowestBound", &Optimum::lowestBound)
      .field("highestBound", &Optimum::highestBound);
  function("minimiseRisk", guarded<minimiseRisk>);
  function("minimiseDivergence", guarded<minimiseDivergence>);
  function("maximiseLoss", guarded<maximiseLoss>);
}

void bindProblemSolutions() {
  using namespace emscripten;
  registerSpelling<Constraint>();
  value_object<ProblemSpec>("ProblemSpec")
      .field("costs", &ProblemSpec::costs)
      .field("reference", &ProblemSpec::reference)
      .field("rival", &ProblemSpec::rival)
      .field("seeksLoss", &ProblemSpec::seeksLoss)
      .field("temperature", &ProblemSpec::temperature)
      .field("constraint", &ProblemSpec::constraint)
      .field("bound", &ProblemSpec::bound);
  value_object<ScoredMeasure>("ScoredMeasure")
      .field("masses", &ScoredMeasure::masses)
      .field("risk", &ScoredMeasure::risk)
      .field("divergence", &ScoredMeasure::divergence)
      .field("objective", &ScoredMeasure::objective)
      .field("isFeasible", &ScoredMeasure::isFeasible);
  registerArray<ScoredMeasure>("ScoredMeasure[]");
  value_object<Region>("Region").field("corners", &Region::corners);
  registerArray<Region>("Region[]");
  value_object<ProblemSolution>("ProblemSolution")
      .field("optimum", &ProblemSolution::optimum)
      .field("bound", &ProblemSolution::bound)
      .field("best", &ProblemSolution::best)
      .field("rival", &ProblemSolution::rival)
      .field("path", &ProblemSolution::path)
      .field("feasible", &ProblemSolution::feasible)
      .field("levels", &ProblemSolution::levels)
      .field("optimalLevel", &ProblemSolution::optimalLevel)
      .field("rivalLevel", &ProblemSolution::rivalLevel);
  function("solveProblem", guarded<solveProblem>);
}

} // namespace

EMSCRIPTEN_BINDINGS(figures) {
  bindSamples();
  bindLogRatios();
  bindBayesTables();
  bindPositions();
  bindTriangles();
  bindOptimisation();
  bindProblemSolutions();
  emscripten::function("workOf", guarded<workOf>);
}

} // namespace gaplab::bindings
