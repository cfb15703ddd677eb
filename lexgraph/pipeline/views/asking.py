"""Questions about the whole graph: search, counts and free queries."""

import json
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...errors import InputError, NotFoundError
from ...graph.connection import Graph
from ...graph.queries import named_queries
from ...graph.sources import read_sources, warn_unfinished
from ...words import fold
from ..classes.class_views import class_stats
from .lookup import languages, near_spellings


@dataclass(frozen=True)
class Match:
    """A sense that a search found. A verb that no source defines has only its lemma and language."""

    lemma: str
    number: str
    source: str
    lang: str
    definition: str


@dataclass(frozen=True)
class Table:
    """The result of a query. Nodes are dictionaries of their properties, and paths are lists."""

    columns: list[str]
    rows: list[dict[str, Any]]


def search(graph: Graph, text: str, *, lang: str | None = None, limit: int = 50) -> list[Match]:
    """Senses whose headword or definition contains the text, headwords first. Case, stress and ё do not matter."""
    if not fold(text):
        raise InputError("Give some text to search for.")
    langs = languages(graph, lang)
    matches = [Match(**row) for row in graph.read("search", text=fold(text), langs=langs, limit=limit)]
    if not matches:
        near = near_spellings(graph, text, langs)
        raise NotFoundError(f"Nothing contains {text!r}." + f" Did you mean: {', '.join(near)}?" * bool(near))
    return matches


def stats(graph: Graph) -> dict[str, Any]:
    """What the graph holds, and the health of its taxonomy."""
    sources = read_sources(graph).values()
    warn_unfinished(sources)
    [counts], [health] = graph.read("counts"), graph.read("health")
    sizes = dict(counts.pop("sizes"))
    described = [
        {"name": source.name, "kind": source.kind, "lang": source.lang, "finished": source.finished}
        | {"method": source.method and source.method.name, "threshold": source.threshold}
        | {"definitions": sizes.get(source.name, 0)}
        for source in sources
    ]
    return counts | health | class_stats(graph) | {"sources": described}


def query(graph: Graph, cypher: str, parameters: Mapping[str, Any] | None = None, *, write: bool = False) -> Table:
    """Run Cypher, or one of ``named_queries()`` by its name. It may change the graph only with ``write``."""
    parameters = dict(parameters or {})
    if re.fullmatch(r"[\w.-]+", cypher):
        named = {each.name: each for each in named_queries()}
        chosen = named.get(cypher.removesuffix(".cypher").replace("-", "_"))
        if not chosen:
            raise NotFoundError(f"There is no query named {cypher!r}. There are: {', '.join(named)}.")
        # A number, such as a limit, has a default. An example verb would silently answer another question.
        parameters = {
            name: value for name, value in chosen.examples.items() if isinstance(value, int | float)
        } | parameters
        if missing := [
            f"--param {name}={_typed(value)}" for name, value in chosen.examples.items() if name not in parameters
        ]:
            raise InputError(f"The query {chosen.name} needs parameters, for example: {' '.join(missing)}")
        cypher = chosen.text
    warn_unfinished(read_sources(graph).values())
    return Table(*graph.run(cypher, parameters, write=write))


def _typed(value: object) -> object:
    return shlex.quote(json.dumps(value, ensure_ascii=False)) if isinstance(value, list) else value
