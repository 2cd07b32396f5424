// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/joint_table.hpp"

#include <cmath>

namespace gaplab {
namespace {

/// Smaller masses are summed as logarithms. Chosen well above underflow at 10⁻³⁰⁸.
constexpr double tinyMass = 1e-250;
/// A sum this large can ignore tiny masses: 2·10⁸ of them (`limits::exactCells`) are 10⁻²¹ of it.
constexpr double dominantSum = 1e-220;

} // namespace

[[gnu::cold]] JointTable::JointTable(Index rows, Index models)
    : models_(models), ordinary_(rows, ArraySum(models)), tiny_(rows * models),
      currentMasses_(models) {}

void JointTable::moveTo(double logWeight, double weight, const Measure& output) {
  double* joint = currentMasses_.data();
  const double* masses = output.mass.data();
  forEachCell(models_, [&](auto at) { at.set(joint, weight * at(masses)); });
  currentTinyLogs_.clear();
  if (currentMasses_.minCoeff() >= tinyMass) {
    return;
  }
  for (Index model = 0; model < models_; ++model) {
    if (currentMasses_[model] < tinyMass && output.charges(model)) {
      currentMasses_[model] = 0;
      currentTinyLogs_.emplace_back(model, logWeight + output.log[model]);
    }
  }
}

void JointTable::addTo(Index row, double share) {
  ordinary_[row].add(share, currentMasses_);
  for (const auto& [model, logMass] : currentTinyLogs_) {
    if (ordinary_[row].at(model) < dominantSum) {
      tiny_[row * models_ + model].add(std::log(share) + logMass);
    }
  }
}

double JointTable::logAt(Index row, Index model) const {
  LogSum sum = tiny_[row * models_ + model];
  sum.add(std::log(ordinary_[row].at(model)));
  return sum.value();
}

Array JointTable::logColumn(Index model, Index firstRow, Index count) const {
  Array column(count);
  for (Index row = 0; row < count; ++row) {
    column[row] = logAt(firstRow + row, model);
  }
  return column;
}

Array JointTable::logRow(Index row) const {
  Array logs(models_);
  for (Index model = 0; model < models_; ++model) {
    logs[model] = logAt(row, model);
  }
  return logs;
}

} // namespace gaplab
