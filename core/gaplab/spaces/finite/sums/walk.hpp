#pragma once

#include "gaplab/spaces/finite/sums/dataset_stream.hpp"
#include "gaplab/spaces/finite/sums/outcome.hpp"
#include "gaplab/support/job.hpp"

#include <array>
#include <functional>
#include <optional>

namespace gaplab {

/// Streams a finite scenario twice: once for its joint law, and once to show every outcome of
/// positive probability to the visitors. Whatever is computed on a finite space is such a visitor.
class Walk : public Job {
public:
  using Visitor = std::function<void(Outcome&)>;

  /// Sums over histograms wherever that is exact, unless `forced` says otherwise.
  explicit Walk(FiniteScenario scenario, std::optional<Enumeration> forced = std::nullopt);

  /// To be called before the first `advance`.
  void subscribe(Scope scope, Visitor visitor);

  /// From now on, visitors are not shown these datasets.
  void hide(const Omission& omission) { hidden_ = omission; }

  // The next three are to be called before the first `advance`.

  /// Leaves these datasets out of the joint law, and sums the others in a quicker way.
  void shortenJointLaw(const Omission& omission);

  /// Says that only the visitors of models, if there are any, need the likelihoods of points.
  void omitUnvisitedLikelihoods();

  /// Sums a Markov chain by histogram, where that is exact and worthwhile.
  void groupChain();

  /// Drops the visitors of a walk that has ended, to show every outcome again to new ones.
  void revisit();

  bool advance() override;
  [[nodiscard]] double progress() const override;

  [[nodiscard]] const FiniteProblem& problem() const { return problem_; }
  [[nodiscard]] const JointLaw& joint() const { return joint_; }
  [[nodiscard]] double rows() const { return stream_.rows(); }
  [[nodiscard]] Enumeration enumeration() const { return stream_.enumeration(); }

private:
  enum class Stage : std::uint8_t { joint, datasets, models, done };

  void sumJointLaw();
  void visitDatasets();
  void visitModels();
  void visitFocus();
  void callVisitors(Outcome& outcome) const;
  [[nodiscard]] const std::vector<Visitor>& visitorsOf(Scope scope) const;

  FiniteProblem problem_;
  DatasetStream stream_;
  JointLaw joint_;
  Outcome dataset_;
  Outcome model_;
  std::array<std::vector<Visitor>, 4> visitors_;
  Stage stage_ = Stage::joint;
  Index nextModel_ = 0;
  Omission hidden_;
  Omission omittedFromJointLaw_;
};

} // namespace gaplab
