"""Precision, recall and coverage of predicted pairs, with their confidence intervals."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import combinations

from .gold import Gold, SenseKey, VerbPair

PLACED = 0.3
"""The share of verbs at which methods with different thresholds are compared."""

_Z = 1.959964


@dataclass(frozen=True, slots=True)
class Prediction:
    """A candidate, by folded lemmas and sense numbers."""

    hyponym: str
    number: str
    hypernym: str
    hypernym_number: str
    score: float | None
    accepted: bool
    source: str
    definition: str

    @property
    def pair(self) -> VerbPair:
        return self.hyponym, self.hypernym


@dataclass(frozen=True)
class Estimate:
    """A share and its 95% confidence interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f}–{self.high:.3f})"


@dataclass(frozen=True)
class Score:
    """One method on one part of the verbs. Each distinct pair of verbs counts once; a share of nothing is ``None``."""

    method: str
    part: str
    """``all``, ``dictionary NAME`` or ``group NAME``."""
    verbs: int
    judged: int
    unjudged: int
    right: int
    precision: Estimate | None
    recall: Estimate | None
    f: Estimate | None
    coverage: Estimate | None
    """The share of verbs that got any hypernym."""
    placed: Estimate | None
    """The share of verbs that got a right one."""
    precision_at: float | None
    """The precision of the best-scored candidates, accepted or not, once they place ``PLACED`` of the verbs."""
    senses: Estimate | None
    """The share of the gold's senses whose best-scored candidate is the right sense of the right verb."""


@dataclass(frozen=True)
class Mistake:
    """A wrong pair, or a right one that a method missed."""

    method: str
    kind: str
    """``wrong``, ``synonym``, ``reversed``, ``distant ancestor``, ``under the threshold`` or ``missed``."""
    hyponym: str
    hypernym: str
    score: float | None = None
    source: str = ""
    definition: str = ""


def estimate(parts: Sequence[tuple[float, float]]) -> Estimate | None:
    """A ratio of sums, given each verb's numerator and denominator.

    One verb's pairs tend to be right or wrong together. So Wilson's interval is taken for the number of independent
    trials that would vary as much as these verbs do.

    >>> str(estimate([(1, 1)] * 5 + [(0, 1)] * 5))
    '0.500 (0.237–0.763)'
    """
    total = sum(whole for _, whole in parts)
    if not total:
        return None
    share = sum(part for part, _ in parts) / total
    variance = math.fsum((part - share * whole) ** 2 for part, whole in parts) / total**2
    trials = min(total, share * (1 - share) / variance) if variance > 1e-12 else sum(whole > 0 for _, whole in parts)
    middle = share + _Z**2 / (2 * trials)
    half = _Z * math.sqrt(share * (1 - share) / trials + _Z**2 / (4 * trials**2))
    scale = 1 + _Z**2 / trials
    return Estimate(share, max(0.0, min(share, (middle - half) / scale)), min(1.0, max(share, (middle + half) / scale)))


def best_of_pairs(predictions: Iterable[Prediction]) -> list[Prediction]:
    """The best-scored prediction of each pair of verbs, the best first."""
    best: dict[VerbPair, Prediction] = {}
    for each in sorted(predictions, key=_rank):
        best.setdefault(each.pair, each)
    return list(best.values())


def score(method: str, part: str, predictions: Sequence[Prediction], gold: Gold, verbs: Set[str], steps: int) -> Score:
    """Score the predictions for some of the gold's verbs. An ancestor within ``steps`` is right."""
    verdicts: dict[str, list[bool | None]] = {verb: [] for verb in sorted(verbs)}
    for pair in {each.pair for each in predictions if each.accepted}:
        verdicts[pair[0]].append(gold.verdict(pair, steps))
    right = [found.count(True) for found in verdicts.values()]
    judged = [len(found) - found.count(None) for found in verdicts.values()]
    wanted = [sum(far <= steps for far in gold.ancestors.get(verb, {}).values()) for verb in verdicts]
    return Score(
        method,
        part,
        verbs=len(verbs),
        judged=sum(judged),
        unjudged=sum(found.count(None) for found in verdicts.values()),
        right=sum(right),
        precision=estimate(list(zip(right, judged, strict=True))),
        recall=estimate(list(zip(right, wanted, strict=True))),
        f=estimate([(hit, (made + due) / 2) for hit, made, due in zip(right, judged, wanted, strict=True)]),
        coverage=estimate([(bool(found), 1) for found in verdicts.values()]),
        placed=estimate([(bool(hit), 1) for hit in right]),
        precision_at=_precision_at(predictions, gold, len(verbs), steps),
        senses=_senses(predictions, gold, verbs),
    )


