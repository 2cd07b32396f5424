#include "gaplab/spaces/finite/figures/simplex.hpp"

#include <cmath>

namespace gaplab::figures {
namespace {

constexpr int cellCount = 3;

Numbers cornerOf(int cell) {
  Numbers masses(cellCount, 0);
  masses[cell] = 1;
  return masses;
}

Numbers between(const Numbers& from, const Numbers& to, double share) {
  Numbers masses(cellCount);
  for (int cell = 0; cell < cellCount; ++cell) {
    masses[cell] = (1 - share) * from[cell] + share * to[cell];
  }
  return masses;
}

} // namespace

// Bisects along rays from the centre to evenly spaced points on the simplex's edges, so the polygon
// never leaves the simplex. 12 halvings place a corner within 1/4096 of a ray: less than a pixel.
Table sublevelSet(const std::function<double(const Numbers&)>& function, const Numbers& centre,
                  double level) {
  constexpr int raysToEdge = 32;
  constexpr int halvings = 12;
  Table polygon;
  if (!(function(centre) <= level)) {
    return polygon;
  }
  for (int ray = 0; ray < cellCount * raysToEdge; ++ray) {
    const int edge = ray / raysToEdge;
    const double along = static_cast<double>(ray % raysToEdge) / raysToEdge;
    const Numbers target = between(cornerOf(edge), cornerOf((edge + 1) % cellCount), along);
    double inside = function(target) <= level ? 1 : 0;
    double outside = 1;
    for (int step = 0; step < halvings && inside < 1; ++step) {
      const double middle = (inside + outside) / 2;
      if (function(between(centre, target, middle)) <= level) {
        inside = middle;
      } else {
        outside = middle;
      }
    }
    polygon.push_back(between(centre, target, inside));
  }
  return polygon;
}

Table halfSimplex(const Numbers& costs, double level) {
  Table polygon;
  for (int cell = 0; cell < cellCount; ++cell) {
    const int next = (cell + 1) % cellCount;
    const bool isInside = costs[cell] <= level;
    if (isInside) {
      polygon.push_back(cornerOf(cell));
    }
    const double rise = costs[next] - costs[cell];
    if (isInside != (costs[next] <= level) && std::isfinite(rise)) {
      polygon.push_back(between(cornerOf(cell), cornerOf(next), (level - costs[cell]) / rise));
    }
  }
  return polygon;
}

} // namespace gaplab::figures
