"""A formal context: which verb has which attribute."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import and_

import numpy as np

from ..errors import InputError
from .bits import Flags, integers

MAX_ATTRIBUTES = 10_000
MAX_CELLS = 200_000_000


@dataclass(frozen=True, eq=False)
class Context:
    """Verbs are in alphabetical order. Attributes go from the commonest to the rarest, which makes the engine fast.

    >>> context = Context.of({"give": ["NP NP", "NP"], "eat": ["NP"]})
    >>> context.verbs, context.attributes, context.table.astype(int).tolist()
    (('eat', 'give'), ('NP', 'NP NP'), [[1, 0], [1, 1]])
    """

    verbs: tuple[str, ...]
    attributes: tuple[str, ...]
    table: Flags

    @classmethod
    def of(cls, entries: Mapping[str, Collection[str]], unused: Iterable[str] = ()) -> "Context":
        """The context of verbs with their attributes. ``unused`` names attributes that no verb need have."""
        verbs = sorted(entries)
        names = sorted(set(unused).union(*entries.values()))
        if len(names) > MAX_ATTRIBUTES or len(verbs) * len(names) > MAX_CELLS:
            raise InputError(
                f"{len(verbs):,} verbs with {len(names):,} attributes are over the limit of {MAX_ATTRIBUTES:,} "
                f"attributes and {MAX_CELLS:,} cells. Check that the frames' column holds frames, or use a part."
            )
        column = {name: index for index, name in enumerate(names)}
        table = np.zeros((len(verbs), len(names)), bool)
        rows = np.repeat(np.arange(len(verbs)), [len(entries[verb]) for verb in verbs])
        table[rows, [column[name] for verb in verbs for name in entries[verb]]] = True
        order = np.argsort(-table.sum(axis=0), kind="stable")
        return cls(tuple(verbs), tuple(names[index] for index in order), table.take(order, axis=1))

    @cached_property
    def columns(self) -> list[int]:
        """Each attribute's verbs, as the bits of one integer."""
        return integers(self.table.T)

    @cached_property
    def _column_by_name(self) -> dict[str, int]:
        return dict(zip(self.attributes, self.columns, strict=True))

    def column(self, name: str) -> int:
        """The verbs that have an attribute, which may be foreign to this context."""
        return self._column_by_name.get(name, 0)

    def having(self, attributes: Iterable[int]) -> int:
        """The verbs that have all of the attributes, as the bits of one integer."""
        verbs = (1 << len(self.verbs)) - 1
        for attribute in attributes:
            verbs &= self.columns[attribute]
        return verbs

    def with_all(self, names: Iterable[str]) -> int:
        """As ``having``, for attributes that are given by name and may be foreign to this context."""
        return reduce(and_, map(self.column, names), self.having(()))

    def named(self, verbs: int) -> list[str]:
        """The verbs that the bits of an integer stand for."""
        octets = np.frombuffer(verbs.to_bytes(len(self.verbs) // 8 + 1, "little"), np.uint8)
        return [self.verbs[index] for index in np.flatnonzero(np.unpackbits(octets, bitorder="little").view(bool))]

    def entries(self) -> dict[str, set[str]]:
        """Each verb's attributes."""
        found: dict[str, set[str]] = {verb: set() for verb in self.verbs}
        for row, column in np.argwhere(self.table).tolist():
            found[self.verbs[row]].add(self.attributes[column])
        return found
