"""The part of one language's taxonomy that an export's options select."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...exporters.settings import Selection
from ...graph.connection import Graph
from ...hypernyms.pruning import prune, reachable
from ...words import number_order, verb_id

PLACEHOLDER = "placeholder:"
"""Followed by a Verb's id, the id of the synset that stands for that verb in an unknown sense."""


class StoredSense(NamedTuple):
    """A row of ``export_senses``."""

    id: str
    lemma: str
    source: str
    number: str
    text: str
    gloss: str | None
    labels: list[str]
    examples: list[str] | None
    aspect: str | None
    synset: str


class Evidence(NamedTuple):
    """What stands behind an edge of the taxonomy."""

    reviewed: bool
    score: float | None
    sources: tuple[str, ...]


@dataclass(frozen=True)
class Subset:
    lang: str
    stored: dict[str, StoredSense]
    """All senses of the language, by id."""
    senses: list[StoredSense]
    """Those selected, by verb, source and number."""
    edges: dict[tuple[str, str], Evidence]
    """By the ids of a hyponym's synset and its hypernym's."""
    placeholders: dict[str, str]
    """The lemma of each placeholder that the edges name."""


def read_subset(graph: Graph, lang: str, selection: Selection, roots: Collection[str] | None) -> Subset:
    """The senses and edges to export. ``roots`` are the ids of synsets to keep with their descendants."""
    # A filter may take away the path that implied a link, or the cycle that it closed, so pruning is then done anew.
    pruned = ["implied", "cycle"] if selection.filters_links else []
    reads: list[Callable[[], Any]] = [
        lambda: read_senses(graph, lang),
        lambda: graph.read("export_links", lang=lang, pruned=pruned)[0]["links"],
    ]
    stored, links = graph.side_by_side(reads, "Reading")
    senses = [sense for sense in stored.values() if not selection.sources or sense.source in selection.sources]
    edges, placeholders = _edges(links, lang, selection, stored, {sense.synset for sense in senses})
    if roots is not None:
        below = _descendants(roots, edges)
        senses = [sense for sense in senses if sense.synset in below]
        edges = {edge: evidence for edge, evidence in edges.items() if edge[1] in below}
    senses.sort(key=lambda sense: (verb_id(lang, sense.lemma), sense.source, number_order(sense.number), sense.id))
    return Subset(lang, stored, senses, edges, {high: placeholders[high] for _, high in edges if high in placeholders})


def read_senses(graph: Graph, lang: str) -> dict[str, StoredSense]:
    """All senses of a language, by id."""
    return {row[0]: StoredSense._make(row) for row in graph.read("export_senses", lang=lang)[0]["senses"]}


def _edges(
    links: Iterable[list[Any]],
    lang: str,
    selection: Selection,
    stored: Mapping[str, StoredSense],
    synsets: Collection[str],
) -> tuple[dict[tuple[str, str], Evidence], dict[str, str]]:
    filtered = selection.filters_links
    edges: dict[tuple[str, str], Evidence] = {}
    placeholders: dict[str, str] = {}
    for definition, lemma, sense, score, reviewed in links:
        low = stored[definition]
        if filtered and not selection.admits(low.source, score, reviewed):
            continue
        high = stored[sense].synset if sense else None
        if high is None or high not in synsets:
            high = PLACEHOLDER + verb_id(lang, lemma)
            placeholders[high] = lemma
        evidence = Evidence(reviewed, score, (low.source,))
        if other := edges.get((low.synset, high)):
            scores = [value for value in (score, other.score) if value is not None]
            sources = tuple(sorted({low.source, *other.sources}))
            evidence = Evidence(reviewed or other.reviewed, max(scores, default=None), sources)
        edges[low.synset, high] = evidence
    if filtered:
        for edge in prune({edge: (found.reviewed, found.score or 0.0) for edge, found in edges.items()}):
            del edges[edge]
    return edges, placeholders


def _descendants(roots: Collection[str], edges: Collection[tuple[str, str]]) -> set[str]:
    children = defaultdict(set)
    for low, high in edges:
        children[high].add(low)
    return {*roots, *reachable(children, set(roots))}
