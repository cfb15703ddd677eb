"""The evidence that two senses are one meaning."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations

from ..languages.base import Language
from ..languages.gloss import Gloss
from ..model import Definition, Relation
from ..words import verb_id

Pair = tuple[int, int]
"""Two places in the list of definitions."""

ALIGNED = 0.3
"""The least overlap of one verb's senses in two dictionaries; half as much where each has only that sense."""

SYNONYMOUS = 0.7
"""The least strength of a pair of synonyms: their overlap, plus each of the following that holds."""

_STATED, _STATED_VAGUELY, _LISTED, _HEADS_MUTUALLY, _SHARED_CLAUSE = 0.7, 0.35, 0.2, 0.05, 0.15

_MOST_SENSES = 150  # Of one verb that are compared, which keeps the work linear.
_MOST_SHARERS = 12  # A wording that more verbs of one dictionary share is a formula.
_EMPTY_NOUNS = frozenset({"действие", "значение", "act", "action", "thing"})


def wording(text: str) -> str:
    """A definition without what only its typesetting decides."""
    return text.lower().replace("ё", "е").strip(" .")


class Evidence:
    """Proposes pairs of senses, each kind in the order in which it should be tried."""

    def __init__(self, definitions: Sequence[Definition], glosses: Sequence[Gloss], language: Language) -> None:
        self._definitions, self._glosses, self._language = definitions, glosses, language
        self._senses: defaultdict[str, list[int]] = defaultdict(list)
        for place, definition in enumerate(definitions):
            if len(senses := self._senses[definition.verb]) < _MOST_SENSES:
                senses.append(place)
        self._places = {definition.id: place for place, definition in enumerate(definitions)}
        self._counts = Counter(word for gloss in glosses for word in gloss.content)
        self._vectors: dict[tuple[int, bool], dict[str, float]] = {}

    def shared_definitions(self) -> Iterator[Pair]:
        """Senses that are defined in the same words, unless those could define many things."""
        return self._sharing([(wording(each.sense.text),) for each in self._definitions])

    def same_as(self, relations: Sequence[Relation]) -> Iterator[Pair]:
        """A sense and the one that it is "the same as": with no number the likest, with no text either the first."""
        for relation in relations:
            if relation.kind == "same_as":
                place = self._places[relation.definition]
                if targets := self._targets(relation):
                    best = max(targets, key=partial(self._support, place))
                    if relation.senses or not self._glosses[place].content or self._support(place, best):
                        yield place, best

    def aligned(self) -> Iterator[Pair]:
        """One verb's senses in two dictionaries, paired off from the best match down."""
        found = []
        for senses in self._senses.values():
            entries = defaultdict(list)
            for place in senses:
                entries[self._definitions[place].source].append(place)
            for left, right in combinations(entries.values(), 2):
                least = ALIGNED / 2 if len(left) == len(right) == 1 else ALIGNED
                ranked = sorted((-self._overlap(one, other, False), one, other) for one in left for other in right)
                seen: set[int] = set()
                for overlap, one, other in ranked:
                    # Senses that match equally well, as repeated texts do, pair off in their order.
                    if -overlap >= least and one not in seen and other not in seen:
                        found.append((overlap, one, other))
                        seen.update((one, other))
        return ((one, other) for _, one, other in sorted(found))

    def synonyms(self, relations: Sequence[Relation]) -> list[Pair]:
        """Senses that define or list each other, or share a clause, and are alike enough besides. The best first."""
        named = self._named(relations)
        bonus: defaultdict[Pair, float] = defaultdict(float)
        for (place, verb), (weight, targets) in named.items():
            own = self._definitions[place].verb
            mutual = [other for other in targets if (other, own) in named and place in named[other, own][1]]
            if verb != own and (options := mutual or (targets if weight >= _LISTED else [])):
                other = max(options, key=partial(self._overlap, place)) if options[1:] else options[0]
                bonus[min(place, other), max(place, other)] += weight
        texts = (wording(each.sense.text) for each in self._definitions)
        for pair in set(self._sharing([[part for part in text.split("; ") if " " in part] for text in texts])):
            bonus[pair] += _SHARED_CLAUSE
        ranked = sorted((-weight - self._overlap(*pair), pair) for pair, weight in bonus.items())
        return [pair for strength, pair in ranked if -strength >= SYNONYMOUS]

    def _named(self, relations: Sequence[Relation]) -> dict[tuple[int, str], tuple[float, Sequence[int]]]:
        """For each sense and each verb that it names: how much that counts, and the senses that may be meant."""
        named: dict[tuple[int, str], tuple[float, Sequence[int]]] = {}
        for place, gloss in enumerate(self._glosses):
            for mention in gloss.mentions:
                verb = f"{self._language.code}:{mention.lemma}"
                counts = mention.role == "head" and not mention.negated and verb in self._senses
                if counts and (mention.bare or (place, verb) not in named):
                    named[place, verb] = _LISTED if mention.bare else _HEADS_MUTUALLY, self._senses[verb]
        for relation in relations:
            if relation.kind == "synonym":
                weight = _LISTED if not relation.stated else _STATED if relation.senses else _STATED_VAGUELY
                key = self._places[relation.definition], verb_id(self._language.code, relation.lemma)
                if weight > named.get(key, (0, ()))[0]:
                    named[key] = weight, self._targets(relation)
        return named

    def _targets(self, relation: Relation) -> list[int]:
        if relation.stated and relation.senses:
            return [self._places[sense] for sense in relation.senses]
        source = self._definitions[self._places[relation.definition]].source
        senses = self._senses.get(verb_id(self._language.code, relation.lemma), [])
        return [place for place in senses if self._definitions[place].source == source] or senses

    def _sharing(self, wordings: Sequence[Sequence[str]]) -> Iterator[Pair]:
        sharers = defaultdict(list)
        for place, texts in enumerate(wordings):
            for text in texts:
                sharers[text].append(place)
        for places in sharers.values():
            if len(places) > 1 and self._is_specific(places):
                yield from combinations(places, 2)

    def _is_specific(self, places: Sequence[int]) -> bool:
        """Whether a shared wording pins a meaning down. One that serves two senses of one verb does not."""
        entries = [(self._definitions[place].source, self._definitions[place].verb) for place in places]
        gloss = min((self._glosses[place] for place in places), key=lambda gloss: len(gloss.content))
        heads = [mention for mention in gloss.mentions if mention.role == "head"]
        twins = {mention.lemma for mention in heads if mention.twin}
        words = set(gloss.content) - twins
        return (
            bool(heads)
            and len(words) > 1
            and bool(words - self._language.light - _EMPTY_NOUNS)
            and len(set(entries)) == len(entries)
            and max(Counter(source for source, _ in entries).values()) <= _MOST_SHARERS
        )

    def _support(self, place: int, other: int) -> float:
        """The overlap, if it rests on more than the other's headword, which all its senses would share."""
        shared = self._vector(place, True).keys() & self._vector(other, True).keys()
        return self._overlap(place, other) if shared - {_lemma(self._definitions[other])} else 0

    def _overlap(self, place: int, other: int, with_headwords: bool = True) -> float:
        """The cosine of two definitions' words, each weighted by how rare it is."""
        left, right = self._vector(place, with_headwords), self._vector(other, with_headwords)
        return round(sum(weight * right[word] for word, weight in left.items() if word in right), 9)

    def _vector(self, place: int, with_headword: bool) -> Mapping[str, float]:
        if (place, with_headword) not in self._vectors:
            definition, words = self._definitions[place], self._glosses[place].content
            if with_headword:
                words = [*words, _lemma(definition)]
            elif to := definition.sense.redirect:
                words = [*words, f"{to.kind} {verb_id(definition.lang, to.lemma)}"]
            total = len(self._definitions)
            weights = {word: math.log(1 + total / (self._counts[word] + 1)) for word in words}
            length = math.hypot(*weights.values())
            self._vectors[place, with_headword] = {word: weight / length for word, weight in weights.items()}
        return self._vectors[place, with_headword]


def _lemma(definition: Definition) -> str:
    return definition.verb.partition(":")[2]
