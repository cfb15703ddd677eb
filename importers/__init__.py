"""Files to records. The core reaches this module through the entry point ``builtin``; it imports nothing heavy."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from lexgraph.model import Dictionary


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


def read_valency(*arguments: Any, **options: Any) -> Any:
    """A valency lexicon: see ``valency.read_valency``."""
    return import_module(".valency", __name__).read_valency(*arguments, **options)
