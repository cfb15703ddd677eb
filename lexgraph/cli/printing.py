"""Results on standard output."""

import csv
import dataclasses
import json
import sys
from collections.abc import Iterable, Sequence


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print TSV with a header. ``None`` is an empty cell."""
    writer = csv.writer(sys.stdout, delimiter="\t", lineterminator="\n")
    writer.writerow(header)
    writer.writerows(rows)


def print_json(value: object) -> None:
    """Print JSON, with records as objects."""

    def plain(item: object) -> object:
        return dataclasses.asdict(item) if dataclasses.is_dataclass(item) and not isinstance(item, type) else str(item)

    print(json.dumps(value, ensure_ascii=False, indent=2, default=plain))
