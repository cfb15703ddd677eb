"""Logistic regression that falls back on given weights where examples are few."""

import numpy as np

from .bits import Flags, Floats


def probabilities(values: Floats, weights: Floats) -> Floats:
    """The last weight is the intercept."""
    return np.asarray(0.5 + 0.5 * np.tanh((values @ weights[:-1] + weights[-1]) / 2))


def fit(values: Floats, truth: Flags, prior: Floats, strength: float = 1.0) -> Floats:
    """The weights of greatest posterior probability under a normal prior, by Newton's method."""
    design = np.column_stack([values, np.ones(len(values))])

    def loss(weights: Floats) -> float:
        logits = design @ weights
        return float(
            np.logaddexp(0, logits).sum() - logits[truth].sum() + strength / 2 * ((weights - prior) ** 2).sum()
        )

    weights = prior
    for _ in range(50):
        chance = probabilities(values, weights)
        slope = design.T @ (chance - truth) + strength * (weights - prior)
        step = np.linalg.solve((design.T * (chance * (1 - chance))) @ design + strength * np.eye(len(prior)), slope)
        before = loss(weights)
        while loss(weights - step) > before and abs(step).max() > 1e-9:
            step /= 2
        weights = weights - step
        if abs(step).max() < 1e-5:
            break
    return weights
