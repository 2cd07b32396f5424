#pragma once

#include "conversions.hpp"
#include "gaplab/spaces/gaussian/measure_query.hpp"

namespace gaplab::bindings {

/// Registers a type that adds `components` to a `MeasureSummary`, as one flat object.
template <class Drawn> void registerMeasure(const char* name) {
  emscripten::value_object<Drawn>(name)
      .field("name", &Drawn::name)
      .field("tex", &Drawn::tex)
      .field("words", &Drawn::words)
      .field("absence", &Drawn::absence)
      .field("threshold", &Drawn::threshold)
      .field("risk", &Drawn::risk)
      .field("components", &Drawn::components);
}

} // namespace gaplab::bindings
