"""Tables for people to fill in with Excel or LibreOffice. No text in them is ever taken for a formula."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ..errors import InputError
from ..files import replacing

Cell = str | float | None

_FORMULA = re.compile(r"(?=\s*[=+\-@])")
_GUARDED = re.compile(r"'(?=\s*[=+\-@])")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def write_sheet(
    path: Path, widths: Mapping[str, int], rows: Iterable[Sequence[Cell]], choices: Mapping[str, Sequence[str]]
) -> None:
    """Write XLSX, CSV or TSV, as the suffix says. ``widths`` names the columns; ``choices`` are offered in XLSX."""
    suffix = path.suffix.lower()
    if suffix not in (".xlsx", ".csv", ".tsv"):
        raise InputError(f"Cannot write {path}: a sheet's name ends in .xlsx, .csv or .tsv.")
    clean = [[_CONTROL.sub(" ", cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    with replacing(path) as scratch:
        if suffix == ".xlsx":
            _write_workbook(scratch, widths, clean, choices)
            return
        # Excel takes a file for UTF-8 only if it starts with a byte order mark.
        with scratch.open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file, delimiter="," if suffix == ".csv" else "\t", quoting=csv.QUOTE_NONNUMERIC)
            writer.writerow(widths)
            writer.writerows([f"'{cell}" if _is_formula(cell) else cell for cell in row] for row in clean)


def unguarded(cell: str) -> str:
    """A cell's text without the apostrophe that kept it from being a formula.

    >>> unguarded("'=1+1"), unguarded("'tis")
    ('=1+1', "'tis")
    """
    return cell[1:] if _GUARDED.match(cell) else cell


def _is_formula(cell: Cell) -> bool:
    return isinstance(cell, str) and bool(_FORMULA.match(cell))


def _write_workbook(
    path: Path, widths: Mapping[str, int], rows: Sequence[Sequence[Cell]], choices: Mapping[str, Sequence[str]]
) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("Review")
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    for index, (name, width) in enumerate(widths.items(), 1):
        letter = get_column_letter(index)
        sheet.column_dimensions[letter].width = width
        if name in choices:
            offered = DataValidation(type="list", formula1=f'"{",".join(choices[name])}"', allow_blank=True)
            offered.add(f"{letter}2:{letter}{len(rows) + 100}")
            sheet.data_validations.append(offered)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(widths))}{len(rows) + 1}"
    for number, row in enumerate([list(widths), *rows]):
        cells = [WriteOnlyCell(sheet, value or None if isinstance(value, str) else value) for value in row]
        for cell, value in zip(cells, row, strict=True):
            if value and isinstance(value, str):
                cell.data_type = "s"
            if _is_formula(value):
                cell.quotePrefix = True
            if not number:
                cell.font = bold
            elif isinstance(value, str) and len(value) > 30:
                cell.alignment = wrapped
        sheet.append(cells)
    workbook.save(path)
