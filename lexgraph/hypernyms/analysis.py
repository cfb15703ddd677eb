"""From the definitions of one language to their hypernyms, synonyms and synsets."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from types import MappingProxyType

import numpy as np
from threadpoolctl import threadpool_limits

from ..memory import uncollected
from ..model import Analysis, Candidate, Definition, Method
from ..words import fold
from . import references, synsets
from .methods import RANKER_THRESHOLD, threshold_of
from .ranker import relations
from .ranker.arrays import Array, integers
from .ranker.network import Weights, shipped
from .ranker.ranking import Ranking, Reading
from .ranker.verdicts import Verdicts


@contextmanager
def _on_one_core() -> Iterator[None]:
    """The matrices are small. More threads would only spin, on a core that Neo4j can use."""
    with threadpool_limits(1):
        yield


@uncollected()
@_on_one_core()
def analyse(
    definitions: Sequence[Definition],
    methods: Mapping[str, Method],
    known: Mapping[str, Sequence[Candidate]] = MappingProxyType({}),
) -> Analysis:
    """Find the candidates of all definitions of one language, each by the method of its source.

    For the sources in ``known`` the candidates are given, and only their senses are chosen anew.
    The result does not depend on the order of the input.
    """
    if not definitions:
        return Analysis((), (), {})
    lang, sources = definitions[0].lang, sorted({definition.source for definition in definitions})
    for source in sources:
        threshold_of(methods[source], lang)
    stated, given = references.resolve(definitions)
    reading = Reading(definitions, stated)
    lexicon = reading.lexicon

    found = [replace(one, sense=None) for source in sources for one in known.get(source, ())]
    found += _by_other_methods(lexicon.definitions, {name: methods[name] for name in sources if name not in known})
    candidates = list(_with_senses(reading, [*given, *found]))
    ranker = {source: methods[source] for source in sources if methods[source].name == "ranker" and source not in known}
    candidates += _by_ranker(reading, ranker)
    candidates.sort(key=lambda one: (lexicon.position[one.definition], one.method, -(one.score or 0), one.hypernym))

    links = [*stated, *relations.infer(reading, shipped(lang).senses, candidates)]
    del reading  # Its vectors are a third of the memory.
    glosses = {definition.id: gloss for definition, gloss in zip(lexicon.definitions, lexicon.glosses, strict=True)}
    return Analysis(tuple(candidates), tuple(links), synsets.group(lexicon.definitions, links, glosses))


def ranked(
    ranking: Ranking, weights: Weights, method: Method, wanted: Array, parsed: dict[str, Array] | None
) -> list[Candidate]:
    """The ranker's candidates for the wanted definitions."""
    vectors = None
    if method.vectors:
        from . import vector_files

        vectors = vector_files.load(method.vectors)
    threshold = RANKER_THRESHOLD[ranking.reading.lexicon.lang] if method.threshold is None else method.threshold
    return list(
        Verdicts(ranking, ranking.odds(weights, parsed), weights.by_sense).candidates(wanted, threshold, vectors)
    )


def _by_ranker(reading: Reading, methods: Mapping[str, Method]) -> Iterator[Candidate]:
    lexicon, usual = reading.lexicon, shipped(reading.lexicon.lang)
    for path in dict.fromkeys(method.weights for method in methods.values()):
        weights = Weights.load(path) if path else usual
        weights = replace(weights, parses=weights.parses or usual.parses)
        ranking = Ranking(reading, weights.senses)
        for method in dict.fromkeys(method for method in methods.values() if method.weights == path):
            parsed = None
            if method.udpipe:
                from .ranker import parses

                parsed = parses.describe(lexicon, reading.clues, method.udpipe)
            sources = {source for source in methods if methods[source] == method}
            wanted = np.array([definition.source in sources for definition in lexicon.definitions])
            yield from ranked(ranking, weights, method, wanted, parsed)


def _by_other_methods(definitions: Sequence[Definition], methods: Mapping[str, Method]) -> Iterator[Candidate]:
    for source, method in methods.items():
        if method.name != "ranker":
            from . import markers, published

            find = markers.find if method.name == "markers" else published.find
            yield from find([definition for definition in definitions if definition.source == source], method)


def _with_senses(reading: Reading, candidates: Sequence[Candidate]) -> Iterator[Candidate]:
    """Choose a sense for each candidate that has none, if some source defines its verb."""
    lexicon = reading.lexicon
    candidates = sorted(candidates, key=lambda one: (one.definition, one.method, one.hypernym))
    vague = [one for one in candidates if one.sense is None and fold(one.hypernym) in lexicon.headwords]
    yield from (one for one in candidates if one.sense is not None or fold(one.hypernym) not in lexicon.headwords)
    definitions = integers(lexicon.position[one.definition] for one in vague)
    verbs = integers(lexicon.verbs[fold(one.hypernym)] for one in vague)
    senses, _ = reading.senses.weigh(definitions, verbs, shipped(lexicon.lang).senses).best(len(vague))
    for candidate, sense in zip(vague, senses.tolist(), strict=True):
        yield replace(candidate, sense=lexicon.definitions[sense].id)
