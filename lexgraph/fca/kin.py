"""What a verb's hypernyms, hyponyms and sisters in a taxonomy say about its frames."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
from scipy import sparse

from ..words import fold
from . import logistic
from .bits import Flags, Floats, Ints

Hypernyms = Mapping[str, Collection[str]]
"""Each verb's hypernyms."""

RELATIVES = ("hypernyms", "hyponyms", "sisters")
_EXAMPLES = 300_000


class Kin:
    """A taxonomy beside a lexicon. Rows are the lexicon's verbs, then ``others``: those that only the taxonomy has."""

    def __init__(self, verbs: Sequence[str], hypernyms: Hypernyms) -> None:
        row = {fold(verb): place for place, verb in enumerate(verbs)}
        spelling = {fold(verb): verb for verb in sorted({*hypernyms}.union(*hypernyms.values()))}
        self.others = [verb for folded, verb in spelling.items() if folded not in row]
        self.names = [*verbs, *self.others]
        row |= {fold(verb): place for place, verb in enumerate(self.others, len(verbs))}
        links = {(row[fold(verb)], row[fold(above)]) for verb in hypernyms for above in hypernyms[verb]}
        ends = np.array(sorted(link for link in links if link[0] != link[1]), int).reshape(-1, 2).T
        self._up = sparse.csr_array((np.ones(ends.shape[1], np.float32), ends), shape=(len(self.names),) * 2)
        self._down = self._up.T.tocsr()
        self._links = np.log1p(np.column_stack([self._up.sum(axis=1), self._down.sum(axis=1)]))
        self.linked = self._links.any(axis=1)

    def measures(self, table: Flags, rows: Ints, frames: Ints) -> Floats:
        """For verbs and frames: the frame's log odds, how each kind of relative changes them, and the verb's links."""
        has = np.zeros((len(self.names), table.shape[1]), np.float32)
        has[: len(table)] = table
        known = has.any(axis=1, keepdims=True).astype(np.float32)
        usual = ((has.sum(axis=0) + 0.5) / (known.sum() + 1))[frames]
        # A relative with many frames says less about each, and so does a large family.
        voice = known / np.sqrt(np.maximum(has.sum(axis=1, keepdims=True), 1))
        family = self._down @ known
        share = 1 / np.maximum(family, 1)
        own = self._up @ share
        votes = [
            (self._up @ (has * voice), self._up @ voice),
            (self._down @ (has * voice), self._down @ voice),
            (self._up @ (self._down @ has * share) - own * has, self._up @ (family * share) - own * known),
        ]
        shares = [
            (np.maximum(ayes[rows, frames], 0) + usual) / (np.maximum(cast[rows, 0], 0) + 1) for ayes, cast in votes
        ]
        return np.column_stack([_logit(usual), *(_logit(one) - _logit(usual) for one in shares), self._links[rows]])

    def predict(self, table: Flags) -> Floats:
        """Each frame's probability for each of ``others``, learned from the lexicon's verbs and their relatives."""
        width = table.shape[1]
        taught = np.random.default_rng(0).permutation(np.flatnonzero(self.linked[: len(table)]))[: _EXAMPLES // width]
        rows, frames = np.repeat(taught, width), np.tile(np.arange(width), len(taught))
        prior = np.array([1, 0.3, 0.3, 0.3, 0, 0, 0])
        weights = logistic.fit(self.measures(table, rows, frames), table[rows, frames], prior)
        chances = [np.zeros((0, width))]
        for start in range(len(table), len(self.names), step := 4 * _EXAMPLES // width):
            some = np.arange(start, min(start + step, len(self.names)))
            values = self.measures(table, np.repeat(some, width), np.tile(np.arange(width), len(some)))
            chances.append(logistic.probabilities(values, weights).reshape(-1, width))
        return np.concatenate(chances)

    def reason(self, table: Flags, row: int, frame: int) -> str:
        """The relatives that have the frame; nothing if none does."""
        above, below = set(self._up[[row]].indices.tolist()), set(self._down[[row]].indices.tolist())
        sisters = set(self._down[sorted(above)].indices.tolist()) - {row}
        parts = []
        for name, relatives in zip(RELATIVES, (above, below, sisters), strict=True):
            known = sorted(one for one in relatives if one < len(table))
            if having := [self.names[one] for one in known if table[one, frame]]:
                parts.append(f"{len(having)} of {len(known)} {name} ({', '.join(having[:2])})")
        return f"{', '.join(parts)} have it" if parts else ""


def _logit(share: Floats) -> Floats:
    share = share.astype(float).clip(1e-6, 1 - 1e-6)
    return np.log(share / (1 - share))
