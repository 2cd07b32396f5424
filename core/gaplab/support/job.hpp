#pragma once

namespace gaplab {

/// Work done in short blocks, so that a caller can show progress and cancel without threads.
class Job {
public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  virtual ~Job() = default;

  /// Does a few milliseconds of work. True once nothing is left.
  virtual bool advance() = 0;

  /// The share of the work that is done, from 0 to 1.
  [[nodiscard]] virtual double progress() const = 0;

  void finish() {
    while (!advance()) {
    }
  }
};

} // namespace gaplab
