"""Choosing the concepts that are classes, and measuring a classification."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from ..errors import InputError
from ..valency import VerbClass, kind_of
from .bits import Flags
from .lattice import Lattice

MAX_CLASSES = 100_000


@dataclass(frozen=True)
class ClassFilter:
    """Which concepts are kept. With no filter, all are."""

    min_support: int = 0
    quantile: float | None = None
    """Keep the concepts from this quantile of stability up, with those that tie."""
    top: int | None = None
    """Keep this many of the most stable."""
    min_frames: int = 0
    min_tables: int = 0

    def __post_init__(self) -> None:
        if self.quantile is not None and not 0 <= self.quantile < 1:
            raise InputError("--quantile is a share, from 0 to under 1: write 0.86 for 86%.")
        if self.quantile is not None and self.top is not None:
            raise InputError("Give --quantile or --top, not both.")
        if (self.top is not None and self.top < 1) or min(self.min_support, self.min_frames, self.min_tables) < 0:
            raise InputError("--top is 1 or more, and --min-support, --min-frames and --min-tables are 0 or more.")


@dataclass(frozen=True)
class Measures:
    """The figures by which Falk, Gardent and Lorenzo compare classifications."""

    classes: int
    mean_verbs: float
    mean_frames: float
    mean_harmonic: float
    """The mean, over classes, of the harmonic mean of their numbers of verbs and frames."""
    covered: int
    """The verbs in a class that has a frame."""
    covered_by_two: int
    """The verbs in a class that has two frames or more."""


def eligible(lattice: Lattice, selection: ClassFilter) -> Flags:
    """The concepts that have a verb and an attribute, and the frames and tables that are asked for."""
    attributes = lattice.context.attributes
    flags = (lattice.supports > 0) & lattice.intents.any(axis=1)
    for kind, least in (("frame", selection.min_frames), ("table", selection.min_tables)):
        flags &= lattice.how_many(name for name in attributes if kind_of(name) == kind) >= least
    return flags


def choose(lattice: Lattice, selection: ClassFilter, among: Flags | None = None) -> list[int]:
    """The kept concepts, the most stable first. Any filter drops the top and bottom concepts where they say nothing."""
    everything = among is None and selection == ClassFilter(selection.min_support)
    flags = np.ones(len(lattice), bool) if everything else eligible(lattice, selection)
    if among is not None:
        flags &= among
    count = selection.top or int(flags.sum())
    if selection.quantile is not None:
        count = math.ceil(round((1 - selection.quantile) * count, 6))
    if min(count, flags.sum()) > MAX_CLASSES:
        raise InputError(
            f"{min(count, flags.sum()):,} classes are over the limit of {MAX_CLASSES:,}. "
            "Keep fewer with --top, --quantile or --min-support."
        )
    chosen = lattice.most_stable(count, flags, ties=selection.quantile is not None)
    return chosen + np.flatnonzero(flags & (lattice.supports == 0)).tolist()


def as_classes(lattice: Lattice, concepts: Sequence[int]) -> list[VerbClass]:
    """The concepts as records, ranked in the given order."""
    rank = {concept: place for place, concept in enumerate(concepts, 1)}
    parents = defaultdict(list)
    for upper, lower in lattice.order_among(concepts):
        parents[lower].append(rank[upper])
    return [
        VerbClass(
            rank[concept],
            tuple(lattice.extent(concept)),
            tuple(lattice.intent(concept)),
            float(lattice.stabilities[concept]),
            lattice.log_stability(concept),
            tuple(sorted(parents[concept])),
        )
        for concept in concepts
    ]


def measure(classes: Sequence[tuple[Collection[str], Collection[str]]]) -> Measures:
    """Measure classes, given as their verbs and frames.

    >>> measure([({"a", "b"}, {"NP"}), ({"a"}, {"NP", "PP"})]).mean_harmonic
    1.3333333333333333
    """
    sizes = [(len(verbs), len(frames)) for verbs, frames in classes] or [(0, 0)]
    covered = [len(set().union(*(verbs for verbs, frames in classes if len(frames) >= least))) for least in (1, 2)]
    return Measures(
        len(classes),
        fmean(verbs for verbs, _ in sizes),
        fmean(frames for _, frames in sizes),
        fmean(2 * verbs * frames / (verbs + frames or 1) for verbs, frames in sizes),
        *covered,
    )
