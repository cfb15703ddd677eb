"""Minimal non-redundant association rules (Bastide and others 2000): from a generator to a larger closed set."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import InputError
from . import bits
from .context import Context
from .lattice import MAX_CONCEPTS, too_large
from .search import search

MIN_SUPPORT = 5
MIN_CONFIDENCE = 0.7
MAX_RULES = 2_000_000


@dataclass(frozen=True, slots=True)
class Rule:
    """Verbs with all the frames of the antecedent tend to have those of the consequent too."""

    antecedent: tuple[str, ...]
    consequent: tuple[str, ...]
    support: int
    """The verbs that have both."""
    confidence: float
    lift: float
    applicability: float | None = None
    """The share of a second lexicon's verbs that have the antecedent."""
    usefulness: float | None = None
    """The frames that those verbs would gain, over the frames that they have."""

    def __str__(self) -> str:
        return f"{' & '.join(self.antecedent)} → {' & '.join(self.consequent)}"


def generators(context: Context, min_support: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Yield, with its verbs, each non-empty set of attributes that has fewer verbs than all of its subsets."""
    level: dict[tuple[int, ...], int] = {(): len(context.verbs)}
    families: list[list[tuple[tuple[int, ...], int]]] = []
    singles = [((index,), verbs) for index, verbs in enumerate(context.columns)]
    families.append([single for single in singles if min_support <= single[1].bit_count() < level[()]])
    while families:
        level = {attributes: verbs.bit_count() for family in families for attributes, verbs in family}
        larger = []
        for family in families:
            yield from family
            for place, (attributes, verbs) in enumerate(family):
                grown = []
                for sibling, other in family[place + 1 :]:
                    support = (shared := verbs & other).bit_count()
                    if min_support <= support < level[attributes]:
                        both = (*attributes, sibling[-1])
                        if all(level.get(both[:at] + both[at + 1 :], 0) > support for at in range(len(attributes))):
                            grown.append((both, shared))
                if grown:
                    larger.append(grown)
        families = larger


def mine(context: Context, min_support: int = MIN_SUPPORT, min_confidence: float = MIN_CONFIDENCE) -> list[Rule]:
    """The rules, by confidence, then support, then lift.

    >>> context = Context.of({"give": ["NP", "NP NP"], "hit": ["NP"], "sleep": ["-"]})
    >>> [(str(rule), rule.confidence, rule.lift) for rule in mine(context, 1, 0.5)]
    [('NP NP → NP', 1.0, 1.5), ('NP → NP NP', 0.5, 1.5)]
    """
    if not 0 < min_confidence <= 1:
        raise InputError("--min-confidence is a share: above 0, and at most 1.")
    if min_support > len(context.verbs):
        return []
    min_support = max(min_support, 1)
    found = search(context, min_support, MAX_CONCEPTS)
    if not found:
        raise too_large(context, MAX_CONCEPTS)
    supports: list[int] = found.supports.tolist()
    intents: list[set[int]] = [set() for _ in supports]
    for concept, attribute in zip(*(part.tolist() for part in bits.members(found.intents)), strict=True):
        intents[concept].add(attribute)
    below = defaultdict(list)
    for upper, lower in zip(found.steps.source.tolist(), found.steps.target.tolist(), strict=True):
        if supports[lower] / supports[upper] >= min_confidence:
            below[upper].append(lower)

    total = len(context.verbs)
    # Keys are bytes, because wide and sparse integers collide in a dict.
    concept_of = {context.having(intent).to_bytes(total // 8 + 1): concept for concept, intent in enumerate(intents)}
    rules = []
    for generator, verbs in generators(context, min_support):
        start = concept_of[verbs.to_bytes(total // 8 + 1)]
        antecedent = tuple(sorted(context.attributes[index] for index in generator))
        reached = edge = {start}
        while edge:
            edge = {low for up in edge for low in below[up] if supports[low] / supports[start] >= min_confidence}
            edge -= reached
            reached = reached | edge
        for concept in reached:
            if added := intents[concept].difference(generator):
                confidence = supports[concept] / supports[start]
                lift = confidence * total / context.having(added).bit_count()
                consequent = tuple(sorted(context.attributes[index] for index in added))
                rules.append(Rule(antecedent, consequent, supports[concept], confidence, lift))
        if len(rules) > MAX_RULES:
            raise InputError(
                f"There are more than {MAX_RULES:,} rules, which is the limit. Raise --min-support or --min-confidence."
            )
    return sorted(rules, key=lambda r: (-r.confidence, -r.support, -r.lift, r.antecedent, r.consequent))


def against(rules: Sequence[Rule], target: Context) -> list[Rule]:
    """The rules with their applicability to a second lexicon, and their usefulness there."""
    lengths = target.table.sum(axis=1)
    # Verbs' numbers of frames in binary, one integer a digit: summing them over some verbs takes a few bit counts.
    digits = bits.integers(
        np.array([(lengths >> digit) & 1 == 1 for digit in range(int(lengths.max()).bit_length() + 1)])
    )
    places = defaultdict(list)
    for place, rule in enumerate(rules):
        places[rule.antecedent].append(place)
    measured = list(rules)
    for antecedent, group in places.items():
        verbs = target.with_all(antecedent)
        count = verbs.bit_count()
        held = sum((verbs & digit).bit_count() << place for place, digit in enumerate(digits)) or 1
        frames = {frame for place in group for frame in rules[place].consequent}
        gained = {frame: count - (verbs & target.column(frame)).bit_count() for frame in frames}
        for place in group:
            rule = rules[place]
            shares = count / len(target.verbs), sum(map(gained.__getitem__, rule.consequent)) / held
            measured[place] = Rule(antecedent, rule.consequent, rule.support, rule.confidence, rule.lift, *shares)
    return measured
