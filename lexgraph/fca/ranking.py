"""Our ranking of missing frames: a lexicon teaches it, by having some of its own frames hidden."""

from typing import TYPE_CHECKING

import numpy as np

from . import logistic
from .bits import Flags, Floats, Ints
from .context import Context
from .evidence import GAP_RATE, MEASURES, Evidence, distinct

if TYPE_CHECKING:
    from .kin import Kin

_LESSONS = (3, 8)
_ROWS_A_LESSON = 1000
_CONTENDER = 0.05


def hide(table: Flags, random: np.random.Generator, share: float = GAP_RATE) -> Flags:
    """A copy in which a share of the verbs with two frames or more have lost one."""
    table = table.copy()
    several = np.flatnonzero(table.sum(axis=1) >= 2)
    verbs = random.choice(several, round(share * len(several)), replace=False)
    table[verbs, (random.random(table[verbs].shape) + table[verbs]).argmax(axis=1) if len(verbs) else []] = False
    return table


def rank(source: Context, target: Flags | None = None, kin: "Kin | None" = None) -> tuple[Ints, Ints, Floats]:
    """Likely gaps as rows, columns and probabilities: in the source, or in a table with the source's columns.

    ``kin`` is a taxonomy beside the source, and is for the source's own gaps.
    """
    random = np.random.default_rng(0)

    def gaps(table: Flags, rows: Ints) -> tuple[Ints, Ints, Floats]:
        verb, frame, values = _gaps(Evidence(table, source.attributes), table[rows], own=True)
        if kin:
            values = np.column_stack([values, kin.measures(table, rows[verb], frame)])
        return rows[verb], frame, values

    def lessons(count: int, filled: Floats | None) -> tuple[Floats, Flags]:
        examples, truths = [], []
        for _ in range(count):
            whole = source.table.copy()
            if filled is not None:
                whole[verb, frame] = random.random(len(filled)) < filled
            damaged = hide(whole, random)
            rows, place, _ = distinct(damaged)
            asked = np.flatnonzero(np.isin(place, random.permutation(len(rows))[:_ROWS_A_LESSON]))
            row, column, example = gaps(damaged, asked)
            examples.append(example)
            truths.append(whole[row, column])
        return np.concatenate(examples), np.concatenate(truths)

    verb, frame, values = gaps(source.table, np.arange(len(source.verbs)))
    # A lexicon too small to learn from is ranked by the verbs that have all of a verb's frames.
    prior = (np.arange(values.shape[1] + 1) == MEASURES.index("log supersets")).astype(float)
    first = logistic.fit(*lessons(_LESSONS[0], None), prior)
    # The lexicon's own gaps would be taught as exceptions, so the second round fills them in by their probabilities.
    examples, truth = lessons(_LESSONS[1], logistic.probabilities(values, first))
    second = logistic.fit(examples, truth, prior)
    # Only the head of the list is read, so the last fit is to the candidates that might be there.
    contenders = logistic.probabilities(examples, second) > _CONTENDER
    third = logistic.fit(examples[contenders], truth[contenders], second)
    if target is not None:
        verb, frame, values = _gaps(Evidence(source.table, source.attributes), target, own=False)
    chance = logistic.probabilities(values, second)
    return verb, frame, np.where(chance > _CONTENDER, logistic.probabilities(values, third), chance)


def _gaps(evidence: Evidence, table: Flags, own: bool) -> tuple[Ints, Ints, Floats]:
    rows, place, _ = distinct(table)
    row, frame, values = evidence.of(rows, own)
    index = np.full(rows.shape, -1, np.int32)
    index[row, frame] = np.arange(len(row))
    verb, frame = np.nonzero((index >= 0)[place])
    return verb, frame, values[index[place[verb], frame]]
