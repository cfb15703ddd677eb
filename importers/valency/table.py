"""Tables of verbs and frames: long (a pair a row, as FrameBank's) or cross (a verb a row, a frame a column)."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest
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
_NUMBERING = {"id", "no", "no.", "n°", "№", "#", "number"}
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
        if (cross := _cross(path, list(sheet.rows()), problems)) is not None:
            return cross
    for sheet in sheets:
        rows = list(sheet.rows())
        # Without a header, two columns in which frames repeat can only be pairs.
        paired = rows and all(len(cells) == 2 and all(cells) for _, cells in rows)
        frames = {cells[1] for _, cells in rows if not _is_mark(cells[1])} if paired else set()
        if 1 < len(frames) < len(rows) and not find_table(sheet, _COLUMNS, []):
            return [(line, cells[0], {cells[1]}) for line, cells in rows]
    raise missing_columns(path, sheets, ["verb", "frame"])


@lru_cache
def _is_mark(cell: str) -> bool:
    return cell.lower() in _YES or cell.lower() in _NO or bool(_COUNT.fullmatch(cell))


@lru_cache
def _is_yes(cell: str) -> bool:
    return cell.lower() in _YES or (bool(_COUNT.fullmatch(cell)) and bool(cell.strip("0.,")))


def _cross(path: Path, rows: list[Row], problems: list[Problem]) -> Pairs | None:
    """The rows of a cross table; ``None`` if it is none. A count above 0 is a mark."""
    first = next((at for at, (_, cells) in enumerate(rows[:50]) if at and any(map(_is_yes, cells))), None)
    if first is None:
        return None
    top = max(range(first), key=lambda at: (sum(not _is_mark(cell) for cell in rows[at][1]), -at))
    header = rows[top][1]
    body = [(line, cells) for line, cells in rows[top + 1 :] if cells != header and re.search(r"\w", "".join(cells))]
    columns = list(zip_longest(header, *(cells for _, cells in body), fillvalue=""))
    texts = [at for at, (_, *cells) in enumerate(columns) if any(cells) and not any(map(_is_mark, filter(None, cells)))]
    names = {fold(name) for name in ("verb", *_COLUMNS["verb"])}
    verbs = next((at for at, cell in enumerate(header) if fold(cell) in names), next(iter(texts), None))
    # Row numbers and ids are counts too, but no frames.
    others = {verbs, *texts, *(at for at, column in enumerate(columns) if fold(column[0]) in _NUMBERING)}
    frames = {at: column[0] for at, column in enumerate(columns) if at not in others}
    filled = [cell for at in frames for cell in columns[at][1:] if cell]
    if verbs is None or not filled or 4 * sum(map(_is_mark, filled)) < 3 * len(filled):
        return None
    problems += [Problem(f"{path.name}, column {at + 1}", "it holds no marks") for at in texts if at != verbs]
    pairs = []
    for row, (line, _) in enumerate(body, 1):
        for at, frame in frames.items():
            if not _is_mark(cell := columns[at][row]):
                raise InputError(
                    f"{path}, line {line}: {cell[:30]!r} under {frame[:30]!r} is no mark. "
                    "Write x, + or 1 for a frame that the verb has, and nothing, - or 0 otherwise."
                )
            if not frame and _is_yes(cell):
                raise InputError(f"{path}, line {line}: column {at + 1} has a mark and no heading. Name its frame.")
        pairs.append((line, columns[verbs][row], {frame for at, frame in frames.items() if _is_yes(columns[at][row])}))
    return pairs
