"""Writing lexgraph's own nodes and links: only what differs, and never at the cost of what users attached."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from ..progress import track
from ..words import verb_id
from .connection import Graph, Row
from .schema import LINKS, NODES, TOLD_APART_BY

T = TypeVar("T")
R = TypeVar("R")

BATCH = 10_000
"""Rows in a transaction. Much larger ones run Neo4j out of memory."""

_WORTH_SPLITTING = 1000

Keys = dict[str, str]
"""Neo4j's element ids, by lexgraph's ids. They reach a node without the index, and hold while the lock does."""


class Link(NamedTuple):
    """A relationship between two of lexgraph's nodes, which are given by id. No property is ``None``."""

    start: str
    type: str
    end: str
    properties: Mapping[str, Any] = MappingProxyType({})

    def identity(self) -> tuple[str, str, str, object]:
        return self.start, self.type, self.end, self.properties.get(TOLD_APART_BY.get(self.type, ""))


def batches(items: Sequence[T], description: str = "Writing", size: int = BATCH) -> Iterator[Sequence[T]]:
    """Slices that fit in a transaction, with progress."""
    starts = range(0, len(items), size)
    for start in track(starts, description, unit="batches") if len(starts) > 1 else starts:
        yield items[start : start + size]


def in_batches(graph: Graph, work: Callable[[Sequence[T]], R], items: Sequence[T], description: str) -> list[R]:
    """Do ``work`` on independent slices of the items, each in a transaction, on two cores."""
    cores = 1 if graph.in_transaction else 2
    count = min(cores * math.ceil(len(items) / BATCH), math.ceil(len(items) / _WORTH_SPLITTING))
    slices = [items[len(items) * part // count : len(items) * (part + 1) // count] for part in range(count)]
    return graph.side_by_side([partial(graph.atomic, partial(work, each)) for each in slices], description)


def put_nodes(graph: Graph, label: str, rows: Sequence[Row], *, new: bool = False) -> Keys:
    """Create, update or revive nodes. Each row has an ``id``; a property that is ``None`` is removed.

    ``new`` vouches that no node has any of the ids, not even a retired one, which spares Neo4j the search.
    """

    def put(batch: Sequence[Row]) -> list[Row]:
        # Setting the id again would have Neo4j check again that it is unique.
        pairs = [[row.pop("id"), row] for row in map(dict, batch)]
        return graph.write("create_nodes" if new else "put_nodes", label=label, rows=pairs)

    return {id: key for [found] in in_batches(graph, put, rows, "Writing") for id, key in found["keys"]}


def _present(graph: Graph, ids: Sequence[str]) -> Keys:
    return dict(graph.read("present_nodes", ids=ids)[0]["keys"]) if ids else {}


def ensure_nodes(graph: Graph, label: str, rows: Sequence[Row]) -> None:
    """Create or revive those of the nodes that are missing, and leave the others as they are."""
    present = _present(graph, [row["id"] for row in rows])
    put_nodes(graph, label, [row for row in rows if row["id"] not in present])


def ensure_verbs(graph: Graph, lang: str, lemmas: Iterable[str]) -> None:
    """Create the verbs that are missing. Those that exist keep their spelling."""
    ensure_nodes(graph, "Verb", list(verb_nodes(lang, lemmas).values()))


def verb_nodes(lang: str, lemmas: Iterable[str]) -> dict[str, Row]:
    """Verb nodes by id. Of one verb's spellings the last in order wins, which is the one in lower case and with ё."""
    return {(id := verb_id(lang, lemma)): {"id": id, "lemma": lemma, "lang": lang} for lemma in sorted(lemmas)}


def _create_links(graph: Graph, links: Collection[Link], known: Mapping[str, str]) -> None:
    ids = {id for link in links for id in (link.start, link.end)}
    keys = {id: known[id] for id in ids if id in known}
    keys |= _present(graph, list(ids - keys.keys()))
    rows = [
        [keys[start], type, keys[end], {**properties, "lexgraph": True}]
        for start, type, end, properties in links
        if start in keys and end in keys
    ]
    if rows:
        graph.write("create_links", rows=rows)


def sync_links(
    graph: Graph,
    starts: Sequence[str],
    types: Sequence[str],
    wanted: Iterable[Link],
    within: Callable[[Link], bool] = lambda _: True,
    keys: Mapping[str, str] = MappingProxyType({}),
) -> None:
    """In one transaction, make ``wanted`` the links of these types that leave ``starts``.

    Stored links for which ``within`` is false are left alone. A wanted link may leave a node that is not among
    ``starts`` if that node is new: it is then created without a look at what is stored. ``keys`` spare look-ups.
    """
    links = {link.identity(): link for link in wanted}

    def work() -> None:
        missing, changed, obsolete = dict(links), [], []
        for row in graph.read("stored_links", starts=starts, types=types) if starts else ():
            own = {name: value for name, value in row["properties"].items() if name in LINKS[row["type"]]}
            stored = Link(row["start"], row["type"], row["end"], own)
            if not within(stored):
                continue
            link = missing.pop(stored.identity(), None)
            if link is None:
                obsolete.append(row["key"])
            elif link != stored:
                changed.append((row["key"], {**dict.fromkeys(own), **link.properties}))
        drop_links(graph, obsolete)
        update_links(graph, changed)
        _create_links(graph, missing.values(), keys)

    graph.atomic(work)


def update_links(graph: Graph, changes: Sequence[tuple[str, Mapping[str, Any]]]) -> None:
    """Set properties of links, which are given by Neo4j's element id."""
    for batch in batches(changes):
        graph.write("update_links", rows=batch)


def drop_links(graph: Graph, keys: Sequence[str]) -> None:
    """Delete links, given by Neo4j's element id. One that carries a user's property becomes ``RETIRED``."""
    for batch in batches(keys):
        graph.write("drop_links", keys=batch, own=LINKS)


def drop_nodes(graph: Graph, ids: Sequence[str]) -> None:
    """Delete nodes with lexgraph's links on them. One that carries anything of a user's is retired instead."""

    def drop(batch: Sequence[str]) -> None:
        drop_links(graph, graph.read("links_of_nodes", ids=batch)[0]["keys"])
        graph.write("drop_nodes", ids=batch, own=NODES)

    for batch in batches(ids, "Removing", BATCH // 4):
        graph.atomic(partial(drop, batch))


def drop_unused(graph: Graph, ids: Sequence[str]) -> None:
    """Drop those of the nodes (verbs, frames) that no link of lexgraph's touches any more."""
    if ids:
        drop_nodes(graph, graph.read("unused_nodes", ids=ids)[0]["ids"])


def restore_links(graph: Graph) -> None:
    """Give links that have come back the properties that users had put on them."""
    if graph.read("any_retired_links")[0]["found"]:
        graph.write("restore_links", own=LINKS, told_apart_by=TOLD_APART_BY)
