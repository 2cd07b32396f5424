"""A regression's main terms by the textbook formulas. Usage: numpy_regression.py SCENARIO N

It computes 15 terms and judges no hypothesis, while the full report has several times as many.
"""

from typing import NamedTuple

import numpy as np
from numpy_timing import report


class Normal(NamedTuple):
    """N(centre + slope @ xi, covariance), where the standard normal xi drives the outer variable."""

    centre: np.ndarray
    slope: np.ndarray
    covariance: np.ndarray


def divergence(first: Normal, second: Normal) -> float:
    precision = np.linalg.inv(second.covariance)
    apart = np.column_stack([first.centre - second.centre, first.slope - second.slope])
    log_volumes = np.linalg.slogdet(second.covariance)[1] - np.linalg.slogdet(first.covariance)[1]
    spread = np.sum(precision * first.covariance) - len(precision) + log_volumes
    return float(np.sum(apart * (precision @ apart)) + spread) / 2


def tilt(reference: Normal, matrix: np.ndarray, target: Normal, pull: float) -> Normal:
    """The measure proportional to reference * exp(-pull * |matrix @ x - target's mean|^2 / 2)."""
    precision = np.linalg.inv(reference.covariance)
    covariance = np.linalg.inv(precision + pull * matrix.T @ matrix)
    centre = covariance @ (precision @ reference.centre + pull * matrix.T @ target.centre)
    slope = covariance @ (precision @ reference.slope + pull * matrix.T @ target.slope)
    return Normal(centre, slope, covariance)


def evaluate(scenario: dict, n: int) -> dict[str, float]:
    features = np.polynomial.legendre.legvander(scenario["inputs"], scenario["features"]["degree"])
    m, p = features.shape
    truth = np.array(scenario["data"]["truth"])
    noise = scenario["data"]["sigma"] ** 2 * np.eye(m)

    pull = 2 / (m * scenario["gibbs"]["lambda"])
    sample_mean = Normal(truth, np.sqrt(noise / n), noise / n)
    prior_covariance = scenario["gibbs"]["reference"]["covariance"] * np.eye(p)
    output = tilt(Normal(np.zeros(p), np.zeros((p, m)), prior_covariance), features, sample_mean, pull)
    marginal = Normal(output.centre, 0 * output.slope, output.covariance + output.slope @ output.slope.T)
    values = {
        "gen": 2 * float(np.sum((features @ output.slope) * sample_mean.slope)) / m,
        "mutual": divergence(output, marginal),
        "lautum": divergence(marginal, output),
    }
    for name, reference in {"GibbsPTheta": marginal, "GibbsW": output}.items():
        gibbs = tilt(reference, features, sample_mean, pull)
        values[f"D_W_{name}"] = divergence(output, gibbs)
        values[f"D_PTheta_{name}"] = divergence(marginal, gibbs)

    model_root = np.linalg.cholesky(marginal.covariance)
    fit = Normal(features @ marginal.centre, features @ model_root, noise)
    explained = np.linalg.solve(model_root, output.slope @ sample_mean.slope).T
    likelihood = Normal(truth, explained, noise - explained @ explained.T)
    law = Normal(truth, 0 * explained, noise)
    values["pointMutual"] = divergence(likelihood, law)
    values["pointLautum"] = divergence(law, likelihood)
    typed = law._replace(covariance=scenario["worstCase"]["reference"]["covariance"] * np.eye(m))
    for name, reference in {"Worst": typed, "WorstPZ": law, "WorstV": likelihood}.items():
        worst = tilt(reference, np.eye(m), fit, -2 / (m * scenario["worstCase"]["beta"]))
        values[f"D_V_{name}"] = divergence(likelihood, worst)
        values[f"D_PZ_{name}"] = divergence(law, worst)
    return values


report(evaluate)
