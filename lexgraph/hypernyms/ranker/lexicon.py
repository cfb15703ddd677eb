"""All definitions of one language, read and numbered, so that the later steps can work on arrays."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

import numpy as np

from ... import languages
from ...languages.gloss import Gloss, read
from ...model import Definition, Relation
from ...progress import track
from ...words import fold
from .arrays import Array, integers

MOST_SENSES = 64
"""Of a verb's senses in one source, only so many compete to be a hypernym."""


class Lexicon:
    """Definitions are numbered in their sort order, and verbs as they are met, headwords first.

    A *family* is a verb with its aspect partners. It has the number of its imperfective.
    """

    def __init__(self, definitions: Iterable[Definition], stated: Iterable[Relation]) -> None:
        self.definitions = sorted(definitions, key=Definition.order)
        self.size = len(self.definitions)
        self.lang = self.definitions[0].lang
        self.language = languages.load(self.lang)
        self.position = {definition.id: index for index, definition in enumerate(self.definitions)}
        self.stated = list(stated)

        self.verbs: dict[str, int] = {}
        self.verb = integers(self._add(definition.verb.partition(":")[2]) for definition in self.definitions)
        self.headwords = frozenset(self.verbs)
        texts: dict[str, int] = {}
        self.text = integers(texts.setdefault(definition.sense.text, len(texts)) for definition in self.definitions)
        self.read = [read(text, self.language, self.headwords) for text in track(texts, "Reading definitions")]
        self.glosses: list[Gloss] = [self.read[text] for text in self.text.tolist()]
        self.is_defined = np.array([bool(definition.sense.text) for definition in self.definitions])
        names = {name: index for index, name in enumerate(sorted({one.source for one in self.definitions}))}
        self.sources = len(names)
        self.source = integers(names[definition.source] for definition in self.definitions)

        for gloss in self.read:
            for mention in gloss.mentions:
                self._add(mention.lemma)
                self._add(mention.plain or mention.lemma)
        for lemma in (*(fold(relation.lemma) for relation in self.stated), *self.language.change):
            self._add(lemma)
        partners = self._imperfectives()
        self.lemmas = list(self.verbs)
        self.family = integers(partners.get(verb, verb) for verb in range(len(self.lemmas)))
        self._index_entries()

    def _add(self, lemma: str) -> int:
        return self.verbs.setdefault(lemma, len(self.verbs))

    def _imperfectives(self) -> dict[int, int]:
        """The partner of each perfective: the one that the dictionaries name most, or else that a suffix gives."""
        votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        named = [(verb.lemma, verb.twin.lemma) for gloss in self.read for verb in gloss.mentions if verb.twin]
        for index, definition in enumerate(self.definitions):
            lemma = definition.verb.partition(":")[2]
            named += [(lemma, verb.lemma) for verb in self.glosses[index].mentions if verb.pointer == "aspect"]
        for relation in self.stated:
            if relation.kind in ("aspect", "partner"):
                lemma = self.definitions[self.position[relation.definition]].verb.partition(":")[2]
                named += [(lemma, fold(relation.lemma))] * 2
        aspect = self.language.aspect
        for pair in named:
            for one, other in (pair, pair[::-1]):
                if aspect(one) == "perfective" != aspect(other):
                    votes[one][other] += 2 if self.language.root(one) == self.language.root(other) else 1
        for lemma in list(self.verbs):
            for rank, other in enumerate(self.language.imperfectives(lemma)):
                if aspect(other) != "perfective":
                    votes[lemma][other] += (3 if other in self.verbs else 1) - rank
        return {self.verbs[lemma]: self._add(counts.most_common(1)[0][0]) for lemma, counts in votes.items()}

    def _index_entries(self) -> None:
        """Find each entry's senses. Those that only redirect count only where the entry has no other."""
        entry = self.verb * self.sources + self.source
        defined = np.bincount(entry, self.is_defined) > 0
        self.senses = np.flatnonzero(self.is_defined | ~defined[entry])
        self._entries, self._starts, self._sizes = np.unique(entry[self.senses], return_index=True, return_counts=True)
        self._defined = defined[self._entries]
        # A verb's fullest entry stands in for it in the sources that lack it.
        order = np.lexsort((-np.arange(len(self._entries)), self._sizes, self._defined))
        self._fullest = np.full(len(self.lemmas), -1)
        self._fullest[self._entries[order] // self.sources] = order
        self.sense_count = np.where(self._fullest < 0, 0, (self._sizes * self._defined)[self._fullest])
        self.sense_rank = np.arange(self.size) - np.searchsorted(entry, entry)
        self.entry_size = np.bincount(entry)[entry]

    def entry(self, sources: Array, verbs: Array) -> tuple[Array, Array, Array]:
        """Where in ``senses`` each verb's senses start, how many they are, and whether they are from that source."""
        keys = verbs * self.sources + sources
        own = np.minimum(np.searchsorted(self._entries, keys), len(self._entries) - 1)
        at_home = (self._entries[own] == keys) & self._defined[own]
        found = np.where(at_home, own, self._fullest[verbs])
        return self._starts[found], np.where(found < 0, 0, np.minimum(self._sizes[found], MOST_SENSES)), at_home

    def partner(self, definitions: Array, verbs: Array) -> Array:
        """The member of each verb's family to link to: one that is defined, if possible in the hyponym's aspect."""
        every = np.arange(len(self.lemmas))
        perfective, order = every.copy(), np.lexsort((-every, self.sense_count, self.family != every))
        perfective[self.family[order]] = order
        options = np.array([verbs, self.family[verbs], perfective[self.family[verbs]]])
        agrees = self.aspect[options] == self.aspect[self.verb[definitions]]
        at_home = np.array([self.entry(self.source[definitions], option)[2] for option in options])
        merit = (self.sense_count[options] > 0) * (2 + 2 * at_home + agrees)
        return np.asarray(options[merit.argmax(axis=0), np.arange(len(verbs))])

    def per_verb(self, measure: Callable[[str], float]) -> Array:
        """An array of some measure of each verb."""
        return np.array([measure(lemma) for lemma in self.lemmas])

    @cached_property
    def aspect(self) -> Array:
        """1 for a perfective verb, -1 for an imperfective, else 0."""
        return self.per_verb(lambda verb: {"perfective": 1, "imperfective": -1}.get(self.language.aspect(verb), 0))

    @cached_property
    def reflexive(self) -> Array:
        return self.per_verb(self.language.is_reflexive)

    @cached_property
    def factitive(self) -> Array:
        return self.per_verb(lambda verb: bool(self.language.factitive.fullmatch(verb)))

    @cached_property
    def base(self) -> Array:
        """The verb that each is derived from by a prefix or particle, or -1."""
        bases = self.language.bases
        return integers(next((self.verbs[x] for x in bases(lemma) if x in self.verbs), -1) for lemma in self.lemmas)

    @cached_property
    def counterpart(self) -> Array:
        """The reflexive of each plain verb and the plain verb of each reflexive, or -1."""
        return integers(self.verbs.get(self.language.counterpart(lemma), -1) for lemma in self.lemmas)
