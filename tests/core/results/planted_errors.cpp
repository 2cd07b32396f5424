#include "results/planted_errors.hpp"

#include "gaplab/spaces/finite/finite_space.hpp"
#include "gaplab/terms/names.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace gaplab::testing {
namespace {

using MeasureKind = NamedMeasure::Kind;

/// The space hands its measures out as constants, but owns them as variables.
template <class Value> Value& writable(const Value& value) {
  return const_cast<Value&>(value);
}

template <class Masses> void corrupt(Masses& measure, const PlantedError& error) {
  const double moved = error.share * measure.mass[error.from];
  measure.mass[error.from] -= moved;
  measure.mass[error.to] += moved;
  measure.mass *= error.scale;
  measure.log = measure.mass.unaryExpr([](double mass) { return std::log(mass); });
  if constexpr (std::is_same_v<Masses, Measure>) {
    measure.hasFullSupport = (measure.mass > 0).all();
    measure.isProbability = measure.isProbability && error.scale == 1;
  }
}

/// Visits each outcome before the space does, to plant an error, and after it, to remove it.
class Saboteur {
public:
  Saboteur(const NamedMeasure& target, const PlantedError& error)
      : target_(target), error_(error) {}

  /// Works out what derives from other measures, so that it does not inherit their error.
  static void prepare(Outcome& outcome) {
    for (int source = 0; source < sourceCount; ++source) {
      outcome.tilt(static_cast<Source>(source));
    }
    if (isOnModels(outcome.scope())) {
      outcome.likelihoods();
    }
  }

  void plant(Outcome& outcome) {
    if (std::exchange(hasStruck_, true) && error_.strikesOnce) {
      return;
    }
    if (target_.kind == MeasureKind::datasetLikelihood) {
      corrupt(writable(outcome.likelihoods()), error_);
    } else if (target_.kind == MeasureKind::datasetLaw) {
      const Likelihoods right = outcome.likelihoods();
      outcome.moveTo(outcome.dataset(), outcome.logWeight() + std::log(error_.scale),
                     outcome.weight() * error_.scale);
      writable(outcome.likelihoods()) = right;
    } else if (const Measure* measure = outcome.measure(target_.id)) {
      corrupted_ = &writable(*measure);
      original_ = *measure;
      corrupt(*corrupted_, error_);
    }
  }

  void restore() {
    if (corrupted_ != nullptr) {
      *std::exchange(corrupted_, nullptr) = original_;
    }
  }

  [[nodiscard]] Scope scope() const { return target_.scope; }

private:
  NamedMeasure target_;
  PlantedError error_;
  bool hasStruck_ = false;
  Measure* corrupted_ = nullptr;
  Measure original_;
};

/// The laws of the positions are summed straight from the algorithm's output on ordered datasets.
/// This spoils that output where the first point is not the least.
void corruptOrderedOutputs(Algorithm& algorithm, const PlantedError& error) {
  algorithm.train = [right = algorithm.train, error, law = Measure()](const Dataset& dataset,
                                                                      const Risks& risks) mutable {
    law = *right(dataset, risks);
    if (!dataset.sequence.empty() && dataset.sequence.front() > dataset.sequence.back()) {
      corrupt(law, error);
    }
    return &law;
  };
}

void addMeasuresOf(const Term& term, std::set<NamedMeasure>& measures) {
  if (term.kind == TermKind::gen) {
    measures.insert({.id = terms::kernel});
  } else if (term.kind == TermKind::datasetRisk || term.kind == TermKind::crossDatasetRisk) {
    measures.insert(
        {term.a == terms::kernel ? MeasureKind::datasetLikelihood : MeasureKind::datasetLaw});
  } else {
    const std::array slots{term.a, term.b, term.c};
    for (int slot = 0; slot < arity(term.kind); ++slot) {
      measures.insert({.scope = term.scope, .id = slots.at(slot)});
    }
  }
}

std::set<NamedMeasure> measuresOf(const Condition& conclusion) {
  switch (conclusion.kind) {
  case ConditionKind::samePositions:
    return {{MeasureKind::positionLaws}};
  case ConditionKind::ratiosAgree:
  case ConditionKind::reciprocalsAgree:
    return {{.id = terms::kernel},
            {.id = terms::marginal},
            {MeasureKind::datasetLaw},
            {MeasureKind::datasetLikelihood}};
  default:
    return {{.scope = conclusion.scope, .id = conclusion.a},
            {.scope = conclusion.scope, .id = conclusion.b}};
  }
}

} // namespace

std::string NamedMeasure::name() const {
  constexpr std::array ofDatasets{"", "dataset law", "dataset likelihood", "laws of the positions"};
  return kind == Kind::ofScope ? nameOf(scope, id) : ofDatasets.at(static_cast<std::size_t>(kind));
}

std::set<NamedMeasure> measuresNamedBy(const Assertion& assertion) {
  if (assertion.conclusion) {
    return measuresOf(*assertion.conclusion);
  }
  std::set<NamedMeasure> measures;
  for (const Claim& claim : assertion.claims) {
    for (const Sum* side : {&claim.left, &claim.right}) {
      for (const Summand& summand : side->summands) {
        addMeasuresOf(summand.term, measures);
      }
    }
  }
  return measures;
}

Report checkWithError(const FiniteScenario& scenario, const Selection& selection,
                      const std::set<NamedMeasure>& measures, const PlantedError& error) {
  auto owned = std::make_unique<Walk>(scenario);
  Walk& walk = *owned;
  std::vector<Saboteur> saboteurs;
  for (const NamedMeasure& measure : measures) {
    if (measure.kind == MeasureKind::positionLaws) {
      corruptOrderedOutputs(writable(walk.problem().algorithm), error);
    } else {
      saboteurs.emplace_back(measure, error);
      walk.subscribe(measure.scope, Saboteur::prepare);
    }
  }
  for (Saboteur& saboteur : saboteurs) {
    walk.subscribe(saboteur.scope(), [&](Outcome& outcome) { saboteur.plant(outcome); });
  }
  FiniteSpace space(std::move(owned), requestFor(selection), FiniteSpace::Summation::fastest);
  for (Saboteur& saboteur : saboteurs) {
    walk.subscribe(saboteur.scope(), [&](Outcome&) { saboteur.restore(); });
  }
  space.finish();
  return check(selection, space);
}

} // namespace gaplab::testing
