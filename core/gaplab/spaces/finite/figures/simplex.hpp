#pragma once

#include "gaplab/support/numbers.hpp"

#include <functional>

// Convex subsets of the probability measures on three cells, each as a polygon of mass vectors.

namespace gaplab::figures {

/// Where the convex function is at most `level`. Empty unless `centre`, its minimiser, is inside.
Table sublevelSet(const std::function<double(const Numbers&)>& function, const Numbers& centre,
                  double level);

/// Where the mean of `costs` is at most `level`. An infinite cost confines the set to an edge.
Table halfSimplex(const Numbers& costs, double level);

} // namespace gaplab::figures
