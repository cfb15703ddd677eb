"""The two figures of the published experiment."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from numpy.typing import NDArray

from ..files import replacing
from .tuning import LEAST_RECALL, Tuning

_BLUE, _ORANGE, _GREEN = "#0072b2", "#d55e00", "#009e73"  # Told apart by colour-blind readers too.
_NEAR = 5
_SIDES = (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)
_OFFSETS = [(x * far, y * far) for far in (_NEAR, 16, 28, 42) for x, y in _SIDES]


def draw_thresholds(tuning: Tuning, path: Path) -> None:
    """Precision, recall and F of the chosen model against the threshold, on the development verbs."""
    figure, axes = _canvas(f"The cosine filter (vectors: {tuning.best.model})", (7, 4.5))
    thresholds, *measures = np.array(tuning.curve).reshape(-1, 4).T
    styles = ("Precision", _BLUE, "-"), ("Relative recall", _ORANGE, "--"), ("F", _GREEN, "-.")
    for values, (label, colour, line) in zip(measures, styles, strict=True):
        axes.plot(thresholds, values, line, color=colour, label=label)
    chosen = tuning.best.threshold
    axes.axvline(chosen, color="grey", linestyle=":", label=f"Chosen threshold, {chosen:.2f}")
    sparse = next((point for point, _, recall, _ in tuning.curve if recall < LEAST_RECALL), 1)
    axes.axvspan(sparse, 1, color="grey", alpha=0.12, linewidth=0, label="Too few pairs")
    axes.set(xlabel="Least cosine of an accepted pair", ylabel="Score on the development verbs", xlim=(0, 1))
    axes.set_ylim(-0.02, 1.02)
    axes.grid(alpha=0.25)
    figure.legend(loc="outside lower center", ncols=5, frameon=False, fontsize="small")
    _save(figure, path)


def draw_map(verbs: Sequence[str], rows: NDArray[np.float32], model: str, path: Path) -> None:
    """The verbs on the first two principal components of their vectors."""
    left, spread, _ = np.linalg.svd(rows - rows.mean(axis=0), full_matrices=False)
    points = left[:, :2] * spread[:2]
    points *= np.sign(points[np.abs(points).argmax(axis=0), [0, 1]])  # A component's sign is arbitrary: fix it.
    shares = spread**2 / max(float((spread**2).sum()), 1e-12)
    side = min(16, max(7, len(verbs) ** 0.5 * 1.7))
    figure, axes = _canvas(f"Verbs by meaning (vectors: {model})", (side, side * 0.75))
    axes.scatter(points[:, 0], points[:, 1], s=18, color=_BLUE)
    axes.set(xlabel=f"First component, {shares[0]:.0%} of the variance", ylabel=f"Second component, {shares[1]:.0%}")
    axes.margins(0.14)
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    taken = [Bbox([point - 5, point + 5]) for point in axes.transData.transform(points)]
    neighbours = (np.linalg.norm(points[:, None] - points, axis=2) < np.ptp(points) / 10).sum(axis=1)
    for index in np.argsort(-neighbours, kind="stable"):  # Crowded points choose first.
        taken.append(_label(axes, verbs[index], points[index].tolist(), taken))
    _save(figure, path)


def _label(axes: Axes, verb: str, point: Sequence[float], taken: Sequence[Bbox]) -> Bbox:
    """Write a verb at the nearest place by its point that is free, or else at the least crowded one."""
    label = axes.annotate(verb, (point[0], point[1]), (0, 0), textcoords="offset points", fontsize=9, parse_math=False)

    def move(x: int, y: int) -> Bbox:
        across, up = np.sign(x), np.sign(y)
        label.set(position=(x, y), ha=("center", "left", "right")[across], va=("center", "bottom", "top")[up])
        return label.get_window_extent()

    crowding = {}
    for offset in _OFFSETS:
        box = move(*offset)
        crowding[offset] = box.count_overlaps(taken) + (box.x0 < axes.bbox.x0 or box.x1 > axes.bbox.x1)
        if not crowding[offset]:
            break
    x, y = min(crowding, key=crowding.__getitem__)
    if max(abs(x), abs(y)) > _NEAR:
        line = {"arrowstyle": "-", "color": "grey", "linewidth": 0.5, "shrinkA": 0}
        axes.annotate("", (point[0], point[1]), (x, y), textcoords="offset points", arrowprops=line)
    return move(x, y)


def _canvas(title: str, size: tuple[float, float]) -> tuple[Figure, Axes]:
    figure = Figure(figsize=size, dpi=150, layout="constrained")
    axes = figure.subplots()
    axes.set_title(title, parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _save(figure: Figure, path: Path) -> None:
    with replacing(path) as scratch:
        figure.savefig(scratch, format="png")
