"""The raw rows of TSV, CSV and XLSX files."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from lexgraph.errors import InputError

from .unpacking import check_size, decode, read_bytes

Row = tuple[int, list[str]]
"""A line number and the cells there, without the spaces around them."""

SEPARATORS = "\t;,|"
_LINES_IN_A_CELL = 500
_EXCEL_HINT = re.compile(r'\A"?sep=(.)"?(?=\n)', re.IGNORECASE)


@dataclass(frozen=True)
class Sheet:
    """One way to see a file as rows: a worksheet, or text split at one separator."""

    lines: list[str]
    separator: str = ""
    cells: list[Row] | None = None

    def rows(self) -> Iterator[Row]:
        """The rows that hold anything."""
        rows = split_rows(self.lines, self.separator) if self.cells is None else self.cells
        return (row for row in rows if any(row[1]))


def read_sheets(path: Path, *, lossy: bool = False) -> list[Sheet]:
    """The worksheets of a workbook, or a text's readings with the likeliest separator first."""
    data = read_bytes(path)
    if data.startswith(b"PK\x03\x04"):
        return _worksheets(path, data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{path} is an old or password-protected Office file. Save it as XLSX, CSV or text.")
    text = decode(data, path, lossy=lossy)
    hint = _EXCEL_HINT.match(text)
    lines = _EXCEL_HINT.sub("", text).split("\n")
    return sorted((Sheet(lines, separator) for separator in (hint[1] if hint else SEPARATORS)), key=_unevenness)


def read_rows(path: Path) -> list[Row]:
    """The rows of a table whose columns are not known beforehand. Empty rows are left out."""
    return next((rows for sheet in read_sheets(path) if (rows := list(sheet.rows()))), [])


def _unevenness(sheet: Sheet) -> int:
    widths = Counter(len(cells) for _, cells in islice(sheet.rows(), 100) if len(cells) > 1)
    return -max(widths.values(), default=0)


def split_rows(lines: list[str], separator: str) -> Iterator[Row]:
    """Split lines into cells. Quotes count only where they are well formed, so a stray one swallows nothing.

    >>> list(split_rows(['a;"b;', 'c"', 'd;"e', 'f;g'], ";"))
    [(1, ['a', 'b;\\nc']), (3, ['d', '"e']), (4, ['f', 'g'])]
    """
    done = 0
    for index, line in enumerate(lines):
        if index >= done:
            cells, length = _quoted(lines, index, separator) if '"' in line else (line.split(separator), 1)
            done = index + length
            yield index + 1, [cell.strip() for cell in cells]


def _quoted(lines: list[str], index: int, separator: str) -> tuple[list[str], int]:
    """The cells of the row that starts at a line, and how many lines it takes."""
    ahead = (lines[at].rstrip(" ") + "\n" for at in range(index, min(len(lines), index + _LINES_IN_A_CELL)))
    reader = csv.reader(ahead, delimiter=separator, strict=True, skipinitialspace=True)
    unquoted = lines[index].split(separator)
    try:
        cells = next(reader)
    except csv.Error:
        return unquoted, 1
    # Two stray quotes can pair up across lines. Then the "cell" between them holds the tabs of a whole row.
    if reader.line_num > 1 and separator == "\t" and any(cell.count("\t") >= max(1, len(cells) - 1) for cell in cells):
        return unquoted, 1
    return cells, reader.line_num


def _worksheets(path: Path, data: bytes) -> list[Sheet]:
    import openpyxl

    try:
        check_size(path, sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()))
        with warnings.catch_warnings(action="ignore"):
            sheets = []
            for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # Some writers state a wrong size.
                rows = enumerate(sheet.iter_rows(values_only=True), 1)
                sheets.append(Sheet([], cells=[(line, [_cell(value) for value in row]) for line, row in rows]))
            return sheets
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged workbook.
        raise InputError(f"{path} cannot be read as a workbook ({error}). Save it again as XLSX or CSV.") from error


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()
