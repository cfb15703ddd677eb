"""Folders and archives: which of their files is the dictionary."""

import re
import shutil
import stat
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO

from lexgraph.errors import InputError

from . import limits
from .articles import Container
from .unpacking import check_size, first_bytes, opened, plain_name, reporting

_COMPANION = re.compile(
    r"\.(?:idx|syn|dict|dtd|ann|bmp|png|jpe?g|wav|md|bib|rng|oft)$|_abrv\.dsl$|^\.|^(?:readme|licen[cs]e|copying)"
    r"|^(?:senses|synset_relations)\.\w+\.xml$|^synsets\.[na]\.xml$|^(?:text_entry|relations|synonyms)\.xml$"
)
_DEPTH = 4
_TAR_NAME = re.compile(r"\.(?:tar|tgz|tbz2?|txz)$")


@contextmanager
def main_file(path: Path, containers: Sequence[Container]) -> Iterator[Path]:
    """The file to open: the path itself, or the one dictionary in a folder or archive."""
    if path.is_dir():
        yield _only_dictionary(path, containers)
    elif not _is_archive(path):
        yield path
    else:
        with tempfile.TemporaryDirectory(prefix="lexgraph-") as folder:
            _unpack(path, Path(folder))
            try:
                yield _only_dictionary(Path(folder), containers)
            except InputError as error:
                raise InputError(str(error).replace(folder, str(path))) from error


def _is_archive(path: Path) -> bool:
    with reporting(path):
        if not stat.S_ISREG(path.stat().st_mode):
            raise InputError(f"{path} is not a regular file. Save the dictionary to a file, and name that.")
        if first_bytes(path).startswith(b"PK\x03\x04") and zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                return not {"[Content_Types].xml", "mimetype"} & set(archive.namelist())  # Those are Office files.
    return bool(_TAR_NAME.search(plain_name(path)))


def _members(path: Path) -> Iterator[tuple[str, int, IO[bytes] | None]]:
    """Each member's name and size, and its bytes if it is a regular file."""
    if _TAR_NAME.search(plain_name(path)):
        with opened(path) as file, tarfile.open(fileobj=file, mode="r|") as tar:
            yield from ((item.name, item.size, tar.extractfile(item) if item.isfile() else None) for item in tar)
    else:
        with zipfile.ZipFile(path) as archive:
            for entry in archive.infolist():
                yield entry.filename, entry.file_size, None if entry.is_dir() else archive.open(entry)


def _unpack(path: Path, folder: Path) -> None:
    total = 0
    try:
        with reporting(path):
            for count, (name, size, source) in enumerate(_members(path)):
                check_size(path, total := total + size)
                if count >= limits.ARCHIVE_FILES:
                    raise InputError(f"{path} holds more than the limit of {limits.ARCHIVE_FILES} files. Unpack it.")
                parts = [
                    part
                    for part in PurePosixPath(name.replace("\\", "/")).parts
                    if part != ".." and not {*"/:"} & {*part}
                ]
                if source and parts:
                    target = folder.joinpath(*parts[-_DEPTH:])
                    target.parent.mkdir(parents=True, exist_ok=True)
                    with source, target.open("wb") as file:
                        shutil.copyfileobj(source, file)
    except (tarfile.TarError, RuntimeError, ValueError) as error:  # zipfile raises RuntimeError for a password.
        raise InputError(
            f"{path} cannot be unpacked ({error}). Unpack it yourself, and name the dictionary."
        ) from error


def _only_dictionary(folder: Path, containers: Sequence[Container]) -> Path:
    """The one dictionary at the shallowest level that has any."""
    level, others = [folder], list[Path]()
    for _ in range(_DEPTH):
        with reporting(folder):
            inside = [
                path for parent in level for path in sorted(parent.iterdir()) if not path.name.startswith(("__", "."))
            ]
        files = [path for path in inside if path.is_file() and not _COMPANION.search(plain_name(path))]
        known = [path for path in files if any(kind.recognises(path, first_bytes(path)) for kind in containers)]
        others = others or files
        level = [path for path in inside if path.is_dir()]
        if known or len(others) > 1:
            break
    found = known or others
    if len(found) == 1:
        return found[0]
    if not found:
        raise InputError(f"{folder} holds no dictionary. Name a dictionary's file.")
    names = ", ".join(path.name for path in found[:6]) + (", …" if len(found) > 6 else "")
    raise InputError(f"{folder} holds several files that may be dictionaries ({names}). Name one of them.")
