#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace gaplab {

/// The kinds of bad input for which a caller can offer a remedy of its own.
enum class Fault : std::uint8_t { value, sum, size };

/// Bad input. `path` names the field, as in `data.p[1]`; the message gives the value and the rule.
class InputError : public std::invalid_argument {
public:
  InputError(std::string field, const std::string& message, Fault kind = Fault::value)
      : std::invalid_argument(message), path(std::move(field)), fault(kind) {}

  std::string path;
  Fault fault;
};

} // namespace gaplab
