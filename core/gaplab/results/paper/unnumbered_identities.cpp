// Identities that the paper states between its numbered results.
// Build: without clean-up code, since nothing here throws.

#include "gaplab/results/language.hpp"

namespace gaplab::language {

namespace {

Statement jeffreys() {
  using namespace atDataset;
  return result("jeffreys", "", {probabilityQ},
                equal(gap(Q, Gibbs), lambda * (D(Q, Gibbs) + D(Gibbs, Q))));
}

Statement equation66() {
  using namespace overDatasets;
  return result("equation-66", "66",
                {equivalent(PTheta, Q), continuous(W, Q), continuous(PTheta, W), fixed(Q)},
                atMost({}, logRatio(W, Q, W) - logRatio(W, Q, PTheta)));
}

Statement equation93() {
  using namespace overDatasets;
  return result("equation-93", "93", {continuous(W, Q), fixed(Q)},
                equal(crossD(W, Gibbs), Scale::perLambda * gen + D(W, Gibbs)));
}

Statement equation166() {
  using namespace overModels;
  return result("equation-166", "166",
                dataDrivenAnd({equivalent(V, PS), equivalent(PZ, PS), fixed(PS)}),
                equal(crossD(V, Worst), D(V, Worst) - Scale::perBeta * gen));
}

Statement equation177() {
  using namespace atDataset;
  return result("equation-177", "177", {probabilityQ, continuous(P1, Q)},
                equal(Scale::perLambda * gap(P1, Gibbs) + D(P1, Q), D(Gibbs, Q) + D(P1, Gibbs)));
}

Statement equation199() {
  using namespace atModel;
  return result("equation-199", "199", {continuous(P1, PS)},
                equal(D(P1, PS) - Scale::perBeta * gap(P1, Worst), D(P1, Worst) + D(Worst, PS)));
}

} // namespace

std::vector<Statement> unnumberedIdentities() {
  return {jeffreys(), equation66(), equation93(), equation166(), equation177(), equation199()};
}

} // namespace gaplab::language