def mistakes(
    method: str, predictions: Sequence[Prediction], gold: Gold, verbs: Set[str], steps: int
) -> Iterator[Mistake]:
    """The wrong pairs, the most confident first, and then the direct hypernyms that were missed."""
    accepted = {each.pair: each for each in best_of_pairs(each for each in predictions if each.accepted)}
    for pair, each in accepted.items():
        if gold.verdict(pair, steps) is False:
            yield Mistake(method, _kind(pair, gold), *pair, each.score, each.source, each.definition)
    proposed = {each.pair: each for each in best_of_pairs(predictions)}
    for pair in sorted(pair for pair, far in gold.links.items() if far == 1 and pair[0] in verbs):
        if pair not in proposed:
            yield Mistake(method, "missed", *pair)
        elif pair not in accepted:
            each = proposed[pair]
            yield Mistake(method, "under the threshold", *pair, each.score, each.source, each.definition)


@dataclass(frozen=True)
class SynsetScore:
    """Pairs of senses in one synset, against a gold standard's synonyms."""

    synsets: int
    """Those with more than one verb."""
    largest: int
    pairs: int
    judged: int
    """The pairs for which the gold gives synonyms of both members."""
    right: int
    precision: Estimate | None
    recall: Estimate | None


def score_synsets(synsets: Iterable[Set[SenseKey]], gold: Gold) -> SynsetScore:
    """Compare senses where the gold numbers them, and otherwise verbs."""
    wanted = gold.sense_synonyms or {((one, ""), (other, "")) for one, other in gold.synonyms}
    groups = [{(verb, number if gold.sense_synonyms else "") for verb, number in synset} for synset in synsets]
    present = {sense for group in groups for sense in group}
    due = {(min(pair), max(pair)) for pair in wanted if present.issuperset(pair) and pair[0][0] != pair[1][0]}
    known = {sense for pair in due for sense in pair}
    pairs = {pair for group in groups for pair in combinations(sorted(group), 2) if pair[0][0] != pair[1][0]}
    judged = {pair for pair in pairs if known.issuperset(pair)}
    sizes = [size for group in groups if (size := len({verb for verb, _ in group})) > 1]
    return SynsetScore(
        *(len(sizes), max(sizes, default=1), len(pairs), len(judged), len(pairs & due)),
        precision=_share_by_verb(judged, due),
        recall=_share_by_verb(due, pairs),
    )


def _share_by_verb(pairs: Set[tuple[SenseKey, SenseKey]], hits: Set[tuple[SenseKey, SenseKey]]) -> Estimate | None:
    by_verb = defaultdict(list)
    for pair in sorted(pairs):
        by_verb[pair[0][0]].append(pair in hits)
    return estimate([(sum(found), len(found)) for found in by_verb.values()])


def _rank(prediction: Prediction) -> tuple[float, VerbPair]:
    return -(prediction.score or 0), prediction.pair


def _kind(pair: VerbPair, gold: Gold) -> str:
    if pair in gold.links:
        return "distant ancestor"
    return "synonym" if pair in gold.synonyms else "reversed" if pair[::-1] in gold.links else "wrong"


def _precision_at(predictions: Sequence[Prediction], gold: Gold, verbs: int, steps: int) -> float | None:
    placed, right, judged = set(), 0, 0
    for each in best_of_pairs(predictions):
        verdict = gold.verdict(each.pair, steps)
        judged += verdict is not None
        if verdict:
            right += 1
            placed.add(each.hyponym)
            if len(placed) >= PLACED * verbs:
                return right / judged
    return None


def _senses(predictions: Sequence[Prediction], gold: Gold, verbs: Set[str]) -> Estimate | None:
    best: dict[SenseKey, SenseKey] = {}
    for each in sorted(predictions, key=_rank) if gold.sense_links else ():
        best.setdefault((each.hyponym, each.number), (each.hypernym, each.hypernym_number))
    by_verb: Mapping[str, list[bool]] = defaultdict(list)
    for sense in sorted({low for low, _ in gold.sense_links if low[0] in verbs}):
        by_verb[sense[0]].append((sense, best.get(sense)) in gold.sense_links)
    return estimate([(sum(found), len(found)) for found in by_verb.values()])
