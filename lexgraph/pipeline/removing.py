"""Dropping a source of either kind."""

from ..errors import NotFoundError
from ..graph.connection import Graph
from ..graph.sources import read_sources
from .building import remove_dictionary


def remove(graph: Graph, source: str) -> None:
    """Drop a dictionary or a valency lexicon. The rest is then as if it had never been built."""
    with graph.writing(create=False):
        sources = read_sources(graph)
        if source not in sources:
            raise NotFoundError(f"There is no source {source!r}. The graph has: {', '.join(sources) or 'none'}.")
        remove_dictionary(graph, sources[source])
