"""Tables whose columns are found by their names."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from lexgraph.errors import InputError
from lexgraph.words import fold

from .rows import Row, Sheet, read_sheets

Columns = Mapping[str, Iterable[str]]
"""Each column's name, and the other headings that it goes by, the likeliest first."""

_ROWS_ABOVE_HEADER = 50


@dataclass(frozen=True)
class Table:
    """A sheet, and where its columns are."""

    sheet: Sheet
    header_line: int
    header: list[str]
    places: Mapping[str, int]

    def rows(self) -> Iterator[Row]:
        """The rows under the header, leaving out repeats of it."""
        return (row for row in self.sheet.rows() if row[0] > self.header_line and row[1] != self.header)

    def named(self, cells: list[str]) -> dict[str, str]:
        """A row's cells by the names of the columns that the table has."""
        return {name: cells[place] if place < len(cells) else "" for name, place in self.places.items()}


def _heading(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|[№#]", fold(cell)))


def find_table(sheet: Sheet, columns: Columns, required: Sequence[str]) -> Table | None:
    """The table under the first row that names all the required columns."""
    headings = {name: [_heading(alias) for alias in (name, *aliases)] for name, aliases in columns.items()}
    for line, cells in islice(sheet.rows(), _ROWS_ABOVE_HEADER):
        found = [_heading(cell[:100]) for cell in cells]
        places: dict[str, int] = {}
        for name, aliases in headings.items():
            free = (found.index(alias) for alias in aliases if alias in found)
            if (place := next((place for place in free if place not in places.values()), None)) is not None:
                places[name] = place
        if places and all(name in places for name in required):
            return Table(sheet, line, cells, places)
    return None


def missing_columns(path: Path, sheets: Sequence[Sheet], required: Sequence[str]) -> InputError:
    """The error for a file in which no row names the required columns."""
    rows = next((rows for sheet in sheets if (rows := list(islice(sheet.rows(), _ROWS_ABOVE_HEADER)))), [])
    wanted = ", ".join(required)
    if not rows:
        return InputError(f"{path} is empty. It needs a header with the columns {wanted}, and rows under it.")
    line, cells = next((row for row in rows if sum(map(bool, row[1])) > 1), rows[0])
    found = ", ".join(cell[:30] for cell in cells[:12])
    return InputError(f"{path} needs the columns {wanted}, but line {line} has: {found}. Rename them, or add a header.")


def read_table(path: Path, columns: Columns, required: Sequence[str]) -> list[tuple[int, dict[str, str]]]:
    """The rows of the first table that has the required columns. A column that it lacks is empty in each row."""
    sheets = read_sheets(path)
    blank = dict.fromkeys(columns, "")
    for sheet in sheets:
        if table := find_table(sheet, columns, required):
            return [(line, blank | table.named(cells)) for line, cells in table.rows()]
    raise missing_columns(path, sheets, required)
