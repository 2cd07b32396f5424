#pragma once

namespace gaplab::limits {

/// The limits of a loss table. A million cells are 8 MB of doubles.
inline constexpr double points = 1000;
inline constexpr double models = 10000;
inline constexpr double lossCells = 1e6;

/// The limits of exact summation. A cell is one histogram or tuple with one model.
inline constexpr double exactSamples = 1e6;
inline constexpr double exactCells = 2e8;

/// A smaller sum is quick however it is done. It is done the plain way, which is more exact, and on
/// whose last bits the exercises' seeds depend.
inline constexpr double fewestCellsForShortcuts = 50000;

/// Refuses a loss table that is empty or too large. It takes counts, so that it can come before
/// anything is allocated.
void requireTableSize(double pointCount, double modelCount);

/// Refuses a sum over `rows` histograms or tuples that would take too long.
void requireExactSize(double n, double rows, double modelCount, const char* rowName);

} // namespace gaplab::limits
