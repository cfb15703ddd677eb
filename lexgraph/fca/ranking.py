"""Our ranking of missing frames: a lexicon teaches it, by having some of its own frames hidden."""

import numpy as np

from . import logistic
from .bits import Flags, Floats, Ints
from .context import Context
from .evidence import GAP_RATE, MEASURES, Evidence, distinct

# A lexicon too small to learn from is ranked by the verbs that have all of a verb's frames.
_PRIOR = np.array([float(name == "log supersets") for name in (*MEASURES, "intercept")])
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


def rank(source: Context, target: Flags | None = None) -> tuple[Ints, Ints, Floats]:
    """Likely gaps as rows, columns and probabilities, in the source or in a table with the source's columns."""
    random = np.random.default_rng(0)
    evidence = Evidence(source.table, source.attributes)
    verb, frame, values = _gaps(evidence, source.table, own=True)
    first = logistic.fit(*_lessons(source.table, source.attributes, _LESSONS[0], random, None), _PRIOR)
    # The lexicon's own gaps would be taught as exceptions, so the second round fills them in by their probabilities.
    gaps = verb, frame, logistic.probabilities(values, first)
    examples, truth = _lessons(source.table, source.attributes, _LESSONS[1], random, gaps)
    second = logistic.fit(examples, truth, _PRIOR)
    # Only the head of the list is read, so the last fit is to the candidates that might be there.
    contenders = logistic.probabilities(examples, second) > _CONTENDER
    third = logistic.fit(examples[contenders], truth[contenders], second)
    if target is not None:
        verb, frame, values = _gaps(evidence, target, own=False)
    chance = logistic.probabilities(values, second)
    return verb, frame, np.where(chance > _CONTENDER, logistic.probabilities(values, third), chance)


def _gaps(evidence: Evidence, table: Flags, own: bool) -> tuple[Ints, Ints, Floats]:
    rows, place, _ = distinct(table)
    row, frame, values = evidence.of(rows, own)
    index = np.full(rows.shape, -1, np.int32)
    index[row, frame] = np.arange(len(row))
    verb, frame = np.nonzero((index >= 0)[place])
    return verb, frame, values[index[place[verb], frame]]


def _lessons(
    table: Flags,
    frames: tuple[str, ...],
    count: int,
    random: np.random.Generator,
    gaps: tuple[Ints, Ints, Floats] | None,
) -> tuple[Floats, Flags]:
    examples, truths = [], []
    for _ in range(count):
        whole = table.copy()
        if gaps:
            verb, frame, chance = gaps
            whole[verb, frame] = random.random(len(chance)) < chance
        damaged = hide(whole, random)
        rows, place, _ = distinct(damaged)
        asked = np.flatnonzero(np.isin(place, random.permutation(len(rows))[:_ROWS_A_LESSON]))
        verb, frame, values = _gaps(Evidence(damaged, frames), damaged[asked], own=True)
        examples.append(values)
        truths.append(whole[asked[verb], frame])
    return np.concatenate(examples), np.concatenate(truths)
