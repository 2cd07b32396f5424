#include "expectations.hpp"
#include "gaplab/results/checker.hpp"
#include "gaplab/spaces/gaussian/gaussian_space.hpp"
#include "gaplab/spaces/gaussian/regression/picture.hpp"
#include "gaplab/terms/names.hpp"
#include "spaces/gaussian/examples.hpp"

#include <cmath>
#include <numbers>

using namespace gaplab;
using doctest::Contains;
using testing::bayesRegression;
using testing::relatively;

namespace {

double termOf(const RegressionScenario& scenario, const std::string& name) {
  const Term term = requireTerm(name);
  GaussianSpace space(scenario, {{term}, {}});
  space.finish();
  return space.valueOf(term).value;
}

Verdict verdictOf(const RegressionScenario& scenario, const std::string& id) {
  const Selection selection = resultsNamed({id});
  GaussianSpace space(scenario, requestFor(selection));
  space.finish();
  return check(selection, space).results.front().corrected.verdict;
}

RegressionScenario leastSquares(int m, int degree) {
  RegressionScenario scenario = bayesRegression(m, degree);
  scenario.algorithm.kind = "ridge";
  return scenario;
}

RegressionPicture pictureWith(const RegressionScenario& scenario, const std::string& term = "gen") {
  return pictureOf(scenario, {.term = term, .scope = "", .measures = {}}, 3);
}

} // namespace

TEST_CASE(
    "regression: under a flat reference each feature is one degree of freedom and half a bit") {
  RegressionScenario scenario = bayesRegression(10, 3);
  scenario.gibbs.reference = scenario.algorithm.reference = std::nullopt;
  CHECK(termOf(scenario, "degreesOfFreedom") == relatively(4));
  CHECK(termOf(scenario, "mutual") == relatively(2 * std::numbers::ln2));
  CHECK(termOf(scenario, "gen") == relatively(2 * 0.0625 * 4 / 10));
  CHECK((verdictOf(scenario, "information-is-freedom") == Verdict::holds));
  scenario.gibbs.lambda = scenario.algorithm.lambda = 1;
  CHECK((verdictOf(scenario, "information-is-freedom") == Verdict::notApplicable));
  CHECK((verdictOf(scenario, "optimism") == Verdict::holds));
}

TEST_CASE("regression: the test risk is noise, squared bias and variance") {
  const RegressionScenario scenario = bayesRegression(9, 2);
  CHECK(termOf(scenario, "testRisk") ==
        relatively(0.0625 + termOf(scenario, "squaredBias") + termOf(scenario, "variance")));
  CHECK(termOf(leastSquares(9, 2), "variance") == relatively(0.0625 * 3 / 9));
}

TEST_CASE("regression: a λ that is not Bayes' is shown with the digits that tell it apart") {
  const auto witnessAt = [](double lambda) {
    RegressionScenario scenario = bayesRegression(10, 3);
    scenario.gibbs.lambda = lambda;
    const Condition condition{ConditionKind::bayesTemperature};
    GaussianSpace space(scenario, {{}, {condition}});
    space.finish();
    return space.judge(condition).witness;
  };
  CHECK((witnessAt(1.0 / 30) == "λ is 0.03333, but 2σ²/(mn) is 0.0125"));
  CHECK((witnessAt(0.0125000001) == "λ is 0.0125000001, but 2σ²/(mn) is 0.0125"));
}

TEST_CASE("regression: from p = m on, the fit of least norm has the test risk σ²(1 + 1/n)") {
  for (const int degree : {5, 6, 20}) {
    RegressionScenario scenario = leastSquares(6, degree);
    scenario.n = 4;
    CHECK(termOf(scenario, "testRisk") == relatively(0.0625 * 1.25, 1e-11));
    CHECK(termOf(scenario, "mutual") == infinity);
    CHECK(termOf(scenario, "pointMutual") == relatively(3 * std::log(4.0 / 3), 1e-11));
    CHECK((verdictOf(scenario, "lemma-3") == Verdict::notApplicable));
  }
}

TEST_CASE("regression: repeated inputs and dependent features add no freedom") {
  RegressionScenario repeated = leastSquares(6, 4);
  repeated.inputs.values = Numbers{0, 0, 1, 1, 3, 3};
  CHECK(termOf(repeated, "degreesOfFreedom") == relatively(3));
  CHECK((verdictOf(repeated, "corollary-41") == Verdict::notApplicable));

  RegressionScenario dependent = leastSquares(3, 0);
  dependent.features = {.kind = "table", .rows = {{1, 0.1, 1.1}, {1, 0.2, 1.2}, {1, 0.7, 1.7}}};
  CHECK(termOf(dependent, "degreesOfFreedom") == relatively(2));
  CHECK(termOf(dependent, "D_W_PTheta") == infinity);
  CHECK(termOf(dependent, "D_PTheta_PTheta") == 0);
}

