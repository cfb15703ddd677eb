"""A walk down a concept lattice that tries the steps of thousands of concepts at a time."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from . import bits
from .bits import Bits, Flags, Ints

# Rows in one batch: enough to hide the cost of calling numpy, and few enough to stay in the processor's cache.
_BATCH = 6000


class Batch(NamedTuple):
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

    def halves(self) -> Iterator["Batch"]:
        half = len(self.intents) // 2
        cut = self.lengths[:half].sum()
        for skipped, part, rows in ((0, slice(half), self.rows[:cut]), (half, slice(half, None), self.rows[cut:])):
            yield Batch(
                self.first + skipped, self.intents[part], self.open[part], self.made_by[part], self.lengths[part], rows
            )


class Tried(NamedTuple):
    """The open steps of a batch that keep a verb, as parallel arrays."""

    source: Ints
    attribute: Ints
    support: Ints
    closure: Bits
    earliest: Ints
    """The first attribute that the closure gains."""
    starts: Ints
    """Where each step's extent begins in ``rows``."""
    rows: Ints


class Walk:
    """Iterating yields batches with their steps. The caller chooses the steps to ``descend``."""

    def __init__(self, table: Flags) -> None:
        self._width = max(table.shape[1], 1)
        self._rows, self._weights = np.unique(bits.pack(table), axis=0, return_counts=True)
        self._words = self._rows.T.copy()
        self.top: Bits = np.bitwise_and.reduce(self._rows)[np.newaxis]
        self.count = 1
        """The concepts met so far."""
        every_row = np.arange(len(self._rows))
        self._waiting = [Batch(0, self.top, ~self.top, np.array([-1]), np.array([len(every_row)]), every_row)]

    def __iter__(self) -> Iterator[tuple[Batch, Tried]]:
        while self._waiting:
            batch = self._waiting.pop()
            if len(batch.rows) > _BATCH and len(batch.intents) > 1:
                self._waiting.extend(batch.halves())
            else:
                yield batch, self._try(batch)

    def descend(self, tried: Tried, steps: Ints, still_open: Bits) -> Bits:
        """Take the targets of some steps for new concepts, and return their intents."""
        intents = tried.closure.take(steps, axis=0)
        if len(steps):
            lengths = np.diff(tried.starts, append=len(tried.rows))[steps]
            rows = tried.rows[bits.spans(tried.starts[steps], lengths)]
            self._waiting.append(
                Batch(self.count, intents, still_open & ~intents, tried.attribute[steps], lengths, rows)
            )
            self.count += len(steps)
        return intents

    def _try(self, batch: Batch) -> Tried:
        place, attribute = bits.members(self._rows.take(batch.rows, axis=0) & batch.open.repeat(batch.lengths, axis=0))
        # One plain sort groups the rows by step: the step is in the high half of each key, and the row in the low half.
        owners = np.repeat(np.arange(len(batch.intents)) * self._width, batch.lengths)
        keys = ((owners << 32) | batch.rows).take(place) + (attribute << 32)
        keys.sort()
        starts, rows = bits.run_starts(keys >> 32), keys & 0xFFFFFFFF
        source, attribute = np.divmod(keys[starts] >> 32, self._width)
        support = np.add.reduceat(self._weights.take(rows), starts)
        closure = np.stack([np.bitwise_and.reduceat(word.take(rows), starts) for word in self._words], axis=1)
        earliest = bits.least(closure & ~batch.intents.take(source, axis=0))
        return Tried(source, attribute, support, closure, earliest, starts, rows)
