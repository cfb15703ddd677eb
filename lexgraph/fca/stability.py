"""Intensional stability (Kuznetsov 2007): how many subsets of a concept's verbs have exactly its attributes.

The counts have up to one bit a verb, so they are Python's integers, in arrays of objects.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from .bits import Ints, run_starts
from .search import Found

Counts = NDArray[np.object_]


def powers(exponents: Ints) -> Counts:
    """Two to the power of each exponent."""
    return np.asarray(1 << exponents.astype(object), object)


def exact_counts(found: Found) -> Counts:
    """Count the non-empty subsets, given every concept that has a verb.

    This is a Möbius inversion, one attribute at a time (Björklund and others 2012). After an attribute's turn, a count
    is of the subsets that share none of the attributes so far beyond the concept's own.
    """
    counts: Counts = powers(found.supports) - 1
    for turn in _by_attribute(found.steps.attribute):
        counts[found.steps.source[turn]] -= counts[found.steps.target[turn]]
    return counts


def least_counts(found: Found) -> Counts:
    """A lower bound, for when the rare concepts are too many to list.

    A subset counts if it holds, for each cover, one of the verbs that the cover loses. Treating the covers as
    independent never overestimates (Harris's inequality), and is exact where no verb is lost by two of them.
    """
    steps = found.steps
    source, attribute = steps.source[steps.is_cover], steps.attribute[steps.is_cover]
    kept = steps.support[steps.is_cover]
    counts = powers(found.supports)
    for turn in _by_attribute(attribute):
        at = source[turn]
        counts[at] += -counts[at] >> (found.supports[at] - kept[turn]).astype(object)
    # A concept without such a cover loses only the empty subset.
    return np.asarray(np.minimum(counts, powers(found.supports) - 1), object)


def _by_attribute(attributes: Ints) -> Iterator[Ints]:
    order = attributes.astype(np.int16).argsort(kind="stable")
    yield from np.split(order, run_starts(attributes[order])[1:])
