#pragma once

#include "gaplab/support/input_error.hpp"

#include <cmath>
#include <doctest/doctest.h>
#include <string>

namespace gaplab::testing {

/// Compares by relative error alone, so that tiny values are really tested.
inline doctest::Approx relatively(double expected, double error = 1e-13) {
  return doctest::Approx(expected).scale(0).epsilon(error);
}

/// The path and message of the `InputError` that an action throws, or "" if it throws none.
template <class Action> std::string refusalOf(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.path + " " + error.what();
  }
  return "";
}

} // namespace gaplab::testing
