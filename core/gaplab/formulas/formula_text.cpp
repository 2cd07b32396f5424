#include "gaplab/formulas/formula.hpp"
#include "gaplab/support/text.hpp"

#include <array>

namespace gaplab {
namespace {

enum class Strength : std::uint8_t { sum, product, negation, power, atom };

Strength strengthOf(const std::string& op) {
  if (op == "+" || op == "-") {
    return Strength::sum;
  }
  if (op == "*" || op == "/") {
    return Strength::product;
  }
  if (op == "negate") {
    return Strength::negation;
  }
  return op == "^" ? Strength::power : Strength::atom;
}

std::string textOf(const Expression& expression);

std::string bracketedIf(bool isLoose, const Expression& expression) {
  return isLoose ? "(" + textOf(expression) + ")" : textOf(expression);
}

std::string textOf(const Expression& expression) {
  const auto& [op, value, name, operands] = expression;
  if (operands.empty()) {
    return op == "name" ? name : numberText(value, 17);
  }
  const Strength own = strengthOf(op);
  if (own == Strength::atom) {
    std::string list;
    for (const Expression& operand : operands) {
      list += (list.empty() ? "" : ", ") + textOf(operand);
    }
    return op + "(" + list + ")";
  }
  const std::string last = bracketedIf(strengthOf(operands.back().op) <= own, operands.back());
  if (own == Strength::negation) {
    return "-" + last;
  }
  const Strength first = strengthOf(operands.front().op);
  const bool isLoose = own == Strength::power ? first <= own : first < own;
  return bracketedIf(isLoose, operands.front()) + " " + op + " " + last;
}

} // namespace

std::string textOf(const Formula& formula) {
  // In the order of `Relation`.
  constexpr std::array relations{" = ", " <= ", " >= "};
  std::string text = textOf(formula.left);
  if (formula.right) {
    text += relations.at(static_cast<std::size_t>(formula.relation)) + textOf(*formula.right);
  }
  return text;
}

} // namespace gaplab
