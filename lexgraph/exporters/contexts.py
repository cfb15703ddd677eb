"""Verbs with their frames: Burmeister's .cxt, or a pair a row."""

import csv
from collections.abc import Iterable
from pathlib import Path

from ..errors import InputError
from ..files import replacing
from ..valency import Entries


def write_cxt(entries: Entries, path: Path, unused: Iterable[str] = ()) -> None:
    """Write a context. An attribute that is spelled like a verb gets ``frame:``, since readers want distinct names."""
    verbs, attributes = sorted(entries), sorted(set(unused).union(*entries.values()))
    names = [f"frame:{name}" if name in entries else name for name in attributes]
    rows = ["".join(["X" if name in entries[verb] else "." for name in attributes]) for verb in verbs]
    lines = ["B", "", str(len(verbs)), str(len(names)), "", *(" ".join(name.splitlines()) for name in verbs + names)]
    with replacing(path) as scratch:
        scratch.write_text("\n".join([*lines, *rows, ""]), encoding="utf-8", newline="")


def write_lexicon(entries: Entries, path: Path) -> None:
    """Write .cxt or .tsv, as the name ends."""
    if path.suffix.lower() == ".cxt":
        write_cxt(entries, path)
    elif path.suffix.lower() == ".tsv":
        with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, delimiter="\t", lineterminator="\n")
            writer.writerow(["verb", "frame"])
            writer.writerows((verb, frame) for verb in sorted(entries) for frame in sorted(entries[verb]))
    else:
        raise InputError(f"Cannot write {path}: a lexicon's name ends in .tsv or .cxt.")
