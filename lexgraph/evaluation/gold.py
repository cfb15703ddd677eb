"""A gold standard: what is known to be right. Verbs are folded lemmas."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property

VerbPair = tuple[str, str]
"""A hyponym and its hypernym."""

SenseKey = tuple[str, str]
"""A verb and the number of one of its senses."""

MOST_STEPS = 3


@dataclass(frozen=True)
class Gold:
    """Right pairs and, where people labelled a method's output, wrong ones."""

    name: str
    links: Mapping[VerbPair, int]
    """For each right pair, how many steps apart its verbs are."""
    verbs: Set[str]
    """The hyponyms that it speaks of."""
    wrong: Set[VerbPair] | None = None
    """Set for labels: only labelled pairs can then be judged, and recall is relative to them."""
    vocabulary: Set[str] | None = None
    """Set for a wordnet: a hypernym that it lacks cannot be judged."""
    synonyms: Set[VerbPair] = frozenset()
    groups: Mapping[str, Set[str]] = field(default_factory=dict)
    """The verbs of each semantic group."""
    sense_links: Set[tuple[SenseKey, SenseKey]] = frozenset()
    sense_synonyms: Set[tuple[SenseKey, SenseKey]] = frozenset()
    """``sense_links`` and ``sense_synonyms`` use the numbers of the dictionary that is scored."""

    def verdict(self, pair: VerbPair, steps: int = 1) -> bool | None:
        """Whether a pair is right, or ``None`` if that cannot be told."""
        if pair in self.links:
            return self.links[pair] <= steps
        if self.wrong is not None:
            return False if pair in self.wrong else None
        return False if pair[0] in self.verbs and (self.vocabulary is None or pair[1] in self.vocabulary) else None

    @cached_property
    def ancestors(self) -> Mapping[str, Mapping[str, int]]:
        """For each verb, its right hypernyms and their distance."""
        above: defaultdict[str, dict[str, int]] = defaultdict(dict)
        for (low, high), steps in self.links.items():
            above[low][high] = steps
        return dict(above)

    def below(self, hypernyms: Set[str]) -> set[str]:
        """The verbs that have one of these among their ancestors."""
        return {low for low, high in self.links if high in hypernyms}


def of_labels(name: str, labels: Iterable[tuple[str, str, bool]], also: Iterable[str] = ()) -> Gold:
    """Labelled pairs. One that is right for any sense is right. ``also`` are verbs that no method found a pair for."""
    labelled = list(labels)
    links = {(low, high): 1 for low, high, right in labelled if right}
    wrong = {(low, high) for low, high, _ in labelled} - links.keys()
    return Gold(name, links, {low for low, _, _ in labelled} | set(also), wrong)


def distances(sense_links: Iterable[tuple[SenseKey, SenseKey]]) -> dict[VerbPair, int]:
    """The least number of steps between verbs. Paths follow senses, so one meaning never inherits another's ancestors.

    >>> distances([(("jog", "1"), ("run", "1")), (("run", "1"), ("go", "1")), (("run", "2"), ("manage", "1"))])
    {('jog', 'run'): 1, ('jog', 'go'): 2, ('run', 'go'): 1, ('run', 'manage'): 1}
    """
    above = defaultdict(set)
    for low, high in sense_links:
        above[low].add(high)
    found: dict[VerbPair, int] = {}
    for start in sorted(above):
        level = {start}
        for steps in range(1, MOST_STEPS + 1):
            level = {high for sense in level for high in above.get(sense, ())}
            for verb in sorted({verb for verb, _ in level} - {start[0]}):
                found[start[0], verb] = min(steps, found.get((start[0], verb), steps))
    return found
