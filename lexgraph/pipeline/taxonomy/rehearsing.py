"""A made-up build that is rolled back, for a server that would otherwise idle while a dictionary is analysed.

A Neo4j that has just started spends seconds on planning its first queries and on compiling the code that runs them.
"""

import secrets
from threading import Thread

from ...graph.connection import Graph
from ...graph.decisions import read_decisions
from ...graph.definitions import read_definitions
from ...graph.sources import Source, put_sources, read_sources
from ...model import Analysis, Candidate, Method, Relation, Sense, identify
from .planning import plan
from .standing import Standing
from .writing import carry_out

_ENOUGH = 1010
"""Neo4j keeps a plan for each power of ten of rows, and a large build's batches have over a thousand."""


def rehearse(graph: Graph, definitions: int = _ENOUGH) -> Thread:
    """Let the server get ready for a build of so many definitions."""
    return graph.rehearse(lambda own: build_made_up(own, min(definitions, _ENOUGH)))


def build_made_up(graph: Graph, size: int) -> None:
    """Ask and write all that a build of so many definitions does."""
    # In a language of its own it shares no node, and so no lock, with any other work.
    lang = secrets.token_hex(4)
    definitions = identify((Sense(f"v{number}", "1", "a definition") for number in range(size)), lang, lang)
    pairs = [(low, definitions[number // 4]) for number, low in enumerate(definitions[1:])]
    candidates = [
        Candidate(low.id, high.sense.lemma, "ranker", 0.5, True, 0.5, high.id, reasons=("head",)) for low, high in pairs
    ]
    candidates += [Candidate(low.id, f"a {low.id}", "ranker", 0.3, True, phrase="a phrase") for low, _ in pairs[::8]]
    synonyms = [Relation(high.id, "synonym", low.sense.lemma) for low, high in pairs[::4]]
    analysis = Analysis(tuple(candidates), tuple(synonyms), {each.id: each.id for each in definitions})
    read_sources(graph)
    read_decisions(graph)
    standing, stored = Standing.of([]), read_definitions(graph, lang)
    changes = plan(graph, lang, definitions, {lang: Method()}, analysis, stored, standing)
    sources = [Source(lang, "dictionary", lang, False, Method())]
    put_sources(graph, sources)
    carry_out(graph, changes, sources, standing)
