"""The datasets of a scenario: their counts, as points × datasets, and log-probabilities."""

import numpy as np


def all_histograms(n: int, points: int) -> np.ndarray:
    """Splits what each histogram has left over in every way, for one point after another."""
    counts = np.empty((0, 1), dtype=np.intp)
    left = np.array([n])
    for _ in range(points - 1):
        ways = left + 1
        taken = np.arange(ways.sum()) - np.repeat(np.cumsum(ways) - ways, ways)
        counts = np.vstack([np.repeat(counts, ways, axis=1), taken])
        left = np.repeat(left, ways) - taken
    return np.vstack([counts, left])


def independent_draws(data: dict, n: int) -> tuple[np.ndarray, np.ndarray]:
    counts = all_histograms(n, len(data["p"]))
    log_factorials = np.concatenate([[0], np.cumsum(np.log(np.arange(1, n + 1)))])
    log_orders = log_factorials[n] - log_factorials[counts].sum(axis=0)
    counts = counts.astype(float)
    return counts, log_orders + np.log(data["p"]) @ counts


def markov_chain(data: dict, n: int) -> tuple[np.ndarray, np.ndarray]:
    """Ordered datasets."""
    points = len(data["initial"])
    one_point = np.eye(points, dtype=np.int8)
    counts = one_point
    log_weights = np.log(data["initial"])
    for _ in range(n - 1):
        counts = (counts[:, :, None] + one_point[:, None, :]).reshape(points, -1)
        log_weights = (log_weights.reshape(-1, points, 1) + np.log(data["transition"])).ravel()
    return counts.astype(float), log_weights


def markov_histograms(data: dict, n: int) -> tuple[np.ndarray, np.ndarray]:
    """Carries the probability of each last point and histogram forward, one draw at a time."""
    points = len(data["initial"])
    # A histogram is a number in base n + 1, without the count of the last point.
    strides = [(n + 1) ** point for point in range(points - 1)] + [0]
    size = (n + 1) ** (points - 1)
    ends = np.zeros((points, size))
    ends[range(points), strides] = data["initial"]
    transition = np.array(data["transition"])
    for _ in range(n - 1):
        steps = transition.T @ ends
        ends[:] = 0
        for point, stride in enumerate(strides):
            ends[point, stride:] = steps[point, : size - stride]
    weights = ends.sum(axis=0)
    histograms = np.flatnonzero(weights)
    counts = histograms // np.array(strides[:-1])[:, None] % (n + 1)
    return np.vstack([counts, n - counts.sum(axis=0)]).astype(float), np.log(weights[histograms])


def all_datasets(data: dict, n: int) -> tuple[np.ndarray, np.ndarray]:
    return {"iid": independent_draws, "markov": markov_chain}[data["kind"]](data, n)


def fewer_datasets(data: dict, n: int) -> tuple[np.ndarray, np.ndarray]:
    """Takes the lab's two shortcuts: a chain by histogram, and no dataset too rare to matter."""
    enumerate_all = {"iid": independent_draws, "markov": markov_histograms}[data["kind"]]
    counts, log_weights = enumerate_all(data, n)
    matters = log_weights > np.log(1e-15 / len(log_weights))
    return counts.compress(matters, axis=1), log_weights[matters]
