"""What speaks for a frame that a verb lacks.

Most measures set the gaps that chance omissions would leave against the exceptions that are there. Where the two are
about equal, the exceptions are probably all gaps.
"""

import re
from collections import defaultdict
from functools import cache
from itertools import combinations

import numpy as np

from .bits import Flags, Floats, Ints, pack, unpack

GAP_RATE = 0.3
"""The share of verbs with several frames that are taken to lack one."""

MEASURES = (
    *("supersets", "close supersets", "log supersets", "log close supersets", "near", "far", "frames", "frequency"),
    *("rule", "confidence", "alternation", "alternation confidence", "capped alternation", "rivals"),
    *("longer", "shorter", "swapped", "analogy"),
)

# How much another verb counts for each frame that it lacks of ours, and for each that it has beyond ours.
_KERNELS = {"supersets": (0.0, 1.0), "close supersets": (0.0, 0.4), "near": (0.2, 0.2), "far": (0.25, 0.7)}
_CHUNK = 500


def distinct(table: Flags) -> tuple[Flags, Ints, Ints]:
    """The distinct rows, each verb's row among them, and each row's number of verbs."""
    rows, place, weights = np.unique(pack(table), axis=0, return_inverse=True, return_counts=True)
    return unpack(rows, table.shape[1]), place.ravel(), weights


class Evidence:
    """The regularities of one lexicon."""

    def __init__(self, table: Flags, frames: tuple[str, ...]) -> None:
        rows, _, weights = distinct(table)
        self._rows, self._weights = rows.astype(np.float32), weights.astype(np.float32)
        self._shapes = _shapes(frames)
        chance = GAP_RATE / np.maximum(self._rows.sum(axis=1), 1)
        # By antecedent and consequent: verbs with both, verbs with the first only, and the gaps to expect.
        both = (self._rows.T * self._weights) @ self._rows
        lacking = both.diagonal()[:, None] - both
        gaps = (self._rows.T * (self._weights * chance / (1 - chance))) @ self._rows
        self._frequency = np.log(both.diagonal() + 0.5)
        pooled, pooled_confidence = np.full_like(both, np.exp(-5)), np.zeros_like(both)
        # The same change of one slot, in other frames, tells about a pair of frames that is rare.
        for pairs in self._shapes.alternations:
            ratio = (gaps[pairs].sum() + 0.01) / (lacking[pairs].sum() + 0.5)
            pooled[pairs] = (gaps[pairs] + 3 * ratio + 0.001) / (lacking[pairs] + 3)
            pooled_confidence[pairs] = both[pairs].sum() / (both[pairs].sum() + lacking[pairs].sum() + 1.5)
        self._by_pair = {
            "rule": np.log((gaps + 0.01) / (lacking + 0.5)),
            "confidence": both / (both + lacking + 1.5),
            "alternation": np.log(pooled),
            "alternation confidence": pooled_confidence,
        }

    def of(self, rows: Flags, own: bool) -> tuple[Ints, Ints, Floats]:
        """The likely gaps in some sets of frames: the set, the frame, and a row of ``MEASURES`` for each.

        ``own`` says that the sets are the lexicon's, so that each must not count as evidence against itself.
        """
        parts = []
        for start in range(0, len(rows), _CHUNK):
            some = rows[start : start + _CHUNK]
            found = self._by_neighbours(some, own) | self._by_frames(some)
            likely = np.maximum(found["supersets"], found["close supersets"]) > 0.03
            likely |= np.maximum(found["confidence"], found["alternation confidence"]) > 0.5
            row, frame = np.nonzero(likely & ~some & some.any(axis=1, keepdims=True))
            parts.append((row + start, frame, np.stack([found[name][row, frame] for name in MEASURES], axis=1)))
        row, frame, values = map(np.concatenate, zip(*parts, strict=True))
        return row, frame, values.astype(float)

    def _by_neighbours(self, rows: Flags, own: bool) -> dict[str, Floats]:
        size = rows.sum(axis=1, keepdims=True)
        shared = (rows.astype(np.float32) @ self._rows.T).astype(np.int32)
        missing, extra = size - shared, self._rows.sum(axis=1).astype(np.int32) - shared
        exponents = np.arange(rows.shape[1] + 1)
        found = {"frames": np.broadcast_to(np.log(size + 0.5), rows.shape)}
        for name, (for_missing, for_extra) in _KERNELS.items():
            # Weights too small to matter are made zero: denormal numbers are very slow.
            tables = [(base**exponents).round(9).astype(np.float32) for base in (for_missing, for_extra)]
            kernel = tables[0].take(missing) * tables[1].take(extra) * self._weights
            having = kernel @ self._rows
            lacking = np.maximum(kernel.sum(axis=1, keepdims=True) - having - own, 0)
            odds = (having / for_extra + 0.02) / (lacking + 0.3)
            if for_missing:
                found[name] = np.log(odds)
            else:
                # Bayes' rule: either the set is complete, or one of the frames was left out.
                gap = odds * ~rows * GAP_RATE / (size + 1)
                found[name] = gap / (np.where(size > 1, 1 - GAP_RATE, 1) + gap.sum(axis=1, keepdims=True))
                found[f"log {name}"] = np.log(found[name] + 1e-4)
        return found

    def _by_frames(self, rows: Flags) -> dict[str, Floats]:
        own = [np.flatnonzero(row) for row in rows]
        found = {
            name: np.array([values[frames].max(axis=0, initial=-5) for frames in own])
            for name, values in self._by_pair.items()
        }
        found["capped alternation"] = capped = np.minimum(np.exp(found["alternation"]), 1) * ~rows
        found["rivals"] = np.log1p(capped.sum(axis=1, keepdims=True) - capped)
        found["frequency"] = np.broadcast_to(self._frequency, rows.shape)
        shapes, flags = self._shapes, rows.astype(np.float32)
        for name, related in (("longer", shapes.longer), ("shorter", shapes.longer.T), ("swapped", shapes.swapped)):
            found[name] = np.log1p(flags @ related)
        found["analogy"] = np.log1p([shapes.analogies(tuple(frames.tolist())) for frames in own])
        return found


