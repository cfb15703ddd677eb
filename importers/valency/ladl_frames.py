"""A row of a LADL table as frames that compare with Dicovalence's."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from .conversion import Conversion, frames

_PREPOSITIONS = "Prép|Loc|à|de|en|avec|comme|contre|dans|sur|par|pour|vers|après|entre"
_COMPLEMENT = re.compile(
    rf" (?:(?P<preposition>{_PREPOSITIONS}) )?"
    r"(?:(?P<infinitive>V\d-inf W)|(?P<clause>ce Qu P)|N(?P<number>\d?)(?:-?hum|abs|pl obl)?)"
    r"(?P<source> source)?(?: destination| matériau)?(?= |$)"
)
_REFLEXIVE = re.compile(r"\b(se\b|s')")


@dataclass(frozen=True)
class Use:
    """One row of a table."""

    base: str
    """The construction that defines the table."""
    properties: set[str]
    cells: Mapping[str, str]


def frames_of(use: Use, table: Conversion) -> set[str]:
    """The frames of the base construction, and of each other construction that the row accepts.

    >>> from .conversion import load
    >>> sorted(frames_of(Use("N0 V N1 Prép N2", {"Prép2 =: à", "N0 V N1"}, {}), load("ladl", None)))
    ['SUJ:NP,AOBJ:PP,OBJ:NP', 'SUJ:NP,OBJ:NP']
    """
    reflexive = [table.fillers("se", ())] if _REFLEXIVE.search(use.cells.get("<ENT>Ppv", "")) else []
    found = set()
    for construction in use.properties | {use.base}:
        if construction in table.constructions:
            found.add(table.constructions[construction])
        elif (complements := _complements(construction)) is not None:
            slots = [_fillers(complement, use, table) for complement in complements]
            # Only one complement can be the direct object.
            direct = table.fillers("<E>", ())
            for place in [place for place, slot in enumerate(slots) if slot & direct][1:]:
                slots[place] = table.fillers("attribute", ())
            found |= frames(table.fillers("N0", ()), slots + reflexive)
    return found - {"-"}


@cache
def _complements(construction: str) -> list[re.Match[str]] | None:
    """The complements after ``N0 V``; ``None`` for a property that is no plain construction."""
    if not construction.startswith("N0 V"):
        return None
    rest = construction.removeprefix("N0 V").removesuffix(" Adv")
    found = list(_COMPLEMENT.finditer(rest))
    return found if "".join(complement[0] for complement in found) == rest else None


def _fillers(complement: re.Match[str], use: Use, table: Conversion) -> set[str]:
    number = complement["number"] or "1"
    prepositions = {complement["preposition"] or "<E>"}
    if prepositions == {"Prép"}:
        stated = f"Prép{number} =: "
        prepositions = {one.removeprefix(stated) for one in use.properties if one.startswith(stated)}
        prepositions |= set(filter(None, use.cells.get(f"Prép{number}", "").strip("()").split("+")))
    elif prepositions == {"Loc"} and complement["source"]:
        prepositions = {"Loc source"}
    elif prepositions == {"comme"}:
        prepositions = {"attribute"}
    if complement["infinitive"] or complement["clause"]:
        categories = [complement["infinitive"] or "Qu Pind"]
    else:
        categories = ["=", *(name for name in table.categories if f"N{number} =: {name}" in use.properties)]
    slots = {name if name in table.slots else "Prép" for name in prepositions} or {"Prép"}
    return set().union(*(table.fillers(slot, categories) for slot in slots))
