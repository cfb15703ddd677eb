"""A context's concepts, their order and their stability."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..errors import InputError
from . import bits, stability
from .bits import Bits, Flags, Floats, Ints
from .context import Context
from .search import Engine, Found, count, search

MAX_CONCEPTS = 1_000_000


@dataclass(frozen=True, eq=False)
class Lattice:
    """Concepts are known by their numbers, which index the arrays.

    >>> lattice = build(Context.of({"give": ["NP", "NP NP"], "eat": ["NP", "-"], "hit": ["NP"]}))
    >>> [(lattice.extent(c), lattice.intent(c), lattice.stabilities[c].item()) for c in lattice.most_stable(2)]
    [(['eat', 'give', 'hit'], ['NP'], 0.625), (['eat'], ['-', 'NP'], 0.5)]
    """

    context: Context
    intents: Bits
    supports: Ints
    covers: Ints
    """Rows of a concept and one just below it."""
    counts: stability.Counts
    """The subsets of each concept's verbs that have exactly its attributes."""
    exact: bool
    """False where the counts are lower bounds."""

    def __len__(self) -> int:
        return len(self.supports)

    @cached_property
    def stabilities(self) -> Floats:
        """Each concept's stability. Many round to 1, so rank with ``most_stable``."""
        return np.asarray(self.counts / stability.powers(self.supports), float)

    def attributes(self, concept: int) -> list[int]:
        """The numbers of a concept's attributes."""
        return bits.unpack(self.intents[concept], len(self.context.attributes)).nonzero()[0].tolist()

    def intent(self, concept: int) -> list[str]:
        """A concept's attributes, in alphabetical order."""
        return sorted(self.context.attributes[index] for index in self.attributes(concept))

    def extent(self, concept: int) -> list[str]:
        """A concept's verbs, in alphabetical order."""
        return self.context.named(self.context.having(self.attributes(concept)))

    def how_many(self, names: Iterable[str]) -> Ints:
        """How many of the named attributes each concept has."""
        wanted = set(names)
        return bits.sizes(self.intents & bits.pack(np.array([[name in wanted for name in self.context.attributes]])))

    def log_stability(self, concept: int) -> float | None:
        """−log₂(1 − stability), which tells very stable concepts apart; ``None`` where the stability is exactly 1."""
        support = int(self.supports[concept])
        missing = (1 << support) - self.counts[concept]
        return support - math.log2(missing) if missing else None

    def most_stable(self, count: int | None = None, among: Flags | None = None, ties: bool = False) -> list[int]:
        """The concepts that have a verb, by exact stability, then by more verbs, then by the alphabet.

        With ``ties``, those that are as stable as the last one are added.
        """
        concepts = np.flatnonzero(self.supports > 0 if among is None else among & (self.supports > 0))
        if count is not None and 0 < count < len(concepts):
            # Rounding keeps the order, so floats can rule most concepts out.
            concepts = concepts[self.stabilities[concepts] >= np.sort(self.stabilities[concepts])[-count]]
        verbs = len(self.context.verbs)

        def key(concept: int) -> tuple[int, int, list[str]]:
            support = int(self.supports[concept])
            return -(self.counts[concept] << (verbs - support)), -support, self.intent(concept)

        ranked = sorted(concepts.tolist(), key=key)
        if ties and count and count < len(ranked):
            last = key(ranked[count - 1])[0]
            return [concept for concept in ranked if key(concept)[0] <= last]
        return ranked[:count]

    def order_among(self, concepts: Sequence[int]) -> list[tuple[int, int]]:
        """The covers that remain when only the given concepts are kept."""
        if len(concepts) == len(self):
            return sorted(map(tuple, self.covers.tolist()))
        # Bit i stands for kept[i]. The highest bit of those above a concept is then one that nothing lies between.
        kept = sorted(concepts, key=lambda concept: -self.supports[concept])
        flags = bits.unpack(self.intents[kept], len(self.context.attributes))
        holders = bits.integers(flags.T)
        above: list[int] = []
        covers = []
        for place, concept in enumerate(kept):
            higher = (1 << place) - 1
            for lacking in np.flatnonzero(~flags[place]).tolist():
                higher &= ~holders[lacking]
            above.append(higher)
            while higher:
                nearest = higher.bit_length() - 1
                covers.append((kept[nearest], concept))
                higher &= ~(above[nearest] | 1 << nearest)
        return sorted(covers)


def build(context: Context, min_support: int = 0, engine: Engine = search, limit: int = MAX_CONCEPTS) -> Lattice:
    """The concepts with at least ``min_support`` verbs. Stability is exact if the whole lattice is within the limit."""
    if not 0 <= min_support <= len(context.verbs):
        raise InputError(f"--min-support is a number of verbs, from 0 to the lexicon's {len(context.verbs):,}.")
    if found := engine(context, 1, limit, False):
        lattice = _assemble(context, found, stability.exact_counts(found), exact=True)
    elif min_support > 1 and (found := engine(context, min_support, limit, True)):
        lattice = _assemble(context, found, stability.least_counts(found), exact=False)
    else:
        raise too_large(context, limit)
    return _frequent_part(lattice, min_support) if min_support else lattice


def too_large(context: Context, limit: int) -> InputError:
    """The refusal of a lattice, with a support that was tried and works."""
    support, concepts = len(context.verbs), 1
    while support > 1 and (more := count(context, support // 2, limit // 10)) <= limit // 10:
        support, concepts = support // 2, more
    return InputError(
        f"The lattice has more than {limit:,} concepts, which is the limit. "
        f"Leave out those with few verbs: --min-support {support} gives {concepts:,}."
    )


def _assemble(context: Context, found: Found, counts: stability.Counts, exact: bool) -> Lattice:
    """Add the covers, and the bottom concept, which has every attribute and the empty subset."""
    steps, intents, supports = found.steps, found.intents, found.supports
    listed = steps.is_cover & (steps.target >= 0)
    covers = np.stack([steps.source[listed], steps.target[listed]], axis=1)
    full = bits.sizes(intents) == len(context.attributes)
    if full.any():
        counts[full] += 1
    elif exact:
        lowest = np.flatnonzero(np.bincount(steps.source, minlength=len(supports)) == 0)
        covers = np.concatenate([covers, np.stack([lowest, np.full_like(lowest, len(supports))], axis=1)])
        intents = np.concatenate([intents, bits.pack(np.ones((1, len(context.attributes)), bool))])
        supports, counts = np.append(supports, 0), np.append(counts, np.array([1], object))
    return Lattice(context, intents, supports, covers, counts, exact)


def _frequent_part(lattice: Lattice, min_support: int) -> Lattice:
    kept = lattice.supports >= min_support
    covers = (kept.cumsum() - 1)[lattice.covers[kept[lattice.covers[:, 1]]]]
    return Lattice(
        lattice.context, lattice.intents[kept], lattice.supports[kept], covers, lattice.counts[kept], lattice.exact
    )
