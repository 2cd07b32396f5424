#include "gaplab/formulas/formula.hpp"

#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"
#include "gaplab/terms/names.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gaplab {
namespace {

struct Operation {
  const char* name;
  double (*apply)(double, double);
};

// std::min and std::max would drop an undefined second argument.
constexpr std::array<Operation, 14> operations{{
    {"+", [](double x, double y) { return x + y; }},
    {"-", [](double x, double y) { return x - y; }},
    {"*", [](double x, double y) { return x * y; }},
    {"/", [](double x, double y) { return x / y; }},
    {"^", [](double x, double y) { return std::pow(x, y); }},
    {"min", [](double x, double y) { return std::isnan(y) ? y : std::min(x, y); }},
    {"max", [](double x, double y) { return std::isnan(y) ? y : std::max(x, y); }},
    {"negate", [](double x, double) { return -x; }},
    {"abs", [](double x, double) { return std::abs(x); }},
    {"sqrt", [](double x, double) { return std::sqrt(x); }},
    {"exp", [](double x, double) { return std::exp(x); }},
    {"ln", [](double x, double) { return std::log(x); }},
    {"log2", [](double x, double) { return std::log2(x); }},
    {"log10", [](double x, double) { return std::log10(x); }},
}};

/// A value, and how far rounding may have moved it.
struct Rounded {
  double value = 0;
  double error = 0;
};

const Operation& operationOf(const Expression& expression) {
  const auto* const found = std::ranges::find(operations, expression.op, &Operation::name);
  if (found == operations.end() || expression.operands.empty()) {
    throw InputError("formula", "uses " + inQuotes(expression.op) + ", which is no operation");
  }
  return *found;
}

/// The error of the result is the furthest that the operands' errors can move it.
Rounded apply(const Operation& operation, Rounded x, Rounded y) {
  const double value = operation.apply(x.value, y.value);
  if (!std::isfinite(value)) {
    return {value, 0};
  }
  double error = 0;
  for (const double shiftedX : {x.value - x.error, x.value + x.error}) {
    for (const double shiftedY : {y.value - y.error, y.value + y.error}) {
      error = std::fmax(error, std::abs(operation.apply(shiftedX, shiftedY) - value));
    }
  }
  return {value, error + 1e-15 * std::abs(value)};
}

std::optional<double> parameterNamed(const std::string& name, const Parameters& parameters) {
  if (name == "n") {
    return parameters.n;
  }
  if (name == "lambda") {
    return parameters.lambda;
  }
  return name == "beta" ? std::optional(parameters.beta) : std::nullopt;
}

// The parser bounds the depth of the recursion below.

void addToRequest(const Expression& expression, Request& request) {
  if (expression.op == "name" && !parameterNamed(expression.name, {})) {
    request.terms.insert(requireTerm(expression.name));
  }
  for (const Expression& operand : expression.operands) {
    addToRequest(operand, request);
  }
}

class Evaluator {
public:
  explicit Evaluator(const Space& space) : space_(space), parameters_(space.parameters()) {}

  Rounded evaluate(const Expression& expression) {
    if (expression.op == "number") {
      return {expression.value};
    }
    if (expression.op == "name") {
      return lookUp(expression.name);
    }
    const Operation& operation = operationOf(expression);
    Rounded result = evaluate(expression.operands.front());
    if (expression.operands.size() == 1) {
      return apply(operation, result, {});
    }
    for (std::size_t index = 1; index < expression.operands.size(); ++index) {
      result = apply(operation, result, evaluate(expression.operands[index]));
    }
    return result;
  }

  [[nodiscard]] const std::string& obstacle() const { return obstacle_; }

private:
  Rounded lookUp(const std::string& name) {
    if (const auto parameter = parameterNamed(name, parameters_)) {
      return {*parameter};
    }
    const Term term = requireTerm(name);
    const TermValue found = space_.valueOf(term);
    if (obstacle_.empty()) {
      obstacle_ = found.obstacle;
    }
    const double floor = isInformation(term.kind) ? 1 : std::max(1.0, parameters_.lossScale / 64);
    const double error = 1e-12 * floor + 1e-10 * std::abs(found.value);
    return {found.value, std::isfinite(error) ? error : 0};
  }

  const Space& space_;
  Parameters parameters_;
  std::string obstacle_;
};

} // namespace

void addToRequest(const Formula& formula, Request& request) {
  addToRequest(formula.left, request);
  if (formula.right) {
    addToRequest(*formula.right, request);
  }
}

FormulaValue evaluate(const Formula& formula, const Space& space) {
  Evaluator evaluator(space);
  const Rounded left = evaluator.evaluate(formula.left);
  const Rounded right = formula.right ? evaluator.evaluate(*formula.right) : Rounded{left.value};
  const double tolerance = left.error + right.error;
  const Verdict verdict = evaluator.obstacle().empty()
                              ? compare(left.value, formula.relation, right.value, tolerance)
                              : Verdict::notComputed;
  return {left.value, right.value, tolerance, verdict, evaluator.obstacle()};
}

} // namespace gaplab
