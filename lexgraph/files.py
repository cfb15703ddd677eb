"""Where downloads are kept, and how results are written safely."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from .errors import InputError

StrPath = str | os.PathLike[str]


def cache_folder() -> Path:
    """The folder for Neo4j's jars and for models: ``LEXGRAPH_CACHE``, or the user's cache folder."""
    return Path(os.environ.get("LEXGRAPH_CACHE") or platformdirs.user_cache_path("lexgraph")).expanduser().absolute()


def paths_of(files: StrPath | Iterable[StrPath]) -> list[Path]:
    """One file or several, as a list."""
    return [Path(files)] if isinstance(files, str | os.PathLike) else [Path(file) for file in files]


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Yield a scratch path that takes the place of ``path`` if the block succeeds, so a failure leaves it as it was."""
    target = Path(path).resolve()
    try:
        if target.exists() and not target.is_file():
            raise InputError(f"Cannot write {path}: it is not a regular file. Name a file.")
        with tempfile.TemporaryDirectory(prefix=".lexgraph-", dir=target.parent) as folder:
            scratch = Path(folder, target.name)
            yield scratch
            with scratch.open("ab") as file:
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, scratch)
            scratch.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error
