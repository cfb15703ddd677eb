"""Array operations that the ranker's steps share. All take time in proportion to their input."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..vectors import unit

Array = NDArray[Any]
Columns = Mapping[str, Array]
"""Named features, each with one number per row."""

CHUNK = 4096
"""Rows handled at once where each needs a whole vector."""
_CACHEFUL = 128
"""So many pairs of vectors stay in the processor's cache between being fetched and being multiplied."""


def integers(values: Iterable[int]) -> Array:
    return np.fromiter(values, np.int64)


def numbered(keys: Iterable[object]) -> Array:
    """Equal numbers for equal keys.

    >>> numbered("abac").tolist()
    [0, 1, 0, 2]
    """
    numbers: dict[object, int] = {}
    return integers(numbers.setdefault(key, len(numbers)) for key in keys)


def spans(starts: Array, sizes: Array) -> tuple[Array, Array]:
    """Each position of each span, with the number of its span.

    >>> [part.tolist() for part in spans(np.array([5, 0]), np.array([2, 1]))]
    [[0, 0, 1], [5, 6, 0]]
    """
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return owners, np.arange(len(owners)) + (starts - np.cumsum(sizes) + sizes)[owners]


def matches(keys: Array, sorted_keys: Array) -> tuple[Array, Array]:
    """All pairs of positions at which the two hold the same key."""
    starts = np.searchsorted(sorted_keys, keys)
    return spans(starts, np.searchsorted(sorted_keys, keys, "right") - starts)


def ranks(groups: Array, scores: Array) -> Array:
    """The place of each row in its group, from 0 for the highest score. Ties keep their order."""
    order = np.lexsort((-scores, groups))
    places = np.empty(len(groups), np.int64)
    places[order] = np.arange(len(groups)) - np.searchsorted(groups[order], groups[order])
    return places


def highest(groups: Array, values: Array, size: int, least: float = 0) -> Array:
    """The highest value of each group."""
    result = np.full(size, least, values.dtype)
    np.maximum.at(result, groups, values)
    return result


def behind(groups: Array, values: Array) -> Array:
    """How far each value is below the highest of its group."""
    return np.asarray(highest(groups, values.astype(np.float32), groups.max(initial=0) + 1, -np.inf)[groups] - values)


def has_vector(rows: Array) -> Array:
    """Which rows are not all zeros."""
    return np.asarray(rows.any(axis=1))


def dots(left: Array, left_rows: Array, right: Array, right_rows: Array) -> Array:
    """The dot product of each pair of rows of two dense matrices."""
    result = np.empty(len(left_rows), np.float32)
    for start in range(0, len(left_rows), _CACHEFUL):
        part = slice(start, start + _CACHEFUL)
        result[part] = np.vecdot(left.take(left_rows[part], axis=0), right.take(right_rows[part], axis=0))
    return result


def overlaps(left: sparse.csr_array, left_rows: Array, right: sparse.csr_array, right_rows: Array) -> Array:
    """The dot product of each pair of rows of two sparse matrices."""
    result = np.empty(len(left_rows), np.float32)
    for start in range(0, len(left_rows), CHUNK * 32):
        part = slice(start, start + CHUNK * 32)
        result[part] = left[left_rows[part]].multiply(right[right_rows[part]]).sum(axis=1)
    return result


def matrix(rows: Array, columns: Array, values: Array, shape: tuple[int, int]) -> sparse.csr_array:
    """A sparse matrix in which the values given for one cell add up."""
    kept = values != 0
    return sparse.csr_array((values[kept].astype(np.float32), (rows[kept], columns[kept])), shape=shape)


def cells(table: sparse.csr_array, rows: Array, columns: Array) -> Array:
    """The values of a sparse matrix at these places."""
    if not len(rows):
        return np.zeros(0, np.float32)
    table.sum_duplicates()  # Sorts each row, so that it is searched by halves.
    return np.asarray(table[rows, columns])


def strongest(table: sparse.csr_array, count: int) -> sparse.csr_array:
    """Keep the highest few values of each row, so that products of such matrices stay sparse."""
    table.sum_duplicates()
    entries = table.tocoo()
    kept = ranks(entries.row, entries.data) < count
    return matrix(entries.row[kept], entries.col[kept], entries.data[kept], table.shape)


def smoothed(points: Array, links: sparse.csr_array) -> Array:
    """Mix each vector with those up to two links away, and scale it to length 1. The links go both ways."""
    scale = sparse.diags_array(1 / np.sqrt(links.sum(axis=1) + 1))
    links = (scale @ links @ scale).astype(np.float32).tocsr()
    mixed = points
    for _ in range(2):
        mixed = links @ mixed
        mixed += points
    return unit(mixed)


def shares(table: sparse.csr_array) -> sparse.csr_array:
    """Scale each row that adds up to more than 1 down to that."""
    return sparse.csr_array(sparse.diags_array(1 / np.maximum(table.sum(axis=1), 1)) @ table)
