"""Tables of verbs and frames: long (a pair a row, as FrameBank's) or cross (a verb a row, a frame a column)."""

import re
from collections.abc import Iterable
from pathlib import Path

from lexgraph.errors import InputError
from lexgraph.model import Problem
from lexgraph.valency import Lexicon
from lexgraph.words import fold

from ..headwords import clean_text
from ..rows import Row, Sheet, read_sheets
from ..tables import find_table, missing_columns
from .names import name_of

_COLUMNS = {
    "verb": ["verbs", "lemma", "headword", "word", "verbe", "verbes", "lemme", "глагол", "глаголы", "лемма", "object"],
    "frame": [
        *("frames", "ConstrPattern", "pattern", "subcat", "valency", "construction", "attribute", "cadre"),
        *("фрейм", "рамка", "модель управления", "конструкция"),
    ],
}
_YES = {"x", "×", "х", "+", "1", "yes", "y", "true", "oui", "vrai", "да", "истина", "✓", "✔"}
_NO = {"", ".", "-", "−", "–", "0", "no", "n", "false", "non", "faux", "нет", "ложь"}
_COUNT = re.compile(r"\d+([.,]\d+)?")

Pairs = Iterable[tuple[int, str, set[str]]]


def read_frame_table(path: Path) -> Lexicon:
    """Read either form. Spellings of one verb are merged, and a row without a verb is reported and passed over."""
    entries: dict[str, set[str]] = {}
    spellings: dict[str, str] = {}
    problems: list[Problem] = []
    for line, cell, frames in _pairs(path, read_sheets(path), problems):
        if verb := clean_text(cell.lower() if cell.isupper() or cell.istitle() else cell):
            entries.setdefault(spellings.setdefault(fold(verb), verb), set()).update(map(clean_text, frames))
        else:
            problems.append(Problem(f"{path.name}, line {line}", "the row has no verb"))
    return Lexicon(name_of(path), path, "table", "", entries, problems=tuple(problems))


def _pairs(path: Path, sheets: list[Sheet], problems: list[Problem]) -> Pairs:
    for sheet in sheets:
        if table := find_table(sheet, _COLUMNS, ["verb", "frame"]):
            pairs = []
            for line, cells in table.rows():
                row = table.named(cells)
                if any(cells[len(table.header) :]):
                    raise InputError(
                        f"{path}, line {line} has more cells than the header. If a frame holds the separator "
                        f"{sheet.separator!r}, put it in double quotes, or save the table with tabs."
                    )
                if row["frame"]:
                    pairs.append((line, row["verb"], {row["frame"]}))
                else:
                    problems.append(Problem(f"{path.name}, line {line}", "the row has no frame", row["verb"][:60]))
            return pairs
    for sheet in sheets:
        if (cross := _cross(path, list(sheet.rows()))) is not None:
            return cross
    for sheet in sheets:
        rows = list(sheet.rows())
        # Without a header, two columns in which frames repeat can only be pairs.
        paired = rows and all(len(cells) == 2 and all(cells) for _, cells in rows)
        frames = {cells[1] for _, cells in rows if not _is_mark(cells[1])} if paired else set()
        if 1 < len(frames) < len(rows) and not find_table(sheet, _COLUMNS, []):
            return [(line, cells[0], {cells[1]}) for line, cells in rows]
    raise missing_columns(path, sheets, ["verb", "frame"])


def _is_mark(cell: str) -> bool:
    return cell.lower() in _YES or cell.lower() in _NO or bool(_COUNT.fullmatch(cell))


def _is_yes(cell: str) -> bool:
    return cell.lower() in _YES or (bool(_COUNT.fullmatch(cell)) and bool(cell.strip("0.,")))


def _cross(path: Path, rows: list[Row]) -> Pairs | None:
    """The rows of a cross table; ``None`` if most cells are no marks. A count above 0 is a mark."""
    first = next((at for at, (_, cells) in enumerate(rows[:50]) if at and any(map(_is_yes, cells[1:]))), None)
    if first is None:
        return None
    top = max(range(first), key=lambda at: (sum(not _is_mark(cell) for cell in rows[at][1][1:]), -at))
    header, body = rows[top][1], [row for row in rows[top + 1 :] if row[1] != rows[top][1]]
    names = {fold(name) for name in ("verb", *_COLUMNS["verb"])}
    empty = next(at for at in range(len(header) + 1) if any(any(cells[at : at + 1]) for _, cells in body))
    start = next((at for at, cell in enumerate(header) if fold(cell) in names), empty)
    filled = [cell for _, cells in body for cell in cells[start + 1 :] if cell]
    if 4 * sum(map(_is_mark, filled)) < 3 * len(filled) or not filled:
        return None
    pairs = []
    for line, cells in body:
        frames = set()
        for place, cell in enumerate(cells[start + 1 :], start + 1):
            frame = header[place] if place < len(header) else ""
            if not _is_mark(cell):
                raise InputError(
                    f"{path}, line {line}: {cell[:30]!r} under {frame[:30]!r} is no mark. "
                    "Write x, + or 1 for a frame that the verb has, and nothing, - or 0 otherwise."
                )
            if _is_yes(cell) and not frame:
                raise InputError(f"{path}, line {line}: column {place + 1} has a mark and no heading. Name its frame.")
            if _is_yes(cell):
                frames.add(frame)
        pairs.append((line, "".join(cells[start : start + 1]), frames))
    return pairs
