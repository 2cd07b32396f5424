#include "gaplab/results/statement.hpp"

#include "gaplab/results/language.hpp"

#include <utility>

namespace gaplab {

Sum operator-(Sum sum) {
  for (Summand& summand : sum.summands) {
    summand.sign = -summand.sign;
  }
  return sum;
}

Sum operator+(Sum left, const Sum& right) {
  left.summands.insert(left.summands.end(), right.summands.begin(), right.summands.end());
  return left;
}

Sum operator-(Sum left, const Sum& right) {
  return std::move(left) + -right;
}

Sum operator*(Scale scale, Sum sum) {
  for (Summand& summand : sum.summands) {
    summand.scale = scale;
  }
  return sum;
}

const std::vector<Statement>& catalogue() {
  static const std::vector<Statement> statements = [] {
    using namespace language;
    std::vector<Statement> all;
    for (const auto part :
         {methodOfGaps, algorithmDrivenExpressions, dataDrivenExpressions, algorithmDrivenGaps,
          dataDrivenGaps, appendix, unnumberedIdentities, slides, regressionIdentities}) {
      for (Statement& statement : part()) {
        all.push_back(std::move(statement));
      }
    }
    return all;
  }();
  return statements;
}

} // namespace gaplab
