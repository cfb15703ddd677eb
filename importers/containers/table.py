"""Tables (TSV, CSV, XLSX), and the running text that any other text file is."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from pathlib import Path

from ..articles import Article, Contents
from ..headwords import INFINITIVE, clean_lemma
from ..rows import Sheet, read_sheets
from ..tables import Table, find_table, missing_columns
from ..unpacking import plain_name
from .table_rows import COLUMNS, items_of

_REQUIRED = ("lemma", "definition")
_TABLE_NAME = re.compile(r"\.(?:tsv|csv|tab|xlsx|xlsm)$")
_PROSE = re.compile(r"^[^.]{1,40} [-–—] |^[А-ЯЁ’'\u0301]{3,}\d?[, ].*\.")
_HEADWORD = re.compile(r"(?:[^\W\d_]|[-'’() \u0301]){2,40}\d?")


def open_table(path: Path) -> Contents:
    """A table if the file has a header or plain columns, else running text."""
    sheets = read_sheets(path, lossy=True)
    is_workbook = not sheets or sheets[0].cells is not None
    rows = list(islice(sheets[0].rows(), 50)) if sheets else []
    is_prose = 2 * sum(bool(_PROSE.match(" ".join(cells)[:200])) for _, cells in rows if cells) > len(rows)
    is_tabbed = (
        2 * sum(bool(re.match(r"[^\t]+\t+\S", line)) for line in sheets[0].lines[:50]) > len(rows) if rows else False
    )
    is_table = is_tabbed or is_workbook or bool(_TABLE_NAME.search(plain_name(path)))
    tables = [table for sheet in sheets if (table := find_table(sheet, COLUMNS, _REQUIRED))]
    if not tables and is_table:
        tables = [table for sheet in sheets if (table := _headless(sheet))]
    if tables:
        tables = tables if is_workbook else tables[:1]
        places = [f"sheet {sheets.index(table.sheet) + 1}, " if len(tables) > 1 else "" for table in tables]
        items = (item for table, place in zip(tables, places, strict=True) for item in items_of(table, place))
        numbered = any("number" in table.places for table in tables)
        return Contents(_name(tables[0].sheet), items, numbered=numbered, layout="generic" if numbered else "")
    for sheet in sheets:
        # Ozhegov's pipe file is a layout of lines, whatever separator a spreadsheet has given it since.
        if find_table(sheet, {"vocab": (), "def": ()}, ("vocab", "def")):
            piped = ((line, "|".join(cells)) for line, cells in sheet.rows())
            lines = enumerate(sheet.lines, 1) if sheet.separator == "|" else piped
            return replace(_running("text" if sheet.separator else "xlsx", lines), layout="ozhegov-pipe")
    if is_table and not is_prose:
        raise missing_columns(path, sheets, _REQUIRED)
    if is_workbook:
        return _running("xlsx", ((line, " ".join(cells)) for line, cells in sheets[0].rows()))
    return _running("text", enumerate(sheets[0].lines, 1))


def _name(sheet: Sheet) -> str:
    return {"": "xlsx", "\t": "tsv"}.get(sheet.separator, "csv")


def _running(container: str, lines: Iterable[tuple[int, str]]) -> Contents:
    return Contents(container, (Article(f"line {number}", (), line) for number, line in lines), running=True)


def _headless(sheet: Sheet) -> Table | None:
    """A table with no header: a headword, perhaps a number, and a definition."""
    rows = [cells for _, cells in islice(sheet.rows(), 200) if not cells[0].startswith("#")]
    if not rows or len(rows[0]) < 2:
        return None
    width = 3 if rows[0][1].isdigit() and len(rows[0]) > 2 else 2
    fitting = [cells for cells in rows if len(cells) >= width and _HEADWORD.fullmatch(cells[0])]
    is_header = not INFINITIVE.search(clean_lemma(rows[0][0])) and len(rows[0][width - 1].split()) < 3
    is_wider = sheet.separator not in (",", ";") and any(rows[0][width:])
    is_dashed = any(re.search(r" [-–—](?: |$)", f"{cells[0]} {cells[1][:2]}") for cells in rows[:3] if len(cells) > 1)
    if is_header or is_wider or is_dashed or len(fitting) < 0.6 * len(rows):
        return None
    names = ["lemma", "number", "definition"] if width == 3 else ["lemma", "definition"]
    return Table(sheet, 0, names, {name: place for place, name in enumerate(names)})
