// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/moment_sums.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab {
namespace {

/// The product of a mass and a value, with 0 · ∞ = 0.
template <class Value> Value weighted(Value mass, Value value) {
  const Value product = mass * value;
  return mass > 0.0 ? product : 0.0;
}

double integrateArray(const Array& masses, const Array& values) {
  return sumOverCells(masses.size(),
                      [&](auto at) { return weighted(at(masses.data()), at(values.data())); });
}

} // namespace

// gen is left out: splitting it into integrals would assume Lemma 1, which the lab must check.
[[gnu::cold]] bool MomentSums::suits(const Term& term) const {
  if (term.scope != Scope::overDatasets) {
    return false;
  }
  switch (term.kind) {
  case TermKind::risk:
  case TermKind::crossRisk:
  case TermKind::divergence:
  case TermKind::crossDivergence:
    return true;
  case TermKind::logRatio:
    // The kernel and its tilt can share huge logarithms, which must cancel cell by cell.
    return !referenceIsKernel_;
  default:
    return false;
  }
}

[[gnu::cold]] MomentSums::MomentSums(const FiniteProblem& problem)
    : models_(problem.modelCount()), referenceIsKernel_(problem.onModels.referenceIsKernel),
      mayBeInfinite_(!problem.algorithm.chargesEveryModel || problem.hasInfiniteLoss() ||
                     !problem.onModels.reference.hasFullSupport ||
                     !problem.onModels.first.hasFullSupport ||
                     !problem.onModels.second.hasFullSupport) {}

bool MomentSums::Factor::isConstant() const {
  return part != Part::cost && !measure.tilted && measure.source != Source::kernel;
}

EIGEN_ALWAYS_INLINE const Array* MomentSums::Factor::at(Outcome& outcome) const {
  if (part == Part::cost) {
    return &outcome.cost();
  }
  const Measure* found = outcome.measure(measure);
  if (found == nullptr) {
    return nullptr;
  }
  return part == Part::mass ? &found->mass : &found->log;
}

bool MomentSums::Integral::factorises() const {
  return hasIndependentDraws || weight.isConstant() || integrand.isConstant();
}

[[gnu::cold]] std::vector<MomentSums::Integral> MomentSums::integralsOf(const Term& term) const {
  const auto factor = [&](Part part, MeasureId id) {
    const bool isKernel = referenceIsKernel_ && id.source == Source::reference;
    return Factor{part, {isKernel ? Source::kernel : id.source, id.tilted}};
  };
  const Factor underA = factor(Part::mass, term.a);
  const Factor underC = factor(Part::mass, term.c);
  const Factor logA = factor(Part::log, term.a);
  const Factor logB = factor(Part::log, term.b);
  switch (term.kind) {
  case TermKind::risk:
  case TermKind::crossRisk:
    return {{1, underA, {Part::cost, {}}, term.kind == TermKind::crossRisk}};
  case TermKind::logRatio:
    return {{1, underC, logA}, {-1, underC, logB}};
  default:
    return {{1, underA, logA}, {-1, underA, logB, term.kind == TermKind::crossDivergence}};
  }
}

[[gnu::cold]] MomentSums::Mean& MomentSums::trackMean(const Factor& factor) {
  auto& means = factor.isConstant() ? constants_ : means_;
  const auto found = std::ranges::find(means, factor, &Mean::factor);
  return found != means.end() ? *found : means.emplace_back(Mean{factor, ArraySum(models_)});
}

[[gnu::cold]] void MomentSums::track(const Term& term) {
  for (const Integral& integral : integralsOf(term)) {
    if (integral.factorises()) {
      trackMean(integral.weight);
      trackMean(integral.integrand);
    } else if (integral.weight == kernelMass) {
      trackMean(integral.integrand).needsIntegral = true;
    } else if (productOf(integral) == nullptr) {
      products_.push_back({integral.weight, integral.integrand});
    }
  }
}

inline void MomentSums::addToMean(Mean& mean, Outcome& outcome) const {
  const double weight = outcome.weight();
  const auto addWithIntegral = [&](auto valueAt) {
    const double* kernel = outcome.measure(terms::kernel)->mass.data();
    const auto plain = [kernel](auto at, auto value) { return at(kernel) * value; };
    const auto careful = [kernel](auto at, auto value) { return weighted(at(kernel), value); };
    mean.integral.add(weight, mayBeInfinite_ ? mean.sum.addAndSum(weight, valueAt, careful)
                                             : mean.sum.addAndSum(weight, valueAt, plain));
  };
  if (mean.tiltLogs) {
    addWithIntegral(*mean.tiltLogs);
    return;
  }
  const Array* values = mean.factor.at(outcome);
  if (values == nullptr) {
    return;
  }
  if (mean.needsIntegral) {
    addWithIntegral([cells = values->data()](auto at) { return at(cells); });
  } else {
    mean.sum.add(weight, *values);
  }
}

void MomentSums::add(Outcome& outcome) {
  if (!hasConstants_) {
    for (Mean& constant : constants_) {
      constant.sum.add(1, *constant.factor.at(outcome));
    }
    hasConstants_ = true;
  }
  // The products come first, since they store tilts that a mean can then read.
  for (Product& product : products_) {
    const Array* masses = product.weight.at(outcome);
    const Array* values = product.integrand.at(outcome);
    if (masses != nullptr && values != nullptr) {
      const double plain = dot(*masses, *values);
      const double integral = std::isnan(plain) ? integrateArray(*masses, *values) : plain;
      product.sum.add(outcome.weight(), integral);
    }
  }
  // In a loop of their own, the tilts' totals and logarithms do not wait for one another.
  for (Mean& mean : means_) {
    if (mean.factor.part == Part::log && mean.factor.measure.tilted) {
      mean.tiltLogs = outcome.tiltLogs(mean.factor.measure.source);
    }
  }
  for (Mean& mean : means_) {
    addToMean(mean, outcome);
  }
}

[[gnu::cold]] double MomentSums::valueOf(const Integral& integral) const {
  if (integral.factorises()) {
    return integrateArray(meanOf(integral.weight)->sum.value(),
                          meanOf(integral.integrand)->sum.value());
  }
  return integral.weight == kernelMass ? meanOf(integral.integrand)->integral.value()
                                       : productOf(integral)->sum.value();
}

[[gnu::cold]] double MomentSums::value(const Term& term) const {
  double sum = 0;
  for (const Integral& integral : integralsOf(term)) {
    sum += integral.sign * valueOf(integral);
  }
  return sum;
}

const MomentSums::Mean* MomentSums::meanOf(const Factor& factor) const {
  const auto& means = factor.isConstant() ? constants_ : means_;
  const auto found = std::ranges::find(means, factor, &Mean::factor);
  return found == means.end() ? nullptr : &*found;
}

const MomentSums::Product* MomentSums::productOf(const Integral& integral) const {
  const auto found = std::ranges::find_if(products_, [&](const Product& product) {
    return product.weight == integral.weight && product.integrand == integral.integrand;
  });
  return found == products_.end() ? nullptr : &*found;
}

} // namespace gaplab
