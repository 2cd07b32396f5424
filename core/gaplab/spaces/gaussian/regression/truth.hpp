#pragma once

#include "gaplab/spaces/gaussian/regression/inputs.hpp"

namespace gaplab::gaussian {

/// The true mean of the response at each input. Throws an `InputError` for bad input.
Numbers readTruth(const ResponsesSpec& spec, const Inputs& inputs);

/// The truth at any places. Empty where it is given at the inputs only. The spec must be valid.
Numbers truthAt(const Numbers& places, const ResponsesSpec& spec, const Inputs& inputs);

} // namespace gaplab::gaussian
