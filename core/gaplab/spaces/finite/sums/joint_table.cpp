// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/joint_table.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gaplab {
namespace {

/// A sum this large can ignore tiny masses: 2·10⁸ of them (`limits::exactCells`) are 10⁻²¹ of it.
constexpr double dominantSum = 1e-220;
/// Masses this far below another, as logarithms, can be ignored too: 2·10⁸ e⁻⁶⁰ is 2·10⁻¹⁸.
constexpr double negligibleDistance = 60;
constexpr double largestNumber = std::numeric_limits<double>::max();

} // namespace

[[gnu::cold]] JointTable::JointTable(Index rows, Index models)
    : models_(models), ordinary_(rows, ArraySum(models)), tiny_(rows * models),
      negligibleLogs_(rows * models, -largestNumber), currentMasses_(models),
      currentTinyLogs_(models) {}

void JointTable::moveTo(double logWeight, double weight, const Measure& output) {
  double* joint = currentMasses_.data();
  const double* masses = output.mass.data();
  const double least = leastOverCells(models_, [&](auto at) {
    const auto mass = weight * at(masses);
    at.set(joint, mass);
    return mass;
  });
  moveTo(1, currentMasses_);
  hasTinyMasses_ = least < tinyMass && setTinyMassesAside(logWeight, output);
}

void JointTable::moveTo(double scale, const Array& masses) {
  scale_ = scale;
  masses_ = &masses;
  hasTinyMasses_ = false;
}

/// False if the only tiny masses are those outside the support.
bool JointTable::setTinyMassesAside(double logWeight, const Measure& output) {
  double* joint = currentMasses_.data();
  double* tinyLogs = currentTinyLogs_.data();
  const double* logs = output.log.data();
  const auto setAside = [&](auto at) {
    const auto isTiny = at(joint) < tinyMass;
    const auto tinyLog = isTiny ? logWeight + at(logs) : -infinity;
    at.set(tinyLogs, tinyLog);
    at.set(joint, isTiny ? 0.0 : at(joint));
    return -tinyLog;
  };
  return leastOverCells(models_, setAside) < infinity;
}

void JointTable::addTo(Index row, double share) {
  ordinary_[row].add(share * scale_, *masses_);
  if (hasTinyMasses_) {
    addTinyMasses(row, share);
  }
}

void JointTable::addTinyMasses(Index row, double share) {
  double* negligible = &negligibleLogs_[row * models_];
  const double* tinyLogs = currentTinyLogs_.data();
  if (leastOverCells(models_, [&](auto at) { return at(negligible) - at(tinyLogs); }) >= 0) {
    return;
  }
  const double logShare = std::log(share);
  for (Index model = 0; model < models_; ++model) {
    if (tinyLogs[model] <= negligible[model]) {
      continue;
    }
    if (ordinary_[row].at(model) >= dominantSum) {
      negligible[model] = largestNumber;
      continue;
    }
    const double logMass = logShare + tinyLogs[model];
    tiny_[row * models_ + model].add(logMass);
    // Where logarithms are so large that the distance is rounded away, they cannot show a change.
    negligible[model] = std::max(negligible[model], logMass - negligibleDistance);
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
