#include "gaplab/support/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstdio>

namespace gaplab {

std::string numberText(double value, int digits) {
  if (std::isnan(value)) {
    return "NaN";
  }
  // <format> and <iostream> would add 50 to 130 kB to the module.
  std::array<char, 40> buffer{};
  const int length = std::snprintf(buffer.data(), buffer.size(), "%.*g", digits, value);
  return {buffer.data(), static_cast<std::size_t>(length)};
}

std::string countText(double count) {
  if (std::isinf(count)) {
    return "over 10³⁰⁸";
  }
  if (count < 1e6) {
    return numberText(count);
  }
  constexpr std::array superscripts{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  const std::string scientific = numberText(count, 3);
  const std::size_t mantissaEnd = scientific.find('e');
  std::string text = scientific.substr(0, mantissaEnd) + "·10";
  for (const char digit : scientific.substr(scientific.find_first_not_of("e+0", mantissaEnd))) {
    text += superscripts.at(digit - '0');
  }
  return text;
}

std::string massText(double logMass) {
  const bool underflows = std::isfinite(logMass) && logMass < -700; // Underflow begins at e⁻⁷⁰⁸.
  return underflows ? "exp(" + numberText(logMass, 6) + ")" : numberText(std::exp(logMass), 4);
}

std::string indexed(const std::string& path, std::size_t index) {
  return path + "[" + std::to_string(index) + "]";
}

std::string inQuotes(const std::string& label) {
  return "“" + label + "”";
}

bool equalIgnoringCase(std::string_view left, std::string_view right) {
  return std::ranges::equal(left, right, [](unsigned char one, unsigned char other) {
    return std::tolower(one) == std::tolower(other);
  });
}

} // namespace gaplab
