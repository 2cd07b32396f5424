// The names that a claim's line completes.

#include "conversions.hpp"
#include "gaplab/terms/names.hpp"

namespace gaplab::bindings {

EMSCRIPTEN_BINDINGS(term_names) {
  emscripten::function("ownTermNames", &ownNames);
}

} // namespace gaplab::bindings
