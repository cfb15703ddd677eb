"""Writing a set of files into a folder that may hold other things."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..errors import InputError
from ..files import StrPath


@contextmanager
def replacing_files(path: StrPath) -> Iterator[Path]:
    """Yield a scratch folder whose files move into the folder ``path`` if the block succeeds.

    They take the place of files of the same names. Nothing else is removed, and a failure leaves the folder as it was.
    """
    target = Path(path).resolve()
    if target.exists() and not target.is_dir():
        raise InputError(f"Cannot write {path}: it is a file, and this format is a folder of files. Name a folder.")
    try:
        with tempfile.TemporaryDirectory(prefix=".lexgraph-", dir=target if target.exists() else target.parent) as work:
            new, old = Path(work, "new"), Path(work, "old")
            new.mkdir()
            old.mkdir()
            yield new
            for file in new.iterdir():
                with file.open("ab") as written:
                    os.fsync(written.fileno())
            if target.exists():
                _swap(new, target, old)
            else:
                new.rename(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error


def _swap(new: Path, target: Path, old: Path) -> None:
    """Move the new files in, all of them or none."""
    with ExitStack() as undo:
        for file in sorted(new.iterdir()):
            place = target / file.name
            if place.is_dir():
                raise InputError(f"Cannot write {place}: it is a folder. Move it away, or name another folder.")
            if place.exists():
                shutil.copymode(place, file)
                undo.callback(place.rename(old / file.name).replace, place)
            else:
                undo.callback(place.unlink, missing_ok=True)
            file.replace(place)
        undo.pop_all()
