"""The two figures of the published experiment."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from numpy.typing import NDArray

from ..files import replacing
from .tuning import Tuning

_BLUE, _ORANGE, _GREEN = "#0072b2", "#d55e00", "#009e73"  # Told apart by colour-blind readers too.
_OFFSETS = [(x * far, y * far) for far in (1, 2.5, 4) for x, y in ((5, 3), (-5, 3), (5, -4), (-5, -4))]


def draw_thresholds(tuning: Tuning, path: Path) -> None:
    """Precision, recall and F of the chosen model against the threshold, on the development verbs."""
    figure, axes = _canvas(f"The cosine filter with {tuning.best.model}", (7, 4.5))
    thresholds, *measures = np.array(tuning.curve).reshape(-1, 4).T
    styles = ("Precision", _BLUE, "-"), ("Recall, relative to infs", _ORANGE, "--"), ("F", _GREEN, "-.")
    for values, (label, colour, line) in zip(measures, styles, strict=True):
        axes.plot(thresholds, values, line, color=colour, label=label)
    chosen = tuning.best.threshold
    axes.axvline(chosen, color="grey", linestyle=":", label=f"Chosen threshold, {chosen:.2f}")
    axes.set(xlabel="Least cosine of an accepted pair", ylabel="Score on the development verbs", xlim=(0, 1))
    axes.set_ylim(-0.02, 1.02)
    axes.grid(alpha=0.25)
    figure.legend(loc="outside lower center", ncols=4, frameon=False, fontsize="small")
    _save(figure, path)


def draw_map(verbs: Sequence[str], rows: NDArray[np.float32], model: str, path: Path) -> None:
    """The verbs on the first two principal components of their vectors."""
    left, spread, _ = np.linalg.svd(rows - rows.mean(axis=0), full_matrices=False)
    points = left[:, :2] * spread[:2]
    points *= np.sign(points[np.abs(points).argmax(axis=0), [0, 1]])  # A component's sign is arbitrary: fix it.
    shares = spread**2 / max(float((spread**2).sum()), 1e-12)
    side = min(16, max(7, len(verbs) ** 0.5 * 1.3))
    figure, axes = _canvas(f"Verbs in {model}", (side, side * 0.75))
    axes.scatter(*points.T, s=18, color=_BLUE)
    axes.set(xlabel=f"First component, {shares[0]:.0%} of the variance", ylabel=f"Second component, {shares[1]:.0%}")
    axes.margins(0.14)
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    taken = [Bbox([point - 3, point + 3]) for point in axes.transData.transform(points)]
    for verb, point in zip(verbs, points.tolist(), strict=True):
        taken.append(_label(axes, verb, point, taken))
    _save(figure, path)


def _label(axes: Axes, verb: str, point: Sequence[float], taken: Sequence[Bbox]) -> Bbox:
    """Write a verb by its point, on the first side where it covers nothing; with no such side, on the nearest."""
    label = axes.annotate(verb, (point[0], point[1]), (0, 0), textcoords="offset points", fontsize=9, parse_math=False)
    for x, y in [*_OFFSETS, _OFFSETS[0]]:
        label.set(position=(x, y), ha="left" if x > 0 else "right", va="bottom" if y > 0 else "top")
        if not (box := label.get_window_extent()).count_overlaps(taken):
            break
    if abs(x) > _OFFSETS[0][0]:
        line = {"arrowstyle": "-", "color": "grey", "linewidth": 0.5, "shrinkA": 0}
        axes.annotate("", (point[0], point[1]), (x, y), textcoords="offset points", arrowprops=line)
    return box


def _canvas(title: str, size: tuple[float, float]) -> tuple[Figure, Axes]:
    figure = Figure(figsize=size, dpi=150, layout="constrained")
    axes = figure.subplots()
    axes.set_title(title, parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _save(figure: Figure, path: Path) -> None:
    with replacing(path) as scratch:
        figure.savefig(scratch, format="png")
