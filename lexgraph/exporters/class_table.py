"""Verb classes as a table: a class a row."""

import csv
from collections.abc import Iterable
from pathlib import Path

from ..files import replacing
from ..valency import VerbClass
from .sheet import write_sheet

CLASS_COLUMNS = {
    "class": 7,
    "hypernyms": 30,
    "size": 7,
    "stability": 10,
    "log_stability": 12,
    "frames": 60,
    "roles": 25,
    "parents": 12,
    "verbs": 100,
}
"""The columns, with their widths in a spreadsheet."""


def class_row(one: VerbClass) -> list[str | int | float | None]:
    """A class's cells. Lists are joined by `` | ``, since frames hold commas and spaces."""
    log_stability = None if one.log_stability is None else round(one.log_stability, 3)
    lists = [" | ".join(map(str, items)) for items in (one.attributes, one.roles, one.parents, one.verbs)]
    return [one.rank, " | ".join(one.hypernyms), len(one.verbs), round(one.stability, 6), log_stability, *lists]


def write_class_table(classes: Iterable[VerbClass], path: Path) -> None:
    """Write TSV; or CSV or XLSX for a spreadsheet, where the name ends so."""
    if path.suffix.lower() in (".csv", ".xlsx"):
        write_sheet(path, CLASS_COLUMNS, map(class_row, classes), {})
        return
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter="\t", lineterminator="\n").writerows([list(CLASS_COLUMNS), *map(class_row, classes)])
