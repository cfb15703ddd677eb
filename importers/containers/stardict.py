"""StarDict: ``.ifo``, ``.idx`` and ``.dict``. The ``.syn`` file holds only other ways to look an article up."""

from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from struct import Struct

from lexgraph.errors import InputError
from lexgraph.model import Problem

from ..articles import Article, Contents, Item
from ..headwords import clean_lemma
from ..unpacking import plain_name, read_bytes, read_text
from . import markup
from .indexed import Key, needed_companion, stored_articles

_TEXT_TYPES: dict[str, Callable[[str], str]] = {
    "m": str,
    "l": str,
    "g": markup.from_pango,
    "h": markup.from_html,
    "x": markup.from_xdxf,
    "w": markup.from_wiki,
}


def read(path: Path) -> Contents:
    """Open a dictionary by any of its files."""
    ifo = path if plain_name(path).endswith(".ifo") else needed_companion(path, ".ifo")
    text = read_text(ifo)
    if not text.lstrip().startswith("StarDict's dict ifo file"):
        raise InputError(f"{ifo} does not start with the line of a StarDict .ifo file. Copy or download it again.")
    settings = {
        key.strip().lower(): value.strip() for key, _, value in (line.partition("=") for line in text.split("\n"))
    }
    keys = _keys(needed_companion(ifo, ".idx"), Struct(">QI" if settings.get("idxoffsetbits") == "64" else ">II"))
    return Contents("stardict", _items(needed_companion(ifo, ".dict"), keys, settings.get("sametypesequence", "")))


def _keys(path: Path, extent: Struct) -> Iterator[Key]:
    data, start = read_bytes(path), 0
    while start < len(data):
        end = data.find(b"\0", start) + 1
        if not end or end + extent.size > len(data):
            raise InputError(f"{path} is cut short or damaged at byte {start}. Copy or download it again.")
        yield data[start : end - 1].decode(errors="replace"), extent.unpack_from(data, end)
        start = end + extent.size


def _items(path: Path, keys: Iterator[Key], types: str) -> Iterator[Item]:
    for stored in stored_articles(path, keys):
        if isinstance(stored, Problem):
            yield stored
            continue
        place, headwords, data = stored
        try:
            if types in _TEXT_TYPES:
                yield Article(place, headwords, data.decode(), _TEXT_TYPES[types])
            else:
                texts = (
                    _TEXT_TYPES[kind](field.decode()) for kind, field in _fields(data, types) if kind in _TEXT_TYPES
                )
                yield Article(place, headwords, "\n".join(texts))
        except UnicodeDecodeError:
            yield Problem(place, "it is not valid UTF-8", clean_lemma(headwords[0]))


def _fields(data: bytes, types: str) -> Iterator[tuple[str, bytes]]:
    """An article's fields with their type letters. With ``types`` given, the letters and the last end are unwritten."""
    start = 0
    for index in count():
        if start >= len(data):
            return
        kind, start = (types[index], start) if types else (chr(data[start]), start + 1)
        if types and index == len(types) - 1:
            yield kind, data[start:]
            return
        if kind.isupper():
            start += 4 + int.from_bytes(data[start : start + 4])
        else:
            end = data.find(b"\0", start)
            end = len(data) if end < 0 else end
            yield kind, data[start:end]
            start = end + 1
