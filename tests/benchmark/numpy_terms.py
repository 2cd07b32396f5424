"""Nine terms over datasets in whole-array NumPy. Usage: numpy_terms.py SCENARIO N [--shortcuts]

It judges no hypothesis and leaves out the data-driven side, both of which favour it. Arrays are
models × datasets, so that NumPy's inner loops are long however few models there are.
"""

import sys

import numpy as np
from numpy_datasets import all_datasets, fewer_datasets
from numpy_timing import report

np.seterr(divide="ignore", invalid="ignore")
datasets_of = fewer_datasets if "--shortcuts" in sys.argv else all_datasets


def log_softmax(scores: np.ndarray, masses: np.ndarray) -> np.ndarray:
    """Normalises each column of logarithms in place. Fills `masses`, and returns their sums."""
    scores -= scores.max(axis=0)
    divisors = np.exp(scores, out=masses).sum(axis=0)
    scores -= np.log(divisors)
    return divisors


def empirical_risks(loss: np.ndarray, counts: np.ndarray, n: int) -> np.ndarray:
    is_infinite = np.isinf(loss)
    risks = (np.where(is_infinite, 0, loss).T / n) @ counts
    for point, model in np.argwhere(is_infinite):
        risks[model, counts[point] > 0] = np.inf
    return risks


def train(learner: dict, risks: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The logarithms of the algorithm's laws, and the joint masses of model and dataset."""
    if learner["kind"] == "erm":
        is_best = risks <= risks.min(axis=0) * (1 + 1e-12)
        floor = learner["noise"] / len(risks)
        best = floor + (1 - learner["noise"]) / is_best.sum(axis=0)
        log_output = np.where(is_best, np.log(best), np.log(floor))
        return log_output, np.where(is_best, best * weights, floor * weights)
    log_output = risks * (-1 / learner["lambda"])
    log_output += np.log(learner["reference"])[:, None]
    joint = np.empty_like(risks)
    joint *= weights / log_softmax(log_output, joint)
    return log_output, joint


def evaluate(scenario: dict, n: int) -> dict[str, float]:
    counts, log_weights = datasets_of(scenario["data"], n)
    weights = np.exp(log_weights)
    weights /= weights.sum()
    risks = empirical_risks(np.array(scenario["loss"], dtype=float), counts, n)
    log_output, joint = train(scenario["algorithm"], risks, weights)

    marginal = joint.sum(axis=1)
    log_marginal = np.log(marginal)
    # Under a cold λ a model's mass underflows, and only its logarithms can be summed.
    for model in np.flatnonzero(marginal < 1e-250):
        log_joint = log_output[model] + log_weights
        if (largest := log_joint.max()) > -np.inf:
            log_marginal[model] = largest + np.log(np.exp(log_joint - largest).sum())
    is_output = log_marginal > -np.inf

    def under_marginal(values: np.ndarray) -> float:
        return float(marginal[is_output] @ values[is_output])

    def under_product(values: np.ndarray) -> float:
        return under_marginal(values @ weights)

    def under_joint(values: np.ndarray) -> float:
        """Only the models that meet 0 · ∞ are summed again, on their support."""
        by_model = np.vecdot(joint, values)
        for model in np.flatnonzero(np.isnan(by_model) & is_output):
            support = log_output[model] > -np.inf
            by_model[model] = joint[model, support] @ values[model, support]
        return float(by_model[is_output].sum())

    mean_log_output = under_joint(log_output)
    mean_log_marginal = under_marginal(log_marginal)
    values = {
        "gen": under_product(risks) - under_joint(risks),
        "mutual": mean_log_output - mean_log_marginal,
        "lautum": mean_log_marginal - under_product(log_output),
    }
    exponents = np.divide(risks, scenario["gibbs"]["lambda"], out=risks)
    references = {
        "Gibbs": np.log(scenario["gibbs"]["reference"])[:, None],
        "GibbsPTheta": log_marginal[:, None],
        "GibbsW": log_output,
    }
    log_gibbs, masses = np.empty_like(joint), np.empty_like(joint)
    for name, log_reference in references.items():
        log_softmax(np.subtract(log_reference, exponents, out=log_gibbs), masses)
        values[f"D_W_{name}"] = mean_log_output - under_joint(log_gibbs)
        values[f"D_PTheta_{name}"] = mean_log_marginal - under_product(log_gibbs)
    return values


report(evaluate)
