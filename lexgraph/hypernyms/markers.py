"""Lexical markers (Antropova and Ogorodnikova, 2019): a verb is a hypernym if a listed word comes with it."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from .. import languages
from ..languages.base import Language
from ..languages.gloss import Mention, read
from ..model import Candidate, Definition, Method
from ..words import fold, verb_id
from .marker_lists import WORD, load
from .published import filtered

_CLAUSE = re.compile(r"(?:\([^()]*\)|[^;])+")
_LEAST_USES = 2


class _Word(NamedTuple):
    key: str
    """What its forms share."""
    spelling: str
    kind: str


@dataclass(frozen=True)
class Marker:
    """A proposed marker, and how many definitions have it beside their head."""

    marker: str
    in_group: int
    elsewhere: int
    score: float
    """Dunning's log-likelihood ratio."""


def find(definitions: Sequence[Definition], method: Method) -> list[Candidate]:
    """The candidates that come with a marker, in definitions of one language."""
    if not definitions:
        return []
    lang = definitions[0].lang
    language = languages.load(lang)
    lists = [(each, [_key(_words(marker, language)) for marker in each.markers]) for each in load(method.markers, lang)]
    headwords = {fold(definition.sense.lemma) for definition in definitions}
    found: dict[tuple[str, str], Candidate] = {}
    for definition in definitions:
        wanted = [key for each, keys in lists if each.covers(definition.sense.group) for key in keys]
        for verb, words in _company(definition.sense.text, language, headwords):
            if verb_id(lang, verb.lemma) != definition.verb and any(map(_key(words).__contains__, wanted)):
                link = definition.id, verb.lemma
                candidate = Candidate(*link, "markers", None, True, start=verb.start, end=verb.end, reasons=("marker",))
                found.setdefault(link, candidate)
    return filtered(list(found.values()), definitions, method)


def propose(definitions: Sequence[Definition], group: Container[str]) -> list[Marker]:
    """The adverbs, nouns and prepositional phrases that set a group of definitions (by id) apart, the best first."""
    language = languages.load(definitions[0].lang)
    headwords = {fold(definition.sense.lemma) for definition in definitions}
    counts: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for definition in definitions:
        company = _company(definition.sense.text, language, headwords)
        phrases = {_key(phrase): phrase for _, words in company for phrase in _phrases(words)}
        counts[definition.id in group].update(phrases.keys())
        for key, phrase in phrases.items() if definition.id in group else ():
            spellings[key][" ".join(word.spelling for word in phrase)] += 1
    share = sum(definition.id in group for definition in definitions) / len(definitions)
    found = []
    for key, inside in counts[True].items():
        outside = counts[False][key]
        if inside >= _LEAST_USES and (observed := inside / (inside + outside)) > share:
            ratio = inside * math.log(observed / share) + (outside and outside * math.log((1 - observed) / (1 - share)))
            found.append(Marker(spellings[key].most_common(1)[0][0], inside, outside, round(2 * ratio, 1)))
    return sorted(found, key=lambda marker: (-marker.score, marker.marker))


def _phrases(words: Sequence[_Word]) -> Iterator[Sequence[_Word]]:
    for index, word in enumerate(words):
        governed = index > 0 and words[index - 1].kind == "preposition"
        if word.kind in ("adverb", "noun"):
            yield words[index - (governed and word.kind == "noun") : index + 1]


def _company(text: str, language: Language, headwords: Container[str]) -> Iterator[tuple[Mention, list[_Word]]]:
    """Each verb that heads a clause, with the words around it. Coordinated verbs share their words."""
    heads = [verb for verb in read(text, language, headwords).mentions if verb.role == "head" and not verb.bare]
    for clause in _CLAUSE.finditer(text) if heads else ():
        runs: list[list[Mention]] = []
        for verb in heads:
            if clause.start() <= verb.start < clause.end():
                if not runs or not (verb.place or verb.twin):
                    runs.append([])
                runs[-1].append(verb)
        edges = [clause.start(), *(_border(text, left[-1], right[0]) for left, right in pairwise(runs)), clause.end()]
        for run, (start, end) in zip(runs, pairwise(edges), strict=False):
            words = _words(f"{text[start : run[0].start]} {text[run[-1].end : end]}", language)
            yield from ((verb, words) for verb in run)


def _border(text: str, left: Mention, right: Mention) -> int:
    """What stands between two verbs belongs to the first, up to the last comma."""
    comma = text.rfind(",", left.end, right.start)
    return right.start if comma < 0 else comma


def _words(text: str, language: Language) -> list[_Word]:
    # A word is tagged out of context, so that a marker has one key everywhere, and second, where no verb is expected.
    tagged = ((word, language.tag([word, word], ())[1]) for word in WORD.findall(fold(text)))
    return [_Word(tag.lemma or word, word, tag.kind) for word, tag in tagged]


def _key(words: Iterable[_Word]) -> str:
    return f" {' '.join(word.key for word in words)} "
