"""Word vectors from a user's file: word2vec, GloVe, fastText or gensim's own format, bare or in an archive."""

import pickle
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np
from gensim import utils
from gensim.models import KeyedVectors
from gensim.models.fasttext import load_facebook_vectors
from numpy.typing import NDArray

from ..errors import InputError
from ..files import cache_folder
from ..model import digest
from ..progress import track
from ..words import fold
from . import gensim_files
from .model_files import local_copy
from .vectors import unit

LARGEST_UNPACKED = 64 << 30
"""Bytes that an archive's model may unpack to."""

_TAGS = ("_VERB", "_V", "")
_SUFFIXES = (".bin", ".model", ".kv", ".vec", ".txt")  # In an archive, from the best to the slowest to load.
_FASTTEXT_MAGIC = (793712314).to_bytes(4, "little")


class FileVectors:
    """A model's vectors, looked up by a verb's lemma however the model spells its keys."""

    def __init__(self, model: Any, location: str) -> None:
        self._model = model
        self._location = location
        self._with_yo = {key.replace("ё", "е"): key for key in map(str, reversed(model.index_to_key)) if "ё" in key}

    def lookup(self, lemmas: Sequence[str]) -> NDArray[np.float32]:
        """A unit row for each lemma, or a zero row where it is unknown. A model that lists none of them is refused."""
        keys = [self._key(lemma) for lemma in lemmas]
        if lemmas and not any(keys):
            raise InputError(
                f"The vectors {self._location} know none of the verbs, such as {', '.join(lemmas[:3])}: "
                f"their words look like {', '.join(map(str, self._model.index_to_key[:3]))}. "
                "Give --vectors a model of the dictionary's language, keyed by lemma or by lemma_VERB."
            )
        builds_words = getattr(self._model, "bucket", 0)  # fastText makes up a vector from a word's letters.
        rows = np.zeros((len(lemmas), self._model.vector_size), np.float32)
        for row, lemma, key in zip(rows, lemmas, keys, strict=True):
            if key or builds_words:
                row[:] = self._model[key or fold(lemma)]
        rows[~np.isfinite(rows).all(axis=1)] = 0
        return unit(rows)

    def _key(self, lemma: str) -> str | None:
        return next((key for key in self._spellings(lemma) if key in self._model.key_to_index), None)

    def _spellings(self, lemma: str) -> Iterator[str]:
        for tag in _TAGS:
            for word in (lemma.lower(), fold(lemma)):
                for joint in ("::", "_", " "):
                    key = word.replace(" ", joint) + tag
                    yield key
                    yield self._with_yo.get(key, key)


def load(location: str) -> FileVectors:
    """Read the vectors at a path or URL. The kind is told from the content."""
    with local_copy(location, "--vectors") as path:
        try:
            return FileVectors(_read(_unpacked(path)), location)
        except Exception as error:  # gensim has no error of its own: a damaged file raises anything.
            raise InputError(
                f"Cannot read the vectors {location}: {str(error).strip('. ')[:200] or type(error).__name__}. "
                "Fetch the file again, or give --vectors a word2vec, fastText or gensim model."
            ) from error


def _read(path: Path) -> Any:
    name = str(path.absolute())
    with utils.open(name, "rb") as file:
        first, second = file.readline(1 << 16), file.readline(1 << 16)
    if first.startswith(_FASTTEXT_MAGIC):
        return load_facebook_vectors(name)
    if first.startswith(pickle.PROTO):
        return gensim_files.read(name)
    header = first.split()
    if len(header) == 2 and all(map(bytes.isdigit, header)):
        return KeyedVectors.load_word2vec_format(name, binary=not _is_text_row(second), unicode_errors="replace")
    if _is_text_row(first):
        return KeyedVectors.load_word2vec_format(name, no_header=True, unicode_errors="replace")
    raise ValueError("it is in none of the known formats")


def _is_text_row(line: bytes) -> bool:
    try:
        return len([float(number) for number in line.split()[1:]]) > 1
    except ValueError:
        return False


def _unpacked(path: Path) -> Path:
    """The file itself or, for an archive, its model in the cache, beside the arrays that belong to it."""
    with path.open("rb") as file:
        is_zip = file.read(4) == b"PK\x03\x04"
    if is_zip:
        with zipfile.ZipFile(path) as zipped:
            members = {item.filename: (item.file_size, partial(zipped.open, item)) for item in zipped.infolist()}
            return _extract(path, members)
    if path.name.lower().endswith((".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz")):
        if (folder := _folder(path)).is_dir():  # Merely listing a compressed tar file unpacks all of it.
            return folder / _choose([item.name for item in folder.iterdir()])
        with tarfile.open(path) as tar:
            return _extract(path, {i.name: (i.size, partial(tar.extractfile, i)) for i in tar if i.isfile()})
    return path


def _folder(archive: Path) -> Path:
    status = archive.stat()
    return cache_folder() / "unpacked" / digest(str(archive.resolve()), str(status.st_size), str(status.st_mtime_ns))


def _choose(names: Sequence[str]) -> str:
    plain = [name for name in sorted(names) if not PurePosixPath(name).name.lower().startswith((".", "readme", "lic"))]
    for suffix in _SUFFIXES:
        for name in plain:
            if name.removesuffix(".gz").endswith(suffix):
                return name
    raise ValueError(f"the archive holds no file that ends in {', '.join(_SUFFIXES)}")


def _extract(archive: Path, members: dict[str, tuple[int, Any]]) -> Path:
    model, folder = _choose(list(members)), _folder(archive)
    if not folder.is_dir():
        wanted = [name for name in members if name == model or (name.startswith(model) and ".np" in name)]
        if sum(members[name][0] for name in wanted) > LARGEST_UNPACKED:
            raise ValueError(f"it would unpack to more than {LARGEST_UNPACKED >> 30} GB")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (ready := Path(scratch, "model")).mkdir()
            for name in track(wanted, "Unpacking", unit="files"):
                with members[name][1]() as source, (ready / PurePosixPath(name).name).open("wb") as target:
                    shutil.copyfileobj(source, target)
            if not folder.is_dir():  # Another process may have been quicker.
                ready.rename(folder)
    return folder / PurePosixPath(model).name
