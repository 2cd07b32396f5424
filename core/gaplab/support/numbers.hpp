#pragma once

#include <limits>
#include <vector>

namespace gaplab {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// The value of ∞ − ∞, of log(0/0), and of anything about a measure that does not exist.
inline constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

using Numbers = std::vector<double>;

/// A list of rows.
using Table = std::vector<Numbers>;

} // namespace gaplab
