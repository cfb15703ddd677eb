"""The pairs table: one row for each link from a sense to its hypernym."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import TextIO

from ..words import fold, number_order


@dataclass(frozen=True, slots=True)
class Pair:
    """A link between two verbs. Senses are the dictionaries' numbers, and empty where unknown."""

    hyponym: str
    hyponym_sense: str
    hypernym: str
    hypernym_sense: str
    method: str
    similarity: float | None
    score: float | None
    source: str
    definition: str
    hypernym_source: str
    lang: str

    def order(self) -> tuple[object, ...]:
        """A sort key: by verb and sense, and within a sense the best link first."""
        place = self.lang, fold(self.hyponym), self.source, number_order(self.hyponym_sense)
        return *place, -(self.score or 0), self.hypernym, self.hypernym_source, self.hypernym_sense, self.method


def write_pairs(pairs: Iterable[Pair], file: TextIO) -> None:
    """Write TSV with a header. The rows are sorted, so the order in which pairs arrive does not matter."""
    columns = [column.name for column in fields(Pair)]
    writer = csv.writer(file, delimiter="\t", lineterminator="\n")
    writer.writerow(columns)
    for pair in sorted(pairs, key=Pair.order):
        cells = [getattr(pair, column) for column in columns]
        writer.writerow([round(cell, 6) if isinstance(cell, float) else cell for cell in cells])
