// The seeded draws of exercises.

#include "conversions.hpp"
#include "gaplab/exercises/draws.hpp"
#include "gaplab/support/numbers.hpp"
#include "guarded.hpp"

namespace gaplab::bindings {
namespace {

Table drawTable(const std::string& name, int seed, int attempt, const std::vector<Draw>& draws) {
  Table table;
  for (const std::vector<int>& list : drawNumbers(name, seed, attempt, draws)) {
    table.emplace_back(list.begin(), list.end());
  }
  return table;
}

} // namespace

EMSCRIPTEN_BINDINGS(exercises) {
  using namespace emscripten;
  value_object<Draw>("ExerciseDraw")
      .field("kind", &Draw::kind)
      .field("count", &Draw::count)
      .field("lowest", &Draw::lowest)
      .field("highest", &Draw::highest);
  registerArray<Draw>("ExerciseDraw[]");

  function("drawNumbers", guarded<drawTable>);
}

} // namespace gaplab::bindings
