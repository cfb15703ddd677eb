"""Source nodes: which dictionaries and lexicons the graph holds, and whether their builds finished."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Literal

from ..errors import DatabaseError
from ..model import Method
from ..progress import log
from .connection import Graph
from .store import drop_nodes, put_nodes


@dataclass(frozen=True)
class Source:
    """A dictionary or valency lexicon, and how it was built."""

    name: str
    kind: Literal["dictionary", "valency"]
    lang: str
    finished: bool
    method: Method | None = None
    """The method with its options as they were given."""
    threshold: float | None = None
    """The threshold that was in force."""


def read_sources(graph: Graph) -> dict[str, Source]:
    """All sources, by name."""
    sources = {}
    for row in graph.read("sources"):
        method = Method(row["method"], **json.loads(row["options"] or "{}")) if row["method"] else None
        sources[row["name"]] = Source(row["name"], row["kind"], row["lang"], row["finished"], method, row["threshold"])
    return sources


def put_sources(graph: Graph, sources: Iterable[Source]) -> None:
    """Create or update Source nodes, in one transaction."""
    rows = []
    for source in sources:
        options = asdict(source.method) if source.method else {}
        name = options.pop("name", None)
        given = json.dumps({key: value for key, value in options.items() if value is not None}) if name else None
        rows.append(asdict(source) | {"id": f"source:{source.name}", "method": name, "options": given})
    put_nodes(graph, "Source", rows)


def drop_source(graph: Graph, name: str) -> None:
    """Drop the Source node alone."""
    drop_nodes(graph, [f"source:{name}"])


def _unfinished(sources: Iterable[Source]) -> str:
    names = ", ".join(repr(source.name) for source in sources if not source.finished)
    return names and f"The source {names} is unfinished: the command that was writing it is running or was interrupted."


def warn_unfinished(sources: Iterable[Source]) -> None:
    """For views: say which sources are unfinished."""
    if message := _unfinished(sources):
        log.warning("Warning: %s Results may be incomplete until it has been run to its end.", message)


def refuse_unfinished(sources: Iterable[Source]) -> None:
    """For exports and decisions: raise if a source is unfinished."""
    if message := _unfinished(sources):
        raise DatabaseError(f"{message} Run it again to finish the job, or `lexgraph remove` the source.")
