// What every other binding relies on: common types, failures and jobs.

#include "conversions.hpp"
#include "gaplab/support/job.hpp"
#include "gaplab/support/numbers.hpp"
#include "guarded.hpp"

#include <malloc.h>
#include <optional>

namespace gaplab::bindings {
namespace {

struct Failure {
  bool isInputError = false;
  std::string path;
  std::string message;
  Fault fault = Fault::value;
};

std::optional<Failure>& pendingFailure() {
  static std::optional<Failure> failure;
  return failure;
}

std::optional<Failure> takeFailure() {
  return std::exchange(pendingFailure(), std::nullopt);
}

bool advance(Job& job) {
  return job.advance();
}

double heapBytesInUse() {
  return mallinfo().uordblks;
}

} // namespace

void recordFailure() {
  try {
    throw;
  } catch (const InputError& error) {
    pendingFailure() = {true, error.path, error.what(), error.fault};
  } catch (const std::exception& error) {
    pendingFailure() = {false, "", error.what()};
  }
}

EMSCRIPTEN_BINDINGS(runtime) {
  using namespace emscripten;
  registerArray<int>("number[]");
  registerArray<double>("number[]");
  registerArray<Numbers>("number[][]");
  registerArray<std::string>("string[]");
  registerSpelling<Fault>();
  registerSpelling<Relation>();
  registerSpelling<Scale>();
  registerSpelling<Verdict>();

  value_object<Failure>("Failure")
      .field("isInputError", &Failure::isInputError)
      .field("path", &Failure::path)
      .field("message", &Failure::message)
      .field("fault", &Failure::fault);
  register_optional<Failure>();
  function("takeFailure", &takeFailure);

  class_<Job>("Job").function("advance", guarded<advance>).function("progress", &Job::progress);

  function("heapBytesInUse", &heapBytesInUse);
}

} // namespace gaplab::bindings
