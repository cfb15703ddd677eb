"""The fast engine: Close-by-One (Kuznetsov 1993), on thousands of concepts at a time.

A *step* adds one attribute to a concept and closes the result. It *holds* if the closure gains no earlier attribute.
The steps that hold include every cover, and are all that exact stability needs. Those that add an attribute later than
the one that made the concept reach each concept once. A step that fails also fails further down until the earlier
attribute is gained, so it is not tried there (as in FCbO, Outrata and Vychodil 2012).
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from . import bits
from .bits import Bits, Flags, Ints
from .context import Context

# Rows in one batch: enough to hide the cost of calling numpy, and few enough to stay in the processor's cache.
_BATCH = 6000


class Steps(NamedTuple):
    """Steps that hold, as parallel arrays."""

    source: Ints
    attribute: Ints
    target: Ints
    """-1 where the target has too few verbs."""
    support: Ints
    is_cover: Flags


@dataclass(frozen=True)
class Found:
    """The concepts that have enough verbs, and the steps between them."""

    intents: Bits
    supports: Ints
    steps: Steps


Engine = Callable[[Context, int, int, bool], Found | None]
"""What ``search`` does, by any means."""


class _Batch(NamedTuple):
    """Concepts that wait for their steps to be tried."""

    first: int
    """The number of the first; the others follow."""
    intents: Bits
    open: Bits
    """The attributes that are worth trying."""
    made_by: Ints
    lengths: Ints
    rows: Ints
    """The extents, one after the other, as numbers of distinct rows."""

    def halves(self) -> Iterator["_Batch"]:
        half = len(self.intents) // 2
        for first, part, rows in zip(
            (self.first, self.first + half),
            (slice(half), slice(half, None)),
            np.split(self.rows, [self.lengths[:half].sum()]),
            strict=True,
        ):
            yield _Batch(first, self.intents[part], self.open[part], self.made_by[part], self.lengths[part], rows)


def search(context: Context, min_support: int, limit: int, rare_steps: bool = False) -> Found | None:
    """Find the concepts with at least ``min_support`` verbs (1 or more), or ``None`` if they are over the limit.

    With ``rare_steps``, steps to concepts with fewer verbs are listed too.
    """
    width = len(context.attributes)
    rows, weights = np.unique(bits.pack(context.table), axis=0, return_counts=True)
    words = rows.T.copy()
    top = np.bitwise_and.reduce(rows)[np.newaxis]
    waiting = [_Batch(0, top, ~top, np.array([-1]), np.array([len(rows)]), np.arange(len(rows)))]
    intents, supports, count = [top], [np.array([len(context.verbs)])], 1
    steps, targets = [], []
    while waiting:
        batch = waiting.pop()
        if len(batch.rows) > _BATCH and len(batch.intents) > 1:
            waiting.extend(batch.halves())
            continue
        source, attribute, starts, extents = _try_steps(batch, rows, width)
        support = np.add.reduceat(weights.take(extents), starts)
        closure = np.stack([np.bitwise_and.reduceat(word.take(extents), starts) for word in words], axis=1)
        earliest = bits.least(closure & ~batch.intents.take(source, axis=0))
        frequent = support >= min_support
        wanted = frequent | rare_steps
        holds = (earliest == attribute) & wanted

        # For each concept and attribute: the last attribute whose branch should try this one again.
        until = np.full((len(batch.intents), width), -1, np.int16)
        until[source, attribute] = np.where(holds, width, np.where(wanted, earliest, -1))

        held = np.flatnonzero(holds)
        reached = closure.take(held, axis=0)
        # A step is a cover unless its target also has the attribute of another step that holds.
        is_cover = bits.sizes(reached & bits.pack(until == width).take(source[held], axis=0)) == 1
        steps.append((source[held] + batch.first, attribute[held], support[held], is_cover))
        targets.append(reached[frequent[held]])

        new = held[frequent[held] & (attribute[held] > batch.made_by[source[held]])]
        if len(new):
            made, made_by = closure.take(new, axis=0), attribute[new]
            still_open = bits.pack(until.take(source[new], axis=0) >= made_by[:, np.newaxis].astype(np.int16)) & ~made
            lengths = np.diff(starts, append=len(extents))[new]
            waiting.append(_Batch(count, made, still_open, made_by, lengths, extents[bits.spans(starts[new], lengths)]))
            intents.append(made)
            supports.append(support[new])
            count += len(new)
            if count > limit:
                return None

    every_intent = np.concatenate(intents)
    source, attribute, support, is_cover = map(np.concatenate, zip(*steps, strict=True))
    target = np.full(len(source), -1)
    target[support >= min_support] = bits.locate(targets, every_intent)
    return Found(every_intent, np.concatenate(supports), Steps(source, attribute, target, support, is_cover))


def _try_steps(batch: _Batch, rows: Bits, width: int) -> tuple[Ints, Ints, Ints, Ints]:
    """The open steps that keep a verb: their concepts, their attributes, and where each begins in the rows it keeps."""
    place, attribute = bits.members(rows.take(batch.rows, axis=0) & batch.open.repeat(batch.lengths, axis=0))
    # One plain sort groups the rows by step: the step is in the high half of each key, and the row in the low half.
    owners = np.repeat(np.arange(len(batch.intents)) * width, batch.lengths)
    keys = ((owners << 32) | batch.rows).take(place) + (attribute << 32)
    keys.sort()
    starts = bits.run_starts(keys >> 32)
    source, attribute = np.divmod(keys[starts] >> 32, max(width, 1))
    return source, attribute, starts, keys & 0xFFFFFFFF
