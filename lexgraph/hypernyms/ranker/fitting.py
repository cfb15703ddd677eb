"""Fitting a network to labelled rows.

Gold standards are small and noisy, so two unlike models are fitted, boosted trees and a network. One network
then learns their mean. It is as good as the two together, and far quicker to apply.
"""

from dataclasses import dataclass

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from threadpoolctl import threadpool_limits

from .arrays import Array, Columns
from .network import Network, probability

_BATCH = 256
_DIGITS = 4


@dataclass(frozen=True)
class Examples:
    """Rows of features, of which some are labelled."""

    columns: Columns
    labels: Array
    """The first column is what to predict. Any others are related facts, which steady the fit."""
    weights: Array
    """0 for a row with no label."""


def fit(examples: Examples, leaves: int, units: int) -> Network:
    """A network of so many units, taught by trees of so many leaves."""
    names = tuple(examples.columns)
    rows = np.array([examples.columns[name] for name in names], np.float32).T
    known = examples.weights > 0
    labels, weights = examples.labels[known], examples.weights[known] / examples.weights[known].mean()
    steps = int(np.clip(known.sum() // 16, 100, 4000))
    with threadpool_limits(1):  # The same weights on any number of cores.
        trees = HistGradientBoostingClassifier(
            learning_rate=0.06,
            max_iter=min(steps // 4, 250),
            max_leaf_nodes=leaves,
            min_samples_leaf=30,
            l2_regularization=20,
            max_features=0.25,
            max_bins=63,
            early_stopping=False,
            random_state=0,
        ).fit(rows[known], labels[:, 0], sample_weight=weights)
        network = descend(names, rows[known], labels, weights, units=64, steps=steps, decay=1000 / steps, dropout=0.3)
        taught = probability((trees.decision_function(rows) + network(examples.columns)) / 2)[:, None]
        return descend(names, rows, taught, np.ones(len(rows)), units=units, steps=4 * steps, decay=0.02)


def descend(
    names: tuple[str, ...],
    rows: Array,
    labels: Array,
    weights: Array,
    *,
    units: int,
    steps: int,
    decay: float,
    dropout: float = 0,
    offsets: Array | None = None,
) -> Network:
    """Minimise the log loss by AdamW (Loshchilov and Hutter, 2019). ``offsets`` are log-odds known beforehand."""
    random, real = np.random.default_rng(0), np.float32
    mean, scale = rows.mean(axis=0), rows.std(axis=0) + real(0.05)
    rows, labels, weights = np.ascontiguousarray((rows - mean) / scale), labels.astype(real), weights.astype(real)
    rate = labels.mean(axis=0).clip(0.01, 0.99)
    layers = [
        random.standard_normal((len(names), units), real) * real(0.03),
        np.zeros(units, real),
        random.standard_normal((units, labels.shape[1]), real) * real(0.1),
        np.log(rate / (1 - rate)) * (offsets is None),
    ]
    momenta, variances = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for step in range(1, steps + 1):
        batch = random.integers(len(rows), size=_BATCH)
        inputs = _thinned(rows[batch], dropout / 3, random)
        hidden = _thinned(np.maximum(inputs @ layers[0] + layers[1], 0), dropout, random)
        odds = hidden @ layers[2] + layers[3] + (0 if offsets is None else offsets[batch, None].astype(real))
        error = (probability(odds) - labels[batch]) * weights[batch, None] / _BATCH
        back = (error @ layers[2].T) * (hidden > 0)
        gradients = inputs.T @ back, back.sum(axis=0), hidden.T @ error, error.sum(axis=0)
        pace = 0.01 * min(step / 50, 1 - step / steps)
        for layer, gradient, momentum, variance in zip(layers, gradients, momenta, variances, strict=True):
            momentum += 0.1 * (gradient - momentum)
            variance += 0.01 * (gradient**2 - variance)
            layer -= pace * (
                momentum / (np.sqrt(variance / (1 - 0.99**step)) + 1e-8) + decay * (layer.ndim > 1) * layer
            )
    first = (layers[0] / scale[:, None]).astype(float).round(_DIGITS)
    bias, output = (layers[1] - mean @ first).round(_DIGITS), layers[2][:, 0].astype(float).round(_DIGITS)
    return Network(names, first, bias, output, round(float(layers[3][0]), _DIGITS))


def _thinned(values: Array, share: float, random: np.random.Generator) -> Array:
    """Dropout: leave out a random share of the values."""
    return values * (random.random(values.shape, np.float32) > share) / np.float32(1 - share) if share else values
