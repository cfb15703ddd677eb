"""dictd: an ``.index`` of headwords, and a ``.dict`` of plain text."""

import base64
import re
import struct
from collections.abc import Iterator
from pathlib import Path

from lexgraph.model import Problem

from ..articles import Article, Contents, Item
from ..unpacking import read_text
from . import stardict
from .indexed import companion, needed_companion, stored_articles

_INDEX_LINE = re.compile(r"(?m)^(?:([^\t\n]*)\t([A-Za-z0-9+/]{1,10})\t([A-Za-z0-9+/]{1,10})(?:\t([^\t\n]*))? *|(.*))$")
_METADATA = ("00-", "00database")


def read(path: Path) -> Contents:
    """Open a dictionary by either of its files. StarDict calls its file of articles ``.dict`` too."""
    if not companion(path, ".index") and companion(path, ".ifo"):
        return stardict.read(path)
    return Contents("dictd", _items(needed_companion(path, ".index"), needed_companion(path, ".dict")))


def _items(index: Path, articles: Path) -> Iterator[Item]:
    words, digits = [], []
    for number, (word, offset, size, spelling, other) in enumerate(_INDEX_LINE.findall(read_text(index)), 1):
        if other.strip():
            yield Problem(f"{index.name}, line {number}", "it is not a headword, an offset and a length")
        elif offset and not word.startswith(_METADATA):
            words.append(spelling or word)
            digits.append(f"{offset:A>16}{size:A>16}")
    # Padded to 16 digits, a number is 12 bytes of ordinary base 64, so all are decoded at once.
    keys = zip(words, struct.iter_unpack(">4xQ4xQ", base64.b64decode("".join(digits))), strict=True)
    for stored in stored_articles(articles, keys):
        if isinstance(stored, Problem):
            yield stored
        else:
            yield Article(stored[0], stored[1], stored[2].decode(errors="replace"))
