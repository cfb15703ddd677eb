"""The default word vectors of each language. They come with installed packages, so they need no network."""

from collections.abc import Sequence
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from .. import languages
from ..errors import InputError
from ..languages.base import Language
from ..words import fold

Matrix = NDArray[np.float32]

_CACHEFUL = 256
"""How many words' forms are unpacked at once."""


class Vectors(Protocol):
    """Any model of word meaning."""

    def lookup(self, lemmas: Sequence[str]) -> Matrix:
        """A row of length 1 for each lemma, or of zeros where the model lacks it."""
        ...


class DefaultVectors(Vectors, Protocol):
    """A model that also knows how common words are."""

    def commonness(self, lemmas: Sequence[str]) -> Matrix:
        """For each lemma a number that runs from 0 (unknown) to about 1 with the logarithm of its frequency."""
        ...


def unit(rows: Matrix) -> Matrix:
    """Scale rows to length 1, in place. Rows of zeros stay as they are."""
    rows /= np.maximum(np.sqrt(np.vecdot(rows, rows)), np.float32(1e-9))[:, None]
    return rows


def _pooling(rows: Sequence[Sequence[int]], width: int) -> sparse.csr_array:
    """The matrix that adds up the listed rows of another."""
    columns = np.fromiter((column for row in rows for column in row), np.int32)
    starts = np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), shape=(len(rows), width))


def _installed(package: str, file: str) -> Path:
    """A data file of a package. The package itself is not imported: only its model is needed."""
    try:
        path = Path(str(metadata.distribution(package).locate_file(f"{package}/{file}")))
    except metadata.PackageNotFoundError:
        path = None
    if path is None or not path.is_file():
        raise InputError(f"The default vectors are missing. Install lexgraph again, which brings `{package}`.")
    return path


class Navec:
    """Navec's vectors of Russian word forms. A verb's vector is the mean of its forms."""

    def __init__(self, language: Language) -> None:
        import tarfile

        from navec.vocab import Vocab

        with tarfile.open(_installed("natasha", "data/emb/navec_news_v1_1B_250K_300d_100q.tar")) as archive:
            vocabulary = Vocab.from_file(archive.extractfile("vocab.bin"))
            # Navec's own loader spends most of its time on tables for comparing two words, which are not used here.
            packed = archive.extractfile("pq.bin").read()  # type: ignore[union-attr]
        size, _, parts, centroids = np.frombuffer(packed, np.uint32, 4).tolist()
        self._codes = np.frombuffer(packed, np.uint8, size * parts, 16).reshape(size, parts)
        self._centroids = np.frombuffer(packed, np.float32, -1, 16 + size * parts).reshape(parts * centroids, -1)
        self._offsets = np.arange(parts) * centroids
        self._counts = np.asarray(vocabulary.counts, np.float32)
        self._ids: dict[str, int] = vocabulary.word_ids
        self._language = language
        self._forms = cache(self._find_forms)

    def _find_forms(self, lemma: str) -> list[int]:
        return [row for word in fold(lemma).split() for row in self._rows(word) or self._nearest_rows(word)]

    def _rows(self, word: str) -> list[int]:
        return [row for row in map(self._ids.get, self._language.forms(word)) if row is not None]

    def _nearest_rows(self, verb: str) -> list[int]:
        """A verb too rare for the model borrows the forms of its imperfective, or of its reflexive or active twin."""
        if not verb.endswith(("ть", "ти", "чь", "ся", "сь")):
            return []
        twins = *self._language.imperfectives(verb), self._language.counterpart(verb)
        return next(filter(None, map(self._rows, twins)), [])

    def lookup(self, lemmas: Sequence[str]) -> Matrix:
        pooling = _pooling([self._forms(lemma) for lemma in lemmas], len(self._codes))
        width = self._offsets.size * self._centroids.shape[1]
        sums = np.empty((len(lemmas), width), np.float32)
        for start in range(0, len(lemmas), _CACHEFUL):
            part = pooling[start : start + _CACHEFUL]
            forms = self._centroids.take(self._codes[part.indices] + self._offsets, axis=0).reshape(-1, width)
            adding = sparse.csr_array((part.data, np.arange(part.nnz), part.indptr), (part.shape[0], part.nnz))
            sums[start : start + _CACHEFUL] = adding @ forms
        return unit(sums)

    def commonness(self, lemmas: Sequence[str]) -> Matrix:
        counts = _pooling([self._forms(lemma) for lemma in lemmas], len(self._codes)) @ self._counts
        return np.asarray(np.log1p(counts / 20) / 12, np.float32)


class WordLlama:
    """WordLlama's vectors of word pieces. A word's vector is the mean of its pieces, so no word is unknown."""

    def __init__(self, language: Language) -> None:
        from safetensors.numpy import load_file
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(
            str(_installed("wordllama", "tokenizers/l2_supercat_tokenizer_config.json"))
        ).compile()
        weights = load_file(_installed("wordllama", "weights/l2_supercat_256.safetensors"))
        self._vectors = weights["embedding.weight"].astype(np.float32)

    def _pieces(self, lemmas: Sequence[str]) -> list[list[int]]:
        return [self._tokenizer.encode(fold(lemma), add_special_tokens=False).ids for lemma in lemmas]

    def lookup(self, lemmas: Sequence[str]) -> Matrix:
        return unit(_pooling(self._pieces(lemmas), len(self._vectors)) @ self._vectors)

    def commonness(self, lemmas: Sequence[str]) -> Matrix:
        # Pieces are numbered from the commonest, and a common word is a single piece.
        rarity = [
            np.log(max(pieces, default=1) + 1) / 20 + 0.2 * min(len(pieces), 3) for pieces in self._pieces(lemmas)
        ]
        return np.asarray(1.4 - np.array(rarity), np.float32)


@cache
def default(lang: str) -> DefaultVectors:
    """The vectors that a language uses unless the user gives others."""
    language = languages.load(lang)
    return Navec(language) if language.vectors == "navec" else WordLlama(language)
