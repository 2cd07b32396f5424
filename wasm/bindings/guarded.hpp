#pragma once

#include <utility>

namespace gaplab::bindings {

/// Keeps the exception in flight for the façade, which collects it with `takeFailure`.
void recordFailure();

template <auto Function> struct Guard;

template <class Result, class... Arguments, Result (*Function)(Arguments...)>
struct Guard<Function> {
  static Result call(Arguments... arguments) {
    try {
      return Function(std::forward<Arguments>(arguments)...);
    } catch (...) {
      recordFailure();
      return Result();
    }
  }
};

/// The function, with its exceptions stopped on this side. One that unwound into JavaScript would
/// leak the call's arguments and its part of the stack.
template <auto Function> inline constexpr auto guarded = &Guard<Function>::call;

} // namespace gaplab::bindings
