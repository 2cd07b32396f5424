// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/joint_table.hpp"

#include <cmath>

namespace gaplab {
namespace {

constexpr double faintMass = 1e-250;
/// Beside a sum this large, all faint masses together are below rounding.
constexpr double drowningMass = 1e-220;

} // namespace

[[gnu::cold]] JointTable::JointTable(Index rows, Index models)
    : models_(models), ordinary_(rows, ArraySum(models)), faint_(rows * models),
      currentMasses_(models) {}

void JointTable::moveTo(double logWeight, double weight, const Measure& output) {
  double* joint = currentMasses_.data();
  const double* masses = output.mass.data();
  forEachPlace(models_, [&](auto at) { at.set(joint, weight * at(masses)); });
  currentFaintLogs_.clear();
  if (currentMasses_.minCoeff() >= faintMass) {
    return;
  }
  for (Index model = 0; model < models_; ++model) {
    if (currentMasses_[model] < faintMass && output.charges(model)) {
      currentMasses_[model] = 0;
      currentFaintLogs_.emplace_back(model, logWeight + output.log[model]);
    }
  }
}

void JointTable::addTo(Index row, double share) {
  ordinary_[row].add(share, currentMasses_);
  for (const auto& [model, logMass] : currentFaintLogs_) {
    if (ordinary_[row].at(model) < drowningMass) {
      faint_[row * models_ + model].add(std::log(share) + logMass);
    }
  }
}

double JointTable::logAt(Index row, Index model) const {
  LogSum sum = faint_[row * models_ + model];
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
