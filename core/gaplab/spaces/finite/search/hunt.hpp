#pragma once

#include "gaplab/spaces/finite/search/claim_evaluator.hpp"
#include "gaplab/support/job.hpp"
#include "gaplab/support/random.hpp"

namespace gaplab {

struct HuntOutcome {
  /// The counterexample, or else the tightest case. Meaningless if no case decided the claim.
  FiniteScenario scenario{};
  bool isRefuted = false;
  /// The cases of the search, without those tried in shrinking.
  int cases = 0;
  /// Those among them in which the assumptions were met and both sides defined.
  int decided = 0;
};

/// Searches for a finite scenario on which a claim fails, and shrinks it. Each round draws cases of
/// one size at random, and improves the most promising by local search (hill climbing). The same
/// seed and number of cases give the same outcome.
class Hunt : public Job {
public:
  Hunt(Conjecture conjecture, std::uint64_t seed, int cases);

  bool advance() override;
  [[nodiscard]] double progress() const override;

  /// Ends the search, and goes on to tidy up the best case so far.
  void hurry();

  [[nodiscard]] HuntOutcome outcome() const;

private:
  enum class Stage : std::uint8_t { search, shrink, simplify, done };

  void search();
  void shrink();
  void simplify();
  bool reduce();

  search::Trial searchRound(search::Size size, int cases);
  void climb(search::Trial& trial, search::Trial& best, int steps);
  search::Trial judge(search::Candidate candidate, search::Trial& best);

  search::ClaimEvaluator evaluator_;
  Random random_;
  int budget_;
  std::vector<search::Size> sizes_;

  Stage stage_ = Stage::search;
  /// Rounds or passes since the stage began or, in shrinking, since the last success.
  int rounds_ = 0;
  int cases_ = 0;
  int decided_ = 0;
  bool isHurried_ = false;
  search::Trial best_;
  /// The case as found. Simpler ones are compared with it, so that small losses cannot add up.
  search::Trial original_;
};

} // namespace gaplab
