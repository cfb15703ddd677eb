"""The figures of Falk, Gardent and Lorenzo: verbs covered against the threshold, and classes per table."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ..errors import InputError
from ..files import replacing
from ..valency import VerbClass, kind_of
from ..words import number_order

BLUE, ORANGE = "#0072b2", "#d55e00"

# Without a date and random ids, the same input gives the same bytes.
_METADATA: dict[str, dict[str, None]] = {"png": {}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}


@dataclass(frozen=True)
class Coverage:
    """What is kept from one quantile of stability up."""

    quantile: int
    classes: int
    covered: int
    covered_by_two: int


def save(figure: Figure, path: Path) -> None:
    """Write PNG, SVG or PDF, as the name ends."""
    from matplotlib import rc_context

    if (format := path.suffix.lower()[1:]) not in _METADATA:
        raise InputError(f"Cannot write {path}: a picture's name ends in .png, .svg or .pdf.")
    with replacing(path) as scratch, rc_context({"svg.hashsalt": "lexgraph"}):
        figure.savefig(scratch, format=format, metadata=_METADATA[format])


def draw_coverage(points: Sequence[Coverage], verbs: int, path: Path) -> None:
    """Two panels, since a scale that holds both counts would flatten each."""
    figure = Figure(figsize=(9, 5.5), dpi=130, layout="constrained")
    upper, lower = figure.subplots(2, sharex=True)
    quantiles = [point.quantile for point in points]
    upper.plot(quantiles, [point.covered for point in points], "o-", color=BLUE, markersize=4)
    lower.plot(quantiles, [point.covered_by_two for point in points], "o-", color=ORANGE, markersize=4)
    upper.set(title=f"Verbs covered, of {verbs:,}, as the stability threshold falls", ylabel="In a class")
    lower.set(ylabel="In a class of two frames or more", xlabel="Stability quantile (%), and the classes kept")
    lower.set_xticks(quantiles, [f"{point.quantile}\n{point.classes}" for point in points], fontsize=7)
    lower.invert_xaxis()
    for axes in (upper, lower):
        _plain(axes)
    save(figure, path)


def draw_tables(classes: Sequence[VerbClass], tables: Sequence[str], path: Path) -> None:
    """A bar for each table."""
    counts = Counter(name for one in classes for name in one.attributes if kind_of(name) == "table")
    names = sorted(tables, key=number_order)
    figure = Figure(figsize=(max(6, math.ceil(len(names) / 6)), 4.5), dpi=130, layout="constrained")
    axes = figure.subplots()
    axes.bar(range(len(names)), [counts[name] for name in names], color=BLUE)
    labels = [name.removeprefix("table:") for name in names]
    axes.set_xticks(range(len(names)), labels, rotation=90, fontsize=8, parse_math=False)
    axes.set(title=f"Tables in {len(classes)} classes", xlabel="Table", ylabel="Classes with the table")
    axes.margins(x=0.01)
    _plain(axes)
    save(figure, path)


def _plain(axes: Axes) -> None:
    axes.spines[["top", "right"]].set_visible(False)
    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    axes.grid(axis="y", alpha=0.25)
    axes.set_axisbelow(True)
