"""Lexical markers, proposed from the taxonomy."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...errors import NotFoundError
from ...graph.connection import Graph
from ...graph.definitions import read_definitions
from ...hypernyms.marker_lists import as_toml
from ...hypernyms.markers import Marker, propose
from ..views.lookup import find, languages


@dataclass(frozen=True)
class MarkerProposal:
    """Markers for the semantic group under some verbs, the best first."""

    lang: str
    name: str
    senses: int
    markers: Sequence[Marker]

    def toml(self) -> str:
        """The proposal as a file for ``--markers``."""
        noted = [(each.marker, f"{each.in_group} in the group, {each.elsewhere} elsewhere") for each in self.markers]
        return as_toml(self.lang, self.name, noted)


def propose_markers(
    graph: Graph, verbs: Sequence[str], *, depth: int = 2, top: int = 30, lang: str | None = None
) -> MarkerProposal:
    """The words that set the definitions under some verbs (``VERB[:NUMBER][@SOURCE]``) apart from all others."""
    first = find(graph, verbs[0], languages(graph, lang))[0]
    roots = [found for verb in verbs for found in find(graph, verb, [first.lang])]
    level = {synset for root in roots for synset in root.meanings()}
    below: set[str] = set()
    for _ in range(depth):
        level = {row["synset"] for row in graph.read("synsets_below", synsets=sorted(level))}
        below |= level
    stored = sorted(read_definitions(graph, first.lang).values(), key=lambda each: each.definition.order())
    group = {each.definition.id for each in stored if each.synset in below}
    markers = propose([each.definition for each in stored], group)[:top] if group else []
    if not markers:
        raise NotFoundError(
            f"No word recurs in the {len(group)} definitions under {', '.join(verbs)}. "
            "Name a broader verb, or build more dictionaries."
        )
    return MarkerProposal(first.lang, first.lemma, len(group), markers)
