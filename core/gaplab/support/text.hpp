#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gaplab {

/// A number as a message shows it, with at most `digits` significant digits.
std::string numberText(double value, int digits = 10);

/// A count: written out below a million, and otherwise as `2.5·10⁸`.
std::string countText(double count);

/// A mass given by its logarithm, readable even where it would underflow.
std::string massText(double logMass);

/// `indexed("data.p", 1)` is `data.p[1]`.
std::string indexed(const std::string& path, std::size_t index);

std::string inQuotes(const std::string& label);

bool equalIgnoringCase(std::string_view left, std::string_view right);

} // namespace gaplab
