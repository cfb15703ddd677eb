"""Files to bytes and text, whether they are compressed or not."""

import bz2
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from isal import igzip, isal_zlib

from lexgraph.errors import InputError

from . import limits

LOST = "\ufffd"
"""Stands for bytes that could not be read as text."""

_OPENERS: dict[bytes, Callable[[Path], Any]] = {b"\x1f\x8b": igzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
_PACKED_SUFFIXES = (".gz", ".dz", ".bz2", ".xz")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp1252", "koi8_r", "cp866"]
_FAILURES: Any = (OSError, EOFError, zlib.error, isal_zlib.error, lzma.LZMAError, zipfile.BadZipFile)
_CHUNK = 1 << 20


def plain_name(path: Path) -> str:
    """The file's name in lower case, without the suffix of its compression.

    >>> plain_name(Path("Verbs.DSL.dz"))
    'verbs.dsl'
    """
    return (path.stem if path.suffix.lower() in _PACKED_SUFFIXES else path.name).lower()


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    """Turn a failure to read or unpack the file into a message."""
    try:
        yield
    except FileNotFoundError as error:
        raise InputError(f"{path}: there is no such file. Check the name and the folder.") from error
    except _FAILURES as error:
        if isinstance(error, OSError) and error.strerror:
            raise InputError(f"{path}: {error.strerror.lower()}. Name a file that you can read.") from error
        raise InputError(f"{path} is damaged or cut short ({error}). Copy or download it again.") from error


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    """The file's bytes, through gzip, dictzip, bzip2 or xz where it starts like one of them."""
    with reporting(path), path.open("rb") as file:
        start = file.peek(8)
        opener = next((opener for magic, opener in _OPENERS.items() if start.startswith(magic)), None)
        if opener is None:
            yield file
            return
        with opener(path) as unpacked:
            yield unpacked


def check_size(path: Path, unpacked: int, *, streamed: bool = False) -> None:
    """Refuse a file that unpacks to too much. One that is never held whole must break both limits."""
    if unpacked > limits.UNPACKED_BYTES and not streamed:
        raise InputError(f"{path} holds more than the limit of {limits.UNPACKED_BYTES >> 20} MB. Split it.")
    allowed = limits.UNPACKED_BYTES if streamed else limits.SMALL_BYTES
    if unpacked > allowed and unpacked > limits.PACKING_RATIO * path.stat().st_size:
        raise InputError(
            f"{path} unpacks to more than the limit of {limits.PACKING_RATIO} times its size. "
            "If it is a real dictionary, unpack it first."
        )


def chunks(path: Path, *, streamed: bool = False) -> Iterator[bytes]:
    """The unpacked file, a piece at a time, within the limits."""
    with opened(path) as file:
        check_size(path, path.stat().st_size, streamed=streamed)
        size = 0
        while chunk := file.read(_CHUNK):
            size += len(chunk)
            check_size(path, size, streamed=streamed)
            yield chunk


def read_bytes(path: Path) -> bytes:
    """The whole unpacked file."""
    return b"".join(chunks(path))


def first_bytes(path: Path) -> bytes:
    """The start of the unpacked file, with UTF-16's NULs and any byte order mark taken out, to recognise it by."""
    with opened(path) as file:
        return file.read(8192).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")


def sibling(path: Path, name: str) -> Path | None:
    """The file beside this one that has the given name, in any case, compressed or not."""
    with reporting(path.parent):
        return next((other for other in sorted(path.parent.iterdir()) if plain_name(other) == name.lower()), None)


def decode(data: bytes, name: object, code_page: str | None = None, *, lossy: bool = False) -> str:
    """Bytes as text with ``\\n`` for every line end. ``name`` is what an error calls them.

    ``code_page`` is the one that the file declares, which holds unless it has been saved as Unicode since.
    UTF-8 with a few stray bytes is refused, unless ``lossy`` lets ``LOST`` stand for them.
    """
    from charset_normalizer import from_bytes

    encodings = ["utf_8", code_page] if code_page else _ENCODINGS
    matches = from_bytes(data, cp_isolation=encodings, threshold=1, preemptive_behaviour=False)
    # Bytes are not valid UTF-8 by chance, however odd a mix of scripts they spell. UTF-16 without a mark has NULs.
    unicode = (each for each in matches if "utf_8" in each.could_be_from_charset and b"\0" not in data[:1000])
    match = next(unicode, None) or matches.best()
    text = None if match is None else str(match)
    if match is None or not match.encoding.startswith(("utf_8", "ascii")):
        text = _damaged_utf8(data, name, lossy) or text
    # Any bytes are text in some code page, so a binary file is known by its NULs.
    if text is None or text.count("\0") > 1 + len(data) // 1000:
        raise InputError(f"{name} is not text in a known encoding. Save it as UTF-8 text, CSV or XLSX.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _damaged_utf8(data: bytes, name: object, lossy: bool) -> str | None:
    """One stray byte must not have all the other letters read in a wrong code page."""
    text = data.decode(errors="replace")
    if not 0 < 3 * text.count(LOST) < len(text) - len(text.encode("ascii", "ignore")):
        return None
    if lossy:
        return text
    line = text.count("\n", 0, text.index(LOST)) + 1
    raise InputError(f"{name} is UTF-8, but line {line} has bytes that are not. Retype that line, or save it again.")


def read_text(path: Path) -> str:
    """The whole unpacked file as text."""
    return decode(read_bytes(path), path)
