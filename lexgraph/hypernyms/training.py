"""Fitting the ranker's weights to a gold standard."""

import random
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..errors import InputError
from ..model import Candidate, Definition, Method
from . import references
from .analysis import ranked
from .ranker import fitting, parses
from .ranker.arrays import Array, integers
from .ranker.fitting import Examples
from .ranker.network import Network, Weights, shipped
from .ranker.ranking import Ranking, Reading

LEAST_EXAMPLES = 5
LEAST_SENSE_LINKS = 300

_EXCERPTS = {8: 60, 40: 16, 200: 6, 800: 2}
"""So many verbs, so many times over, are drawn as dictionaries of their own: the weights must suit small ones too."""


@dataclass(frozen=True)
class Gold:
    """What is known to be right. Verbs and definitions are given by their ids."""

    hypernyms: Mapping[str, Set[str]] = field(default_factory=dict)
    """All direct hypernyms of some verbs."""
    judged: Set[str] | None = None
    """If given, a hypernym outside these verbs is neither right nor wrong."""
    labelled: Mapping[tuple[str, str], bool] = field(default_factory=dict)
    """Single pairs of hyponym and hypernym."""
    senses: Mapping[str, Set[str]] = field(default_factory=dict)
    """All direct hypernyms of some definitions."""
    ancestors: Mapping[str, Set[str]] = field(default_factory=dict)
    synonyms: Mapping[str, Set[str]] = field(default_factory=dict)
    """``ancestors`` and ``synonyms`` are optional. They teach the ranker how a wrong pair is wrong."""


class Trial:
    """Some definitions of one language, read once, to fit and try weights on."""

    def __init__(self, definitions: Sequence[Definition], method: Method) -> None:
        self.method, self.reading = method, _read(definitions)
        self._rankings: list[Ranking] = []

    def fit(self, gold: Gold) -> Weights:
        """New weights. The choice of senses keeps its shipped weights unless the gold links enough senses."""
        enough = len(gold.senses) >= LEAST_SENSE_LINKS
        senses = fit_senses(self.sense_examples(gold)) if enough else shipped(self.reading.lexicon.lang).senses
        links = fit_links(self.link_examples(gold, senses))
        parses = self.fit_parses(gold, Weights(links, senses)) if self._parsed else None
        return Weights(links, senses, parses, by_sense=enough)

    def predict(self, weights: Weights) -> list[Candidate]:
        """The candidates of all definitions under these weights."""
        everything = np.ones(self.reading.lexicon.size, bool)
        return ranked(self._ranked(weights.senses)[0], weights, self.method, everything, self._parsed)

    def sense_examples(self, gold: Gold) -> Examples:
        """For each link of the gold, the senses of its hypernym."""
        lexicon, senses = self.reading.lexicon, self.reading.senses
        links = {(lexicon.position[low], lexicon.position[high]) for low in gold.senses for high in gold.senses[low]}
        questions = sorted({(low, int(lexicon.verb[high])) for low, high in links})
        definitions, verbs = integers(low for low, _ in questions), integers(verb for _, verb in questions)
        question, sense, columns = senses.describe(definitions, verbs, lexicon.source[definitions])
        asker = definitions[question]
        right = np.array([pair in links for pair in zip(asker.tolist(), sense.tolist(), strict=True)])
        # A row of synonyms is one piece of evidence, and the verbs that definitions name matter most.
        weights = (1 + 2 * columns["named"]) / senses.rows.size[asker] / np.sqrt(np.bincount(definitions)[asker])
        open_question = columns["senses"] > 0
        return Examples(
            {k: v[open_question] for k, v in columns.items()}, right[open_question, None], weights[open_question]
        )

    def link_examples(self, gold: Gold, senses: Network) -> Examples:
        """The proposals for the whole dictionary and for its excerpts."""
        meant = self._meant(gold)
        whole, *excerpts = self._ranked(senses)
        parts = [_labelled(excerpt, gold, meant, True) for excerpt in excerpts]
        return joined([_checked(_labelled(whole, gold, meant, False)), *parts])

    def fit_parses(self, gold: Gold, weights: Weights) -> Network:
        """The correction that the method's parser makes to these weights."""
        ranking, parsed = self._ranked(weights.senses)[0], self._parsed or {}
        examples, clue = _labelled(ranking, gold, self._meant(gold), False), ranking.proposals.named
        rows = np.flatnonzero((clue >= 0) & (examples.weights > 0))
        table = np.array([parsed[name][clue[rows]] for name in parses.FEATURES]).T
        labels, odds = examples.labels[rows, :1], ranking.odds(weights)[rows]
        return fitting.descend(
            parses.FEATURES, table, labels, np.ones(len(rows)), units=8, steps=600, decay=1, offsets=odds
        )

    def _meant(self, gold: Gold) -> dict[str, set[str]]:
        """The verbs of the senses that the gold links each definition to."""
        lexicon = self.reading.lexicon
        return {low: {lexicon.definitions[lexicon.position[x]].verb for x in high} for low, high in gold.senses.items()}

    @cached_property
    def _parsed(self) -> dict[str, Array] | None:
        model = self.method.udpipe
        return parses.describe(self.reading.lexicon, self.reading.clues, model) if model else None

    def _ranked(self, senses: Network) -> list[Ranking]:
        if not self._rankings or self._rankings[0].sense_network is not senses:
            self._rankings = [Ranking(reading, senses) for reading in (self.reading, *self._excerpts)]
        return self._rankings

    @cached_property
    def _excerpts(self) -> list[Reading]:
        return [_read(definitions) for definitions in _draw(self.reading)]


