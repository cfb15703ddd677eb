"""dictd: an ``.index`` of headwords, and a ``.dict`` of plain text."""

import base64
import re
from collections.abc import Iterator
from pathlib import Path

from lexgraph.model import Problem

from ..articles import Article, Contents, Item
from ..unpacking import read_text
from . import stardict
from .indexed import companion, needed_companion, stored_articles

_INDEX_LINE = re.compile(r"([^\t]*)\t([A-Za-z0-9+/]{1,12})\t([A-Za-z0-9+/]{1,12})(?:\t([^\t]*))?\s*")
_METADATA = ("00-", "00database")


def read(path: Path) -> Contents:
    """Open a dictionary by either of its files. StarDict calls its file of articles ``.dict`` too."""
    if not companion(path, ".index") and companion(path, ".ifo"):
        return stardict.read(path)
    return Contents("dictd", _items(needed_companion(path, ".index"), needed_companion(path, ".dict")))


def _number(digits: str) -> int:
    return int.from_bytes(base64.b64decode(digits.rjust(12, "A")))


def _items(index: Path, articles: Path) -> Iterator[Item]:
    keys = []
    for number, line in enumerate(read_text(index).split("\n"), 1):
        if found := _INDEX_LINE.fullmatch(line):
            if not line.startswith(_METADATA):
                keys.append((found[4] or found[1], _number(found[2]), _number(found[3])))
        elif line.strip():
            yield Problem(f"{index.name}, line {number}", "it is not a headword, an offset and a length")
    for stored in stored_articles(articles, keys):
        if isinstance(stored, Problem):
            yield stored
        else:
            yield Article(stored[0], stored[1], stored[2].decode(errors="replace"))
