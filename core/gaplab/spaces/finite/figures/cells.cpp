#include "gaplab/spaces/finite/figures/cells.hpp"

#include "gaplab/support/input_error.hpp"

#include <algorithm>

namespace gaplab::figures {

void requireRoom(const char* path, int limit) {
  if (limit < 1) {
    throw InputError(path, "is " + std::to_string(limit) + ", but must be 1 or more");
  }
}

CellGroups::CellGroups(Index cells, int limit) : cells_(cells) {
  requireRoom("cells", limit);
  length_ = 1 + (cells - 1) / limit;
}

Index CellGroups::lengthFrom(Index first) const {
  return std::min(length_, cells_ - first);
}

Labels CellGroups::labels(const Labels& cells) const {
  Labels labels;
  for (Index first = 0; first < cells_; first += length_) {
    const Index last = first + lengthFrom(first) - 1;
    labels.push_back(last == first ? cells[first] : cells[first] + " … " + cells[last]);
  }
  return labels;
}

Numbers CellGroups::sums(const Array& values) const {
  Numbers sums(1 + (cells_ - 1) / length_, 0);
  for (Index cell = 0; cell < cells_; ++cell) {
    sums[cell / length_] += values[cell];
  }
  return sums;
}

Numbers CellGroups::means(const Array& values) const {
  Numbers means = sums(values);
  for (Index group = 0; group < std::ssize(means); ++group) {
    means[group] /= static_cast<double>(lengthFrom(group * length_));
  }
  return means;
}

std::vector<Index> heaviestCells(const Array& logMasses, int limit, std::optional<Index> required) {
  std::vector<bool> isChosen(logMasses.size(), false);
  for (Index round = 0; round < std::min<Index>(limit, logMasses.size()); ++round) {
    std::optional<Index> best;
    for (Index cell = 0; cell < logMasses.size(); ++cell) {
      if (!isChosen[cell] && (!best || logMasses[cell] > logMasses[*best])) {
        best = cell;
      }
    }
    isChosen[round == 0 && required ? *required : *best] = true;
  }
  std::vector<Index> cells;
  for (Index cell = 0; cell < logMasses.size(); ++cell) {
    if (isChosen[cell]) {
      cells.push_back(cell);
    }
  }
  return cells;
}

Numbers picked(const Array& values, const std::vector<Index>& cells) {
  Numbers chosen;
  for (const Index cell : cells) {
    chosen.push_back(values[cell]);
  }
  return chosen;
}

Labels picked(const Labels& labels, const std::vector<Index>& cells) {
  Labels chosen;
  for (const Index cell : cells) {
    chosen.push_back(labels[cell]);
  }
  return chosen;
}

} // namespace gaplab::figures
