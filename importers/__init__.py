"""Files to records. The core reaches this module through the entry point ``builtin``; it imports nothing heavy."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lexgraph.model import Dictionary

if TYPE_CHECKING:
    from lexgraph.valency import Lexicon


def read_dictionary(path: Path, lang: str | None, layout: str | None, plugins: Sequence[object]) -> Dictionary:
    """The verbs of a dictionary file. A plug-in may list ``LAYOUTS`` and ``CONTAINERS``."""
    from . import dictionary

    return dictionary.read(path, lang, layout, plugins)


def read_table(
    path: Path, columns: Mapping[str, Iterable[str]], required: Sequence[str]
) -> list[tuple[int, dict[str, str]]]:
    """The rows under a table's header, each with its line."""
    from . import tables

    return tables.read_table(path, columns, required)


def read_valency(paths: Sequence[Path], conversion: Path | None = None) -> list["Lexicon"]:
    """Valency lexicons."""
    from . import valency

    return valency.read_valency(paths, conversion)
