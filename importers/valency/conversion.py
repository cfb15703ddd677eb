"""The table that turns Dicovalence's and the LADL's notations into one kind of frame: ``conversion.tsv``."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import prod
from pathlib import Path

from lexgraph.errors import InputError

from ..tables import read_table

SHIPPED = Path(__file__).with_name("conversion.tsv")
_COLUMNS = ("lexicon", "part", "name", "becomes")
_MAX_FRAMES = 2000


class Unconvertible(Exception):
    """An entry's frame cannot be converted. The message says why."""


@dataclass(frozen=True)
class Conversion:
    """One lexicon's rows of the table, by name."""

    slots: Mapping[str, str]
    categories: Mapping[str, str]
    constructions: Mapping[str, str]

    def fillers(self, slot: str, categories: Iterable[str]) -> set[str]:
        """The ways to fill a slot. An empty string stands for leaving it out.

        >>> sorted(load("dicovalence", None).fillers("objà", ["pron", "à_inf"]))
        ['AOBJ:PP', 'AOBJ:VPinf']
        """
        becomes = _look_up(self.slots, slot, "slot")
        if not becomes.endswith("*"):
            return {"" if becomes == "-" else becomes}
        own = becomes.removesuffix("*")
        found = {"=" if name == "=" else _look_up(self.categories, name, "category") for name in categories} or {"="}
        return {own if name == "=" else f"{own.partition(':')[0]}:{name}" for name in found - {"-"}} or {""}


def _look_up(rows: Mapping[str, str], name: str, part: str) -> str:
    if name not in rows:
        raise Unconvertible(f"the conversion table has no {part} {name[:40]!r}; add it with --conversion")
    return rows[name]


def frames(subject: Iterable[str], complements: Sequence[set[str]]) -> set[str]:
    """A frame for each way to fill the slots: the subject first, then the others in alphabetical order.

    >>> sorted(frames(["SUJ:NP"], [{"REFL"}, {"OBJ:NP", ""}]))
    ['SUJ:NP,OBJ:NP,REFL', 'SUJ:NP,REFL']
    """
    if prod(map(len, complements)) > _MAX_FRAMES:
        raise Unconvertible(f"its slots give more than the limit of {_MAX_FRAMES} frames")
    found = {",".join(filter(None, [first, *sorted(rest)])) for first in subject for rest in product(*complements)}
    return found - {""}


def load(lexicon: str, changes: Path | None) -> Conversion:
    """The shipped table, with the rows of ``changes`` in place of those of the same name."""
    parts: dict[str, dict[str, str]] = {"slot": {}, "category": {}, "construction": {}}
    for path, rows in [(SHIPPED, _shipped()), *([(changes, _rows(changes))] if changes else [])]:
        for line, row in rows:
            if row["lexicon"].lower() not in ("dicovalence", "ladl") or row["part"].lower() not in parts:
                raise InputError(
                    f"{path}, line {line}: the lexicon is dicovalence or ladl, and the part is slot, category or "
                    "construction. Mend the row."
                )
            if not row["name"] or not row["becomes"]:
                raise InputError(f"{path}, line {line}: fill in name and becomes. To leave a slot out, write -.")
            if row["lexicon"].lower() == lexicon:
                parts[row["part"].lower()][row["name"]] = row["becomes"]
    return Conversion(*parts.values())


def _rows(path: Path) -> list[tuple[int, dict[str, str]]]:
    return read_table(path, dict.fromkeys(_COLUMNS, ()), _COLUMNS)


@cache
def _shipped() -> list[tuple[int, dict[str, str]]]:
    return _rows(SHIPPED)
