#include "gaplab/spaces/gaussian/regression/picture.hpp"

#include "gaplab/spaces/gaussian/problem.hpp"
#include "gaplab/spaces/gaussian/regression/draws.hpp"
#include "gaplab/spaces/gaussian/regression/features.hpp"
#include "gaplab/spaces/gaussian/regression/linear_form.hpp"
#include "gaplab/spaces/gaussian/regression/truth.hpp"
#include "gaplab/spaces/gaussian/validation.hpp"

#include <algorithm>

namespace gaplab {
namespace gaussian {
namespace {

constexpr int gridSize = 201;
constexpr int defaultKnotCount = 9;
constexpr double mostRowsShown = 20;
constexpr double mostDraws = 100;

/// The symmetric root of a covariance moves smoothly with it, while the pivoted one jumps. It takes
/// too long for a slider beyond about 60 dimensions.
Matrix rootForDrawing(const Matrix& root) {
  constexpr Index mostDimensions = 60;
  if (root.cols() == 0 || root.rows() > mostDimensions) {
    return root;
  }
  const auto [values, left, right] = singularValuesOf(root);
  return product(product(left, diagonalOf(values)), transposed(left));
}

/// centre + each column of `deviations`, as rows.
Table curvesAround(const Matrix& centre, const Matrix& deviations) {
  Table curves;
  for (Index column = 0; column < deviations.cols(); ++column) {
    curves.push_back(numbersOf(sum(centre, columnsOf(deviations, column, 1))));
  }
  return curves;
}

/// Turns measures into bands.
struct Plotter {
  /// From a model to its curve, or the identity for responses.
  Matrix toCurve;
  double seed;
  int drawCount;

  [[nodiscard]] Numbers curveOf(const Affine& vector) const {
    return numbersOf(product(toCurve, centreOf(vector)));
  }

  [[nodiscard]] Band bandOf(const Component& component) const {
    const Matrix root = product(toCurve, rootForDrawing(component.normal.spread.root));
    Band band{component.weight(), curveOf(component.normal.mean)};
    const Matrix byPlace = transposed(root);
    for (Index place = 0; place < root.rows(); ++place) {
      band.deviation.push_back(norm(columnsOf(byPlace, place, 1)));
    }
    const Matrix normals = standardNormals(seed, DrawFor::curves, root.cols(), drawCount);
    band.draws = curvesAround(columnOf(band.centre), product(root, normals));
    return band;
  }
};

void addData(const RegressionScenario& scenario, const Inputs& inputs, const Problem& problem,
             RegressionPicture& picture) {
  picture.inputs = inputs.values;
  picture.truth = numbersOf(centreOf(problem.scenario.data.mean));
  const auto shown = static_cast<Index>(std::min(scenario.n, mostRowsShown));
  const std::optional<Table>& typed = scenario.focus.dataset;
  picture.responses = typed ? *typed : drawResponses(scenario, picture.truth, shown);
  picture.responses.resize(shown);
  picture.meanResponses = numbersOf(centreOf(problem.scenario.focusDataset.mean));
  picture.grid = isDefinedBetweenInputs(scenario.features)
                     ? evenlySpaced(inputs.least, inputs.largest, gridSize)
                     : inputs.values;
  picture.truthCurve = truthAt(picture.grid, scenario.data, inputs);
  const Numbers places = evenlySpaced(inputs.least, inputs.largest, defaultKnotCount);
  picture.knots =
      scenario.data.knots ? *scenario.data.knots : truthAt(places, scenario.data, inputs);
}

void addFits(const Problem& problem, const Plotter& plotter, RegressionPicture& picture) {
  const Affine model = problem.focusModel();
  picture.model = numbersOf(centreOf(model));
  picture.modelCurve = plotter.curveOf(model);
  picture.fitted = numbersOf(product(problem.scenario.features, centreOf(model)));
  picture.output = plotter.bandOf({problem.side(Scope::atDataset).law(terms::kernel).normal()});
  picture.meanFit = plotter.curveOf(problem.modelLaw.mean);

  // The mean output is linear in the data, so its slope turns standard normals into other fits.
  const Matrix slope = slopeOf(problem.side(Scope::overDatasets).law(terms::kernel).normal().mean);
  const Matrix normals =
      standardNormals(plotter.seed, DrawFor::otherDatasets, slope.cols(), plotter.drawCount);
  picture.refits =
      curvesAround(columnOf(picture.meanFit), product(plotter.toCurve, product(slope, normals)));
}

} // namespace
} // namespace gaussian

RegressionPicture pictureOf(const RegressionScenario& scenario, const MeasureQuery& query,
                            int drawCount) {
  using namespace gaussian;
  requireWhole(drawCount, "draws", 0, mostDraws);
  const Problem problem(linearScenarioOf(scenario));
  const Inputs inputs(scenario.inputs);
  RegressionPicture picture;
  picture.isOnModels = isOnModels(scopeOf(query));
  picture.isAveraged = isAveraged(scopeOf(query));
  picture.featureCount = static_cast<int>(problem.scenario.features.cols());
  addData(scenario, inputs, problem, picture);

  Plotter plotter{featuresAt(picture.grid, scenario.features, inputs), scenario.focus.seed,
                  drawCount};
  addFits(problem, plotter, picture);

  const Scope scope = picture.isOnModels ? Scope::atDataset : Scope::atModel;
  if (!picture.isOnModels) {
    plotter.toCurve = identity(std::ssize(inputs.values));
  }
  for (const MeasureId id : measuresOf(query)) {
    MeasureBands& bands =
        picture.measures.emplace_back(MeasureBands{summaryOf(problem, scope, id)});
    for (const Component& component : problem.side(scope).law(id).components) {
      bands.components.push_back(plotter.bandOf(component));
    }
  }
  return picture;
}

} // namespace gaplab
