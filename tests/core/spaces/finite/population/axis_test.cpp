#include "gaplab/spaces/finite/population/axis.hpp"

#include <doctest/doctest.h>

using namespace gaplab;

namespace {

Axis axisOf(const Numbers& values, int limit, Binning binning = Binning::quantile) {
  return makeAxis({"x", values, {}}, limit, binning);
}

} // namespace

TEST_CASE("population: quantile bins share the rows, and are cut at round numbers") {
  const Axis axis = axisOf({8.7, 1.1, 2.96, 3.04, 4.21, 4.38}, 3);
  CHECK(axis.cuts == Numbers{3, 4.3});
  CHECK(axis.names == std::vector<std::string>{"x < 3", "3 ≤ x < 4.3", "x ≥ 4.3"});
  CHECK(axis.groupOf(2.96) == 0);
  CHECK(axis.groupOf(3) == 1);
  CHECK(axis.means[0] == doctest::Approx(2.03));
}

TEST_CASE("population: a very common value costs one bin") {
  Numbers values(96, 0);
  values.insert(values.end(), {1, 2, 3, 4});
  CHECK(axisOf(values, 3).cuts == Numbers{1, 3});
}

TEST_CASE("population: bins of equal width are never empty") {
  CHECK(axisOf({0, 1, 2, 3, 25, 40}, 4, Binning::width).cuts == Numbers{10, 30});
}

TEST_CASE("population: few values keep a bin each") {
  const Axis axis = axisOf({0.1, 0.1, 0.1, -2}, 4);
  CHECK_FALSE(axis.isCoarse);
  CHECK(axis.means == Numbers{-2, 0.1});
  CHECK(axis.names == std::vector<std::string>{"x = -2", "x = 0.1"});
}

TEST_CASE("population: the rarest categories are merged") {
  const Axis axis = makeAxis({"x", {0, 1, 1, 2, 3, 3, 3}, {"a", "b", "c", "d"}}, 3, {});
  CHECK(axis.names == std::vector<std::string>{"b", "d", "2 others"});
  CHECK(axis.groupOfCategory == std::vector{2, 0, 2, 1});
}
