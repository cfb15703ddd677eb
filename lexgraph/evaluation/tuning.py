"""The experiment of Antropova and Ogorodnikova (2020): a threshold for each vector model, and then the best model."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from .gold import VerbPair
from .sampling import shuffled

TEST_SHARE = 0.3
FOLDS = 7
THRESHOLDS = np.arange(101) / 100

LEAST_RECALL = 0.1
"""A threshold must keep this share of the right pairs. Past it, precision rests on a handful of them."""

NEAR_PRECISION = 0.02
"""Among models this close to the best precision, recall decides."""

Labels = Mapping[VerbPair, bool]
Cosines = Mapping[VerbPair, float]
"""A pair with a word that the model lacks has no cosine."""


@dataclass(frozen=True)
class MethodResult:
    """A row of tables 1 and 3."""

    method: str
    pairs: int
    true_positives: int
    precision: float | None


@dataclass(frozen=True)
class ModelResult:
    """A row of table 2: means over the folds. Recall is relative to the right pairs that the model knows."""

    model: str
    pairs: int
    unknown: int
    threshold: float
    precision: float
    recall: float
    f: float


@dataclass(frozen=True)
class Tuning:
    """The three tables, and the chosen model's precision, recall and F at each threshold."""

    methods: Sequence[MethodResult]
    models: Sequence[ModelResult]
    test: Sequence[MethodResult]
    best: ModelResult
    development_verbs: int
    test_verbs: int
    curve: Sequence[tuple[float, float, float, float]]


def experiment(verbs: Set[str], infs: Labels, roots: Labels, models: Mapping[str, Cosines], seed: int) -> Tuning:
    """Split the verbs, tune on the development part, and test the result on the rest."""
    order = shuffled(verbs, seed)
    cut = round(len(order) * TEST_SHARE)
    test, development = set(order[:cut]), order[cut:]
    if len(development) < FOLDS:
        raise InputError(f"Tuning needs at least 10 verbs that the gold standard covers, and there are {len(order)}.")
    fold_of = {verb: index % FOLDS for index, verb in enumerate(development)}
    tried = {name: _cross_validate(name, infs, cosines, fold_of) for name, cosines in models.items()}
    results = [result for result, _ in tried.values()]
    top = max(result.precision for result in results)
    best = max((each for each in results if each.precision >= top - NEAR_PRECISION), key=lambda each: each.recall)

    cosines = models[best.model]
    known = {pair: right for pair, right in infs.items() if pair[0] in test and pair in cosines}
    kept = {pair: right for pair, right in known.items() if cosines[pair] >= best.threshold}
    return Tuning(
        methods=[_result("infs", infs), _result("root-inf", roots)],
        models=results,
        test=[
            _result("infs", known),
            _result("root-inf", {pair: right for pair, right in roots.items() if pair in known}),
            _result(f"infs, cosine ≥ {best.threshold:.2f} in {best.model}", kept),
        ],
        best=best,
        development_verbs=len(development),
        test_verbs=len(test),
        curve=tried[best.model][1],
    )


def _result(method: str, labels: Labels) -> MethodResult:
    right = sum(labels.values())
    return MethodResult(method, len(labels), right, right / len(labels) if labels else None)


def _cross_validate(
    name: str, infs: Labels, cosines: Cosines, fold_of: Mapping[str, int]
) -> tuple[ModelResult, list[tuple[float, float, float, float]]]:
    development = [pair for pair in infs if pair[0] in fold_of]
    pairs = [pair for pair in development if pair in cosines]
    passes = np.array([cosines[pair] for pair in pairs]).reshape(-1, 1) >= THRESHOLDS
    right = np.array([infs[pair] for pair in pairs], dtype=bool)
    fold = np.array([fold_of[pair[0]] for pair in pairs])
    chosen, measured = [], []
    for number in range(FOLDS):
        held = fold == number
        if right[~held].any() and held.any():
            precision, recall, _ = _measures(passes[~held], right[~held])
            chosen.append(int(np.argmax(np.where(recall >= LEAST_RECALL, precision, -1))))
            measured.append(_measures(passes[held], right[held])[:, chosen[-1]])
    if not measured:
        raise InputError(
            f"The vectors {name} know {len(pairs)} of the {len(development)} judged pairs, and too few of those are "
            "right to tune on. Label more verbs, or give other vectors."
        )
    # A fold that keeps no pair has no precision, and one with no right pair has no recall.
    means = [fmean(values) if (values := row[~np.isnan(row)].tolist()) else 0.0 for row in np.array(measured).T]
    threshold = float(THRESHOLDS[round(fmean(chosen))])
    curve = np.vstack([THRESHOLDS, _measures(passes, right)]).T[passes.any(axis=0)]
    result = ModelResult(name, len(pairs), len(development) - len(pairs), threshold, *means)
    return result, [(point, precision, recall, f) for point, precision, recall, f in curve.tolist()]


def _measures(passes: NDArray[np.bool_], right: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Precision, recall and F in rows, for each threshold in columns."""
    kept, hits, wanted = passes.sum(axis=0), passes[right].sum(axis=0), right.sum()
    with np.errstate(invalid="ignore"):
        return np.array([hits / kept, hits / wanted, 2 * hits / (kept + wanted)])