TEST_CASE("regression: descent gives the model that its steps reach") {
  const Table rows{{1, 0.5}, {-0.3, 2}, {0.8, 0.1}};
  const Numbers responses{1, -2, 0.5};
  RegressionScenario scenario = bayesRegression(3, 0);
  scenario.features = {.kind = "table", .rows = rows};
  scenario.algorithm = {.kind = "descent", .rate = 0.6, .steps = 7};
  scenario.focus.dataset = Table{responses};
  Numbers model{0, 0};
  for (int step = 0; step < 7; ++step) {
    const Numbers before = model;
    for (int input = 0; input < 3; ++input) {
      const double miss =
          rows[input][0] * before[0] + rows[input][1] * before[1] - responses[input];
      model = {model[0] - 0.4 * miss * rows[input][0], model[1] - 0.4 * miss * rows[input][1]};
    }
  }
  const Numbers found = pictureWith(scenario).model;
  CHECK(found[0] == relatively(model[0]));
  CHECK(found[1] == relatively(model[1]));
}

TEST_CASE("regression: each basis has its known shrinkage") {
  // On even inputs the waves are orthogonal, with squared length m for the constant and m/2
  // otherwise.
  RegressionScenario waves = leastSquares(9, 2);
  waves.features.kind = "fourier";
  waves.algorithm.penalty = 1;
  CHECK(termOf(waves, "degreesOfFreedom") == relatively(1.0 / 2 + 4.0 / 3));

  // One bump of deviation 2, at the inputs −1 and 1.
  RegressionScenario bump = leastSquares(2, 0);
  bump.features = {.kind = "radial", .count = 1};
  bump.algorithm.penalty = 1;
  CHECK(termOf(bump, "degreesOfFreedom") == relatively(1 / (1 + std::exp(0.25))));
}

TEST_CASE("regression: the truth follows its knots or its formula") {
  RegressionScenario scenario = bayesRegression(5, 1);
  scenario.data.knots = Numbers{0, 1, 0};
  // The natural spline is 3t/2 − t³/2 on its first piece.
  CHECK((pictureWith(scenario).truth == Numbers{0, 0.6875, 1, 0.6875, 0}));

  scenario.data = {.formula = Expression{.op = "sin", .operands = {{.op = "name", .name = "x"}}}};
  CHECK(pictureWith(scenario).truth[3] == relatively(std::sin(0.5)));
}

TEST_CASE("regression: the points stay put while the degree changes, and bands have their width") {
  const RegressionPicture line = pictureWith(bayesRegression(8, 1), "atDataset_D_P2_Gibbs");
  CHECK((line.responses == pictureWith(bayesRegression(8, 6)).responses));
  CHECK((line.meanResponses == line.responses.front()));
  // P₂ is standard normal, so at the ends of the range 1 ± x has the deviation √2.
  const Band& prior = line.measures.front().components.front();
  CHECK(prior.deviation.front() == relatively(std::numbers::sqrt2));
  CHECK(prior.deviation[100] == relatively(1));
  CHECK(prior.draws.size() == 3);
  CHECK((line.modelCurve == line.output.centre));

  const RegressionPicture worst = pictureWith(bayesRegression(8, 1), "atModel_R_Worst");
  CHECK(worst.measures.front().threshold == relatively(2.0 / 8));
  CHECK(worst.measures.front().components.front().centre.size() == 8);
}

TEST_CASE("regression: bad input is refused at its field") {
  RegressionScenario scenario = leastSquares(8, 3);
  const auto refusal = [&] {
    return doctest::String(testing::refusalOf([&] { termOf(scenario, "gen"); }).c_str());
  };
  SUBCASE("no noise") {
    scenario.data.sigma = 0;
    CHECK(refusal() == Contains("data.sigma is 0"));
  }
  SUBCASE("too many inputs") {
    scenario.inputs.count = 1e9;
    CHECK(refusal() ==
          Contains("inputs.count is 1000000000, but must be a whole number from 1 to 200"));
  }
  SUBCASE("too many features") {
    scenario.features.degree = 200;
    CHECK(refusal() == Contains("features.degree is 200"));
  }
  SUBCASE("a diverging rate") {
    scenario.algorithm = {.kind = "descent", .rate = 2, .steps = 100};
    CHECK(refusal() == Contains("algorithm.rate is 2, at which gradient descent diverges"));
  }
  SUBCASE("a covariance that is not positive") {
    scenario.features.degree = 1;
    scenario.algorithm.noise.covariance = Table{{1, 2}, {2, 1}};
    CHECK(refusal() == Contains("algorithm.covariance has the eigenvalue -1"));
  }
  SUBCASE("a flat prior on too many features") {
    scenario = bayesRegression(3, 3);
    scenario.gibbs.reference = scenario.algorithm.reference = std::nullopt;
    CHECK(refusal() == Contains("gibbs.reference is Lebesgue measure"));
  }
  SUBCASE("features that doubles cannot tell apart") {
    scenario.features = {.kind = "radial", .count = 8, .width = 1000};
    CHECK(refusal() == Contains("algorithm.penalty is 0"));
  }
  SUBCASE("a formula that is undefined at an input") {
    scenario.data = {.formula =
                         Expression{.op = "sqrt", .operands = {{.op = "name", .name = "x"}}}};
    CHECK(refusal() == Contains("data.truth.formula is undefined at x = -1"));
  }
}
