"""The workload's dataset-level terms in whole-array NumPy. Usage: numpy_terms.py SCENARIO N

It judges no hypothesis and leaves out the data-driven side, both of which favour it.
"""

import math

import numpy as np
from numpy_timing import report


def all_histograms(n: int, points: int) -> np.ndarray:
    totals = np.zeros((), dtype=np.int16)
    for _ in range(points - 1):
        totals = np.add.outer(totals, np.arange(n + 1, dtype=np.int16))
    leading = np.argwhere(totals <= n)
    return np.hstack([leading, n - leading.sum(axis=1, keepdims=True)])


def log_softmax(scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Normalises each row in place. Returns its logarithms and its masses."""
    scores -= scores.max(axis=1)[:, None]
    masses = np.exp(scores)
    divisors = masses @ np.ones(scores.shape[1])
    scores -= np.log(divisors)[:, None]
    return scores, masses


def evaluate(scenario: dict, n: int) -> dict[str, float]:
    loss = np.array(scenario["loss"])
    counts = all_histograms(n, loss.shape[0])
    log_gamma = np.array([math.lgamma(count + 1) for count in range(n + 1)])
    log_weights = counts @ np.log(scenario["data"]["p"]) - log_gamma[counts].sum(axis=1)
    weights = np.exp(log_weights + log_gamma[n])
    risks = (counts / n) @ loss

    learner = scenario["algorithm"]
    log_output, joint = log_softmax(np.log(learner["reference"]) - risks / learner["lambda"])
    joint *= (weights / joint.sum(axis=1))[:, None]
    marginal = joint.sum(axis=0)
    log_marginal = np.log(marginal)

    def under_joint(values: np.ndarray) -> float:
        return float(joint.ravel() @ values.ravel())

    def under_product(values: np.ndarray) -> float:
        return float(weights @ values @ marginal)

    values = {
        "gen": under_product(risks) - under_joint(risks),
        "mutual": under_joint(log_output) - marginal @ log_marginal,
        "lautum": marginal @ log_marginal - under_product(log_output),
    }
    exponents = risks / scenario["gibbs"]["lambda"]
    references = {
        "Gibbs": np.log(scenario["gibbs"]["reference"]),
        "GibbsPTheta": log_marginal,
        "GibbsW": log_output,
    }
    own_entropy = -under_joint(log_output)
    for name, log_reference in references.items():
        log_gibbs = log_softmax(log_reference - exponents)[0]
        values[f"D_W_{name}"] = -own_entropy - under_joint(log_gibbs)
        values[f"D_PTheta_{name}"] = marginal @ log_marginal - under_product(log_gibbs)
    return values


report(evaluate)
