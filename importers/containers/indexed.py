"""What StarDict and dictd share: an index of keys that point into one file of articles."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from lexgraph.errors import InputError
from lexgraph.model import Problem

from .. import limits
from ..headwords import clean_lemma
from ..unpacking import plain_name, read_bytes, sibling

Key = tuple[str, tuple[int, int]]
"""A headword, and its article's offset and size."""


def companion(path: Path, suffix: str) -> Path | None:
    """The dictionary's file with another suffix."""
    return sibling(path, plain_name(path).rpartition(".")[0] + suffix)


def needed_companion(path: Path, suffix: str) -> Path:
    """The dictionary's file with another suffix, which must be there."""
    if found := companion(path, suffix):
        return found
    raise InputError(f"{path} needs its {suffix} file, compressed or not, in the same folder. Put it there.")


def stored_articles(path: Path, keys: Iterable[Key]) -> Iterator[tuple[str, list[str], bytes] | Problem]:
    """Each article once, in the order of the file: its place, all its keys, and its bytes."""
    words = defaultdict(list)
    for word, extent in keys:
        words[extent].append(word)
    data, served = read_bytes(path), 0
    for count, extent in enumerate(sorted(words), 1):
        (offset, size), headwords = extent, words[extent]
        place = f"article {count} ({headwords[0][:40]})"
        if offset + size > len(data):
            yield Problem(place, f"the index points past the end of {path.name}", clean_lemma(headwords[0]))
            continue
        served += size
        if served > limits.SMALL_BYTES + 2 * len(data):
            raise InputError(f"{path}: the index is damaged, for its articles overlap. Copy or download it again.")
        yield place, headwords, data[offset : offset + size]
