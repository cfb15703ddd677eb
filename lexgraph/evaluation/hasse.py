"""A Hasse diagram of classes, from the general on the left to the specific on the right (Sugiyama's layered layout)."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Any

from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch, PathPatch
from matplotlib.path import Path as Curve

from ..valency import VerbClass
from .class_figures import BLUE, save

# In inches.
_WIDTH, _GAP, _LINE, _PADDING = 2.9, 0.9, 0.155, 0.07
_CHARACTERS = 42
_SWEEPS = 12

Node = tuple[int, int, int]
"""A class is (rank, 0, 0). A bend of the line between two classes is (upper rank, lower rank, layer)."""
Line = tuple[str, str]
"""Text, and its style."""

_STYLES: dict[str, dict[str, Any]] = {
    "added": {"fontweight": "bold"},
    "inherited": {"color": "#56626e"},
    "verbs": {"color": BLUE},
}


def draw_hasse(classes: Sequence[VerbClass], title: str, path: Path) -> None:
    """Each box shows a class's attributes, its size and stability, and some of its verbs."""
    by_rank = {one.rank: one for one in classes}
    depth: dict[int, int] = {}
    for one in sorted(classes, key=lambda one: len(one.attributes)):
        depth[one.rank] = max((depth[parent] + 1 for parent in one.parents), default=0)
    layer = {(rank, 0, 0): at for rank, at in depth.items()}
    routes = []
    for one in classes:
        for parent in one.parents:
            bends = {(parent, one.rank, at): at for at in range(depth[parent] + 1, depth[one.rank])}
            layer |= bends
            routes.append([(parent, 0, 0), *bends, (one.rank, 0, 0)])
    labels = {(one.rank, 0, 0): _label(one, by_rank) for one in classes}
    height = {node: len(labels[node]) * _LINE + 2 * _PADDING if node in labels else 0.0 for node in layer}
    y = _place(layer, routes, height)
    x = {node: 0.2 + at * (_WIDTH + _GAP) for node, at in layer.items()}

    top, bottom = min(y[node] - height[node] / 2 for node in y) - 0.75, max(y[n] + height[n] / 2 for n in y) + 0.2
    right = max(max(x.values()) + _WIDTH + 0.2, 7)
    figure = Figure(figsize=(right, bottom - top), dpi=110)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, right), ylim=(bottom, top))
    axes.set_axis_off()
    axes.text(0.2, top + 0.3, title, fontsize=12, parse_math=False)
    axes.text(0.2, top + 0.52, "Bold: what a class adds to those that lead to it from the left.", fontsize=8)
    for route in routes:
        for start, end in pairwise(route):
            middle = x[end] - _GAP / 2
            points = [(x[start], y[start]), (x[start] + _WIDTH, y[start]), (middle, y[start]), (middle, y[end])]
            curve = Curve([*points, (x[end], y[end])], [Curve.MOVETO, Curve.LINETO, *[Curve.CURVE4] * 3])
            axes.add_patch(PathPatch(curve, fill=False, edgecolor="#7a8793", linewidth=0.8))
    for node, lines in labels.items():
        corner = (x[node], y[node] - height[node] / 2)
        shape = "round,pad=0,rounding_size=0.05"
        axes.add_patch(FancyBboxPatch(corner, _WIDTH, height[node], boxstyle=shape, fc="#eef5fb", ec=BLUE, lw=0.8))
        for number, (text, style) in enumerate(lines):
            place = (corner[0] + _PADDING, corner[1] + _PADDING + (number + 0.55) * _LINE)
            axes.text(*place, text, fontsize=7.5, va="center", parse_math=False, **_STYLES[style])
    save(figure, path)


def _label(one: VerbClass, by_rank: dict[int, VerbClass]) -> list[Line]:
    inherited = {name for parent in one.parents for name in by_rank[parent].attributes}
    added = [name for name in one.attributes if name not in inherited]
    lines = []
    for style, names, most in (("added", added, 6), ("inherited", sorted(inherited), 4)):
        lines += [(part, style) for name in names[:most] for part in textwrap.wrap(name, _CHARACTERS - 6, max_lines=2)]
        lines += [(f"and {len(names) - most} more", style)] * (len(names) > most)
    # The best examples are the verbs that no narrower class of the diagram takes.
    lower = {verb for other in by_rank.values() if one.rank in other.parents for verb in other.verbs}
    stability = f"1 − 2^−{one.log_stability:.0f}" if (one.log_stability or 0) > 10 else f"{one.stability:.3f}"
    examples = ", ".join(sorted(one.verbs, key=lambda verb: verb in lower)[:6])
    lines.append((f"{len(one.verbs):,} verb{'s' * (len(one.verbs) != 1)}, stability {stability}", "verbs"))
    return [*lines, (textwrap.shorten(examples, _CHARACTERS, placeholder=" …"), "verbs")]


def _place(layer: dict[Node, int], routes: list[list[Node]], height: dict[Node, float]) -> dict[Node, float]:
    """Each node's height on the page: near its neighbours' mean, and clear of the others in its layer."""
    neighbours: list[dict[Node, list[Node]]] = [defaultdict(list), defaultdict(list)]
    for start, end in (pair for route in routes for pair in pairwise(route)):
        neighbours[0][end].append(start)
        neighbours[1][start].append(end)
    columns = [[node for node in layer if layer[node] == at] for at in range(max(layer.values()) + 1)]
    y = dict.fromkeys(layer, 0.0)
    for sweep in range(2 * _SWEEPS + 1):
        side = neighbours[sweep % 2]
        for column in columns[:: -1 if sweep % 2 else 1]:
            wish = {node: fmean([y[other] for other in side[node]] or [y[node]]) for node in column}
            column.sort(key=lambda node: wish[node])
            y |= _spread(column, wish, height)
    return y


def _spread(column: list[Node], wish: dict[Node, float], height: dict[Node, float]) -> dict[Node, float]:
    """The nearest places that keep the order and do not overlap (isotonic regression, by pooling neighbours)."""
    offsets = [0.0]
    for upper, lower in pairwise(column):
        offsets.append(offsets[-1] + (height[upper] + height[lower]) / 2 + 0.1)
    pools: list[list[float]] = []
    for node, offset in zip(column, offsets, strict=True):
        pools.append([wish[node] - offset])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    starts = [fmean(pool) for pool in pools for _ in pool]
    return {node: start + offset for node, start, offset in zip(column, starts, offsets, strict=True)}
