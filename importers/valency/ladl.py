"""The LADL's Lexicon-Grammar tables (Gross 1975): a file a table, a row a verb's use, + and - for its properties."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from unicodedata import normalize

from lexgraph.errors import InputError
from lexgraph.model import Problem
from lexgraph.valency import Lexicon

from ..rows import read_rows
from ..tables import read_table
from . import conversion
from .ladl_frames import Use, frames_of
from .names import name_of

_VERB = "<ENT>V"
_FORMULAS = "formules-definitoires.csv"
_CLASSES = "tdt-verbes.csv"
_RESTRICTION = re.compile(r"N\d =: N(-?hum|abs|conc|pc|pl obl|nr|nc)")


@dataclass
class _Table:
    """What holds for all the verbs of a table."""

    base: str = ""
    properties: set[str] = field(default_factory=set)


def read_ladl(path: Path, changes: Path | None) -> Lexicon:
    """Read a table. Its name is the verbs' attribute; its columns, restrictions and frames are extras."""
    name = re.sub(r"(?i)^V_|\.lgt$", "", name_of(path))
    rows = [(line, [normalize("NFC", cell) for cell in cells]) for line, cells in read_rows(path)]
    top = next((at for at, (_, cells) in enumerate(rows) if _VERB in map(str.upper, cells)), None)
    if top is None:
        raise InputError(f"{path} has no column {_VERB}. Name a table of verbs of the Lexicon-Grammar.")
    header = [cell.upper() if cell.upper() == _VERB else cell for cell in rows[top][1]]
    whole = _whole_table(path, name)
    table = conversion.load("ladl", changes)
    found: dict[str, dict[str, set[str]]] = {kind: defaultdict(set) for kind in ("column", "restriction", "frame")}
    problems = []
    for line, cells in rows[top + 1 :]:
        values = dict(zip(header, cells, strict=False))
        verb = values.get(_VERB, "")
        if not verb or len(cells) < len(header) or any(cells[len(header) :]):
            cause = f"the row has {len(cells)} cells, and the header {len(header)}" if verb else "the row has no verb"
            problems.append(Problem(f"{path.name}, line {line}", cause, verb))
            continue
        # A heading may be repeated, so the marks are not taken from ``values``.
        marked = {heading for heading, cell in zip(header, cells, strict=False) if cell == "+"}
        properties = marked | whole.properties
        found["column"][verb] |= {f"column:{heading}" for heading in marked}
        found["restriction"][verb] |= {f"restriction:{one}" for one in filter(_RESTRICTION.fullmatch, properties)}
        if whole.base:
            found["frame"][verb] |= frames_of(Use(whole.base, properties, values), table)
    entries = {verb: {f"table:{name}"} for verb in found["column"]}
    extras = {kind: dict(pairs) for kind, pairs in found.items() if pairs}
    return Lexicon(name_of(path), path, "ladl", "fr", entries, extras, problems=tuple(problems))


def _whole_table(path: Path, name: str) -> _Table:
    for folder in path.resolve().parents[:2]:
        if (folder / _FORMULAS).is_file():
            stamps = [file.stat().st_mtime_ns for file in (folder / _FORMULAS, folder / _CLASSES) if file.is_file()]
            return _definitions(folder, *stamps).get(name, _Table())
    return _Table()


@lru_cache(maxsize=2)
def _definitions(folder: Path, *_changed_at: int) -> dict[str, _Table]:
    """The tables' definitions. They are read once for all tables, and again if a file has changed."""
    tables: dict[str, _Table] = defaultdict(_Table)
    columns = {"table": (), "base": ["Construction de base"], "holds": ["Conjonction de propriétés"]}
    for _, row in read_table(folder / _FORMULAS, columns, ["table", "base"]):
        if row["table"]:
            tables[row["table"]] = _Table(row["base"].strip("()"), set(re.findall(r"\(([^()]+)\)", row["holds"])))
    names: list[str] = []
    for _, cells in read_rows(folder / _CLASSES) if (folder / _CLASSES).is_file() else ():
        if cells[1:2] == ["table"]:
            names = [cell.removeprefix("V_") for cell in cells[2:]]
        for name, cell in zip(names, cells[2:], strict=False):
            if cell in ("+", "++"):
                tables[name].properties.add(cells[1])
    return dict(tables)
