"""Many sets of attributes at once, as rows of 64-bit words."""

from collections.abc import Iterable
from itertools import count

import numpy as np
from numpy.typing import NDArray

Bits = NDArray[np.uint64]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


def pack(flags: Flags) -> Bits:
    """Turn each row of flags into words.

    >>> pack(np.array([[True, False, True]]))
    array([[5]], dtype=uint64)
    """
    length, width = flags.shape
    packed = np.zeros((length, max(1, -(-width // 64)) * 8), np.uint8)
    packed[:, : -(-width // 8)] = np.packbits(flags, axis=1, bitorder="little")
    return packed.view("<u8")


def unpack(sets: Bits, width: int) -> Flags:
    """The reverse of ``pack``."""
    return np.unpackbits(np.ascontiguousarray(sets).view(np.uint8), axis=-1, count=width, bitorder="little").view(bool)


def integers(flags: Flags) -> list[int]:
    """Turn each row of flags into one of Python's integers."""
    return [int.from_bytes(row.tobytes(), "little") for row in pack(flags)]


def members(sets: Bits) -> tuple[Ints, Ints]:
    """Each set's index beside each of its members, in order.

    >>> [part.tolist() for part in members(np.array([[5], [2]], np.uint64))]
    [[0, 0, 1], [0, 2, 1]]
    """
    # Sets are sparse, so only the bytes that hold a member are opened.
    octets = np.ascontiguousarray(sets).view(np.uint8).ravel()
    filled = np.flatnonzero(octets != 0)
    found = np.flatnonzero(np.unpackbits(octets[filled], bitorder="little").view(bool))
    places = (filled[found >> 3] << 3) | (found & 7)
    owners = places // (sets.shape[1] * 64)
    return owners, places - owners * (sets.shape[1] * 64)


def sizes(sets: Bits) -> Ints:
    """The number of members of each set."""
    total = np.zeros(len(sets), np.int64)
    for word in np.bitwise_count(sets).T:
        total += word
    return total


def least(sets: Bits) -> Ints:
    """The least member of each set. No set may be empty."""
    word = (sets != 0).argmax(axis=1)
    value = sets.ravel().take(np.arange(len(sets)) * sets.shape[1] + word)
    return np.asarray(word * 64 + np.bitwise_count(~value & (value - np.uint64(1))), np.int64)


def locate(parts: Iterable[Bits], among: Bits) -> Ints:
    """The index in ``among``, whose sets are distinct, of each set of each part. All must be there."""
    for seed in count(1):
        keys = _fingerprints(among, seed)
        order = keys.argsort()
        keys = keys[order]
        if (keys[1:] != keys[:-1]).all():
            break
    wanted = np.concatenate([_fingerprints(part, seed) for part in parts])
    # A binary search is several times as fast on sorted needles.
    turn = wanted.argsort()
    found = np.empty(len(wanted), np.int64)
    found[turn] = order[keys.searchsorted(wanted[turn])]
    return found


def _fingerprints(sets: Bits, seed: int) -> NDArray[np.uint64]:
    keys = np.full(len(sets), seed, np.uint64)
    for word in sets.T:
        keys ^= word
        for _ in range(2):
            keys *= np.uint64(0x9E3779B97F4A7C15)
            keys ^= keys >> np.uint64(32)
    return keys


def spans(starts: Ints, lengths: Ints) -> Ints:
    """Several ranges, one after the other.

    >>> spans(np.array([3, 7]), np.array([2, 1])).tolist()
    [3, 4, 7]
    """
    shifts: Ints = np.repeat(starts - lengths.cumsum() + lengths, lengths)
    return np.arange(len(shifts)) + shifts


def run_starts(values: NDArray[np.integer]) -> Ints:
    """Where each run of equal values begins."""
    changed = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=changed[1:])
    return np.flatnonzero(changed)
