"""Frames that a lexicon lacks, each with its reason."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from typing import TYPE_CHECKING

import numpy as np

from ..valency import kind_of
from ..words import fold
from .bits import Flags
from .context import Context
from .ranking import rank
from .rules import Rule

if TYPE_CHECKING:
    from .kin import Kin

PAPER_RULES = 30
_LEAST_CHANCE = 0.2

SELECTIONS: dict[str, Callable[[Rule], tuple[float, ...]]] = {
    "applicability": lambda rule: (rule.applicability or 0, rule.confidence, rule.support, rule.lift),
    "confidence": lambda rule: (rule.confidence, rule.support, rule.lift),
    "support": lambda rule: (rule.support, rule.confidence, rule.lift),
    "lift": lambda rule: (rule.lift, rule.confidence, rule.support),
}
"""The ways to choose rules, as sort keys: greater is better."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A frame that a verb may have."""

    verb: str
    frame: str
    score: float
    reason: str


def select(rules: Sequence[Rule], selection: str, count: int | None) -> list[Rule]:
    """The best rules by one of ``SELECTIONS``."""
    return sorted(rules, key=SELECTIONS[selection], reverse=True)[:count]


def by_rules(rules: Sequence[Rule], target: Context, top: int | None = None) -> list[Suggestion]:
    """Apply rules once. A pair's score is the confidence of its best rule."""
    column = dict(zip(target.attributes, target.columns, strict=True))
    found: list[Suggestion] = []
    for rule in select(rules, "confidence", None):
        if top and len(found) >= top:
            break
        verbs = target.with_all(rule.antecedent)
        for frame in rule.consequent:
            if (new := verbs & ~column.get(frame, 0)) and kind_of(frame) == "frame":
                column[frame] = column.get(frame, 0) | new
                reason = f"{rule} holds for {rule.support} of {round(rule.support / rule.confidence)} verbs"
                found += [Suggestion(verb, frame, rule.confidence, reason) for verb in target.named(new)]
    return found[:top]


def by_ranking(source: Context, target: Context | None, top: int | None, kin: "Kin | None" = None) -> list[Suggestion]:
    """The likeliest gaps of the target, or else of the source. A pair that the source itself lists scores 1."""
    table = source.table if target is None else _aligned(target, source)
    verbs = (target or source).verbs
    rows, frames, chances = rank(source, None if target is None else table, kin)
    scores = dict(zip(zip(rows.tolist(), frames.tolist(), strict=True), chances.round(6).tolist(), strict=True))
    listed: set[tuple[int, int]] = set()
    if target is not None:
        row_of = {fold(verb): row for row, verb in enumerate(source.verbs)}
        for row, verb in enumerate(verbs):
            if fold(verb) in row_of:
                listed |= {(row, f) for f in np.flatnonzero(source.table[row_of[fold(verb)]] & ~table[row]).tolist()}
    pairs = [pair for pair in scores.keys() | listed if kind_of(source.attributes[pair[1]]) == "frame"]
    found = []
    for row, frame in nsmallest(top or len(pairs), pairs, lambda p: (p not in listed, -scores.get(p, 0), p)):
        name = source.attributes[frame]
        if (row, frame) in listed:
            found.append(Suggestion(verbs[row], name, 1.0, "the first lexicon gives this verb this frame"))
        else:
            reason = _reason(source, np.flatnonzero(table[row]).tolist(), frame)
            if kin and (relatives := kin.reason(table, row, frame)):
                reason += f"; {relatives}"
            found.append(Suggestion(verbs[row], name, scores[row, frame], reason))
    return found


def for_new_verbs(source: Context, kin: "Kin", top: int | None) -> list[Suggestion]:
    """Frames for the taxonomy's verbs that the lexicon lacks. Each has a relative with that frame."""
    chances = kin.predict(source.table).round(6)
    chances[:, [kind_of(name) != "frame" for name in source.attributes]] = 0
    # Lexicons give the frames of "se former" to "former".
    chances[[verb.startswith(("se ", "s'")) for verb in kin.others]] = 0
    likely = np.argwhere(chances >= _LEAST_CHANCE)
    found: list[Suggestion] = []
    for other, frame in likely[np.argsort(-chances[chances >= _LEAST_CHANCE], kind="stable")].tolist():
        if len(found) == top:
            break
        if reason := kin.reason(source.table, len(source.verbs) + other, frame):
            found.append(Suggestion(kin.others[other], source.attributes[frame], float(chances[other, frame]), reason))
    return found


def _aligned(target: Context, source: Context) -> Flags:
    place = {name: index for index, name in enumerate(target.attributes)}
    padded = np.column_stack([target.table, np.zeros(len(target.verbs), bool)])
    return padded[:, [place.get(name, -1) for name in source.attributes]]


def _reason(source: Context, own: list[int], frame: int) -> str:
    """The surest of the rules from one of the verb's frames, or from all of them."""

    def counts(antecedent: list[int]) -> tuple[int, int]:
        verbs = source.having(antecedent)
        return (verbs & source.columns[frame]).bit_count(), verbs.bit_count()

    best = max([*([one] for one in own), own], key=lambda some: counts(some)[0] / (counts(some)[1] + 2))
    having, total = counts(best)
    names = " & ".join(sorted(source.attributes[one] for one in best)) if len(best) < 4 else f"its {len(best)} frames"
    return f"{having} of the {total} verbs with {names} have it"