class _Shapes:
    """How frames resemble each other, by the slots in their names."""

    def __init__(self, frames: tuple[str, ...]) -> None:
        self._slots = [frozenset(re.split(r"[,\s-]+", frame)) for frame in frames]
        self._frame_of = {slots: frame for frame, slots in enumerate(self._slots)}
        self.longer, self.swapped = np.zeros((2, len(frames), len(frames)), np.float32)
        changes = defaultdict(list)
        for first, one in enumerate(self._slots):
            for second, other in enumerate(self._slots):
                lost, gained = one - other, other - one
                if first != second and len(lost) <= 1 and len(gained) <= 1:
                    changes[lost, gained].append((first, second))
                    self.longer[first, second] = bool(lost) and not gained
                    functions = [slot.partition(":")[0] for slot in (*lost, *gained)]
                    self.swapped[first, second] = len(functions) == 2 and functions[0] == functions[1]
        self.alternations = [tuple(np.array(pairs).T) for pairs in changes.values()]
        self.analogies = cache(self._analogies)

    def _analogies(self, frames: tuple[int, ...]) -> Floats:
        """For each frame, how often it is to one of these frames as a second of them is to a third."""
        counts = np.zeros(len(self._slots), np.float32)
        own = [self._slots[frame] for frame in frames]
        for one, other in combinations(own, 2):
            if len(change := one ^ other) <= 2:
                for third in own:
                    fits = third not in (one, other) and third & change in (one & change, other & change)
                    if fits and third ^ change in self._frame_of:
                        counts[self._frame_of[third ^ change]] += 1
        return counts  # type: ignore[return-value]


_shapes = cache(_Shapes)
