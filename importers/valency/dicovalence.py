"""Dicovalence (van den Eynde and Mertens): entries of lines such as ``VERB$ ABAISSER/abaisser`` and ``FRAME$ …``."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from lexgraph.model import Problem
from lexgraph.valency import Lexicon

from . import conversion
from .conversion import Conversion, Unconvertible
from .names import name_of

_FIELD = re.compile(r"\s*(VAL|VERB|FRAME)\$(.*)", re.IGNORECASE)
_SLOT = re.compile(r"\s*(\??)(\w+)(?:<[^<>]*>)?(?::([\w|]+))?(?::\[([^\[\]]*)\])?\s*(?:,|$)")


def read_dicovalence(path: Path, text: str, changes: Path | None) -> Lexicon:
    """Read the frames, and each slot's selectional restrictions. An entry with an empty ``FRAME$`` gives nothing."""
    table = conversion.load("dicovalence", changes)
    convert = cache(lambda notation: _convert(notation, table))
    entries, restrictions = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    problems, verb, waiting = [], "", 0

    def close_entry() -> None:
        if waiting:
            problems.append(Problem(f"{path.name}, line {waiting}", "the entry has no FRAME$ line", verb))

    for number, line in enumerate(text.split("\n"), 1):
        if not (field := _FIELD.match(line)):
            continue
        name, value = field[1].upper(), field[2].strip()
        if name != "FRAME":
            close_entry()
            verb = _lemma(value) if name == "VERB" else ""
            waiting = number if verb else 0
            continue
        waiting = 0
        try:
            if not verb:
                raise Unconvertible("the entry has no VERB$ line with a verb")
            frames, selected = convert(value)
        except Unconvertible as error:
            problems.append(Problem(f"{path.name}, line {number}", str(error), verb))
            continue
        if frames:
            entries[verb] |= frames
            restrictions[verb] |= selected
    close_entry()
    extras = {"restriction": dict(restrictions)}
    return Lexicon(name_of(path), path, "dicovalence", "fr", dict(entries), extras, problems=tuple(problems))


def _lemma(value: str) -> str:
    """The spelling after the slash.

    >>> _lemma("SE MEFIER/ méfier")
    'méfier'
    """
    return " ".join(value.rpartition("/")[2].lower().split())


def _convert(notation: str, table: Conversion) -> tuple[set[str], set[str]]:
    """The frames and restrictions of a ``FRAME$`` line.

    >>> [sorted(part) for part in _convert("subj:n:[hum], ?obj:n:[abs]", conversion.load("dicovalence", None))]
    [['SUJ:NP', 'SUJ:NP,OBJ:NP'], ['restriction:OBJ abs', 'restriction:SUJ hum']]
    """
    subject = table.fillers("subj", ())
    complements, restrictions, place = [], set(), 0
    while place < len(notation):
        if not (slot := _SLOT.match(notation, place)):
            raise Unconvertible(f"the frame cannot be read from {notation[place : place + 30]!r} on")
        place = slot.end()
        optional, function, categories, features = slot.groups("")
        fillers = table.fillers(function, filter(None, categories.split("|")))
        if function == "subj":
            subject = fillers
        else:
            complements.append(fillers | {""} if optional else fillers)
        # Features in doubt (?abs) and moods are no restrictions on what fills the slot.
        sure = [feature for feature in map(str.strip, features.split(",")) if feature.lstrip("+").isalpha()]
        restrictions |= {f"restriction:{name.partition(':')[0]} {one}" for name in fillers - {""} for one in sure}
    return conversion.frames(subject, complements) if notation else set(), restrictions
