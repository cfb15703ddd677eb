"""Dropping a source of either kind."""

from ..errors import NotFoundError
from ..graph.connection import Graph
from ..graph.sources import read_sources
from .classes.storing import remove_lexicon
from .taxonomy.building import remove_dictionary


def remove(graph: Graph, source: str) -> None:
    """Drop a dictionary, a valency lexicon or a classification. The rest is then as if it had never been built."""
    with graph.writing(create=False):
        sources = read_sources(graph)
        if source in sources and sources[source].kind == "dictionary":
            remove_dictionary(graph, sources[source])
        elif not remove_lexicon(graph, source):
            raise NotFoundError(f"There is no source {source!r}. The graph has: {', '.join(sources) or 'none'}.")