def fit_senses(examples: Examples) -> Network:
    """Fit the choice of senses."""
    return fitting.fit(_checked(examples), leaves=127, units=128)


def fit_links(examples: Examples) -> Network:
    """Fit the scores of links."""
    return fitting.fit(examples, leaves=16, units=96)


def joined(parts: Sequence[Examples]) -> Examples:
    """Several sets of examples as one."""
    columns = {name: np.concatenate([part.columns[name] for part in parts]) for name in parts[0].columns}
    labels, weights = np.concatenate([part.labels for part in parts]), np.concatenate([part.weights for part in parts])
    return Examples(columns, labels, weights)


def _checked(examples: Examples) -> Examples:
    labels = examples.labels[examples.weights > 0, 0]
    right, wrong = int(labels.sum()), int((~labels).sum())
    if min(right, wrong) < LEAST_EXAMPLES:
        raise InputError(
            f"The gold standard calls {right} of the candidates right and {wrong} wrong. "
            f"Fitting needs at least {LEAST_EXAMPLES} of each: label more pairs of these dictionaries."
        )
    return examples


def _read(definitions: Sequence[Definition]) -> Reading:
    return Reading(definitions, references.resolve(definitions)[0])


def _draw(reading: Reading) -> Iterator[list[Definition]]:
    """Random small dictionaries. Every other one also defines the genus verbs, as a textbook's sample would."""
    lexicon, clues, chance = reading.lexicon, reading.clues, random.Random(0)
    first = clues.wording["first"] > 0
    for size, times in _EXCERPTS.items():
        for time in range(times if 4 * size <= len(lexicon.headwords) else 0):
            chosen = np.isin(lexicon.verb, chance.sample(range(len(lexicon.headwords)), size))
            if time % 2:
                chosen |= np.isin(lexicon.verb, clues.verb[first & chosen[clues.definition]]) & (lexicon.sense_rank < 3)
            yield [lexicon.definitions[index] for index in np.flatnonzero(chosen).tolist()]


def _labelled(ranking: Ranking, gold: Gold, meant: Mapping[str, Set[str]], is_excerpt: bool) -> Examples:
    """Label each proposal: right, a synonym, a higher ancestor, or unrelated.

    An excerpt lacks most levels of the taxonomy, so there any ancestor that a definition names counts as right.
    """
    lexicon, proposals = ranking.reading.lexicon, ranking.proposals
    labels, weights = np.zeros((len(proposals.verb), 4), bool), np.zeros(len(proposals.verb))
    columns = proposals.definition.tolist(), proposals.verb.tolist(), (proposals.route == 0).tolist()
    for row, (index, verb, is_named) in enumerate(zip(*columns, strict=True)):
        definition, high = lexicon.definitions[index], f"{lexicon.lang}:{lexicon.lemmas[verb]}"
        low = definition.verb
        if (low, high) in gold.labelled:
            right = gold.labelled[low, high]
        elif gold.judged is not None and high not in gold.judged:
            continue
        elif definition.id in meant:
            right = high in meant[definition.id]
        elif low in gold.hypernyms and not meant:
            right = high in gold.hypernyms[low]
        else:
            continue
        synonym, above = high in gold.synonyms.get(low, ()), high in gold.ancestors.get(low, ())
        labels[row] = (
            right or (above and is_excerpt and is_named),
            synonym,
            above and not right,
            not (right or synonym or above),
        )
        weights[row] = 0.5 if is_excerpt else 1
    return Examples(ranking.columns, labels, weights)
