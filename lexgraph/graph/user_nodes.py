"""Users' own nodes that are connected to lexgraph's. They have no ids, so they are known by content and links."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from ..model import digest
from .connection import Graph
from .dump_file import Dump, canonical
from .dump_values import Properties, encode
from .store import batches

Key = TypeVar("Key", bound=Hashable)

MARK_LABEL, MARK = "LexgraphLoading", "lexgraph_loading"
"""A load marks users' nodes until it has finished, so that it can resume without making them again."""

ROUNDS = 4
"""How many steps away from a node its fingerprints look."""


@dataclass(slots=True)
class UserNode(Generic[Key]):
    """Properties are encoded. A link's other end is one of lexgraph's ids, or a list that holds another's key."""

    labels: list[str]
    properties: Properties
    links: list[tuple[str, str | list[Key], Properties, bool]] = field(default_factory=list)
    """The type, other end and properties of each link, and whether it leaves this node."""
    mark: str = ""


def read_user_nodes(graph: Graph) -> dict[str, UserNode[str]]:
    """By element id, all that can be reached from lexgraph's nodes, directly or through one another."""
    nodes: dict[str, UserNode[str]] = {}
    level = set(graph.read("attached_nodes")[0]["keys"])
    while level:
        reached: set[str] = set()
        for batch in batches(sorted(level), "Reading users' nodes"):
            for row in graph.read("user_nodes", keys=batch):
                mark = row["properties"].pop(MARK, "")
                links = [(kind, end, encode(properties), out) for kind, end, properties, out in row["links"]]
                labels = sorted(set(row["labels"]) - {MARK_LABEL})
                nodes[row["key"]] = UserNode(labels, encode(row["properties"]), links, mark)
                reached.update(end[0] for _, end, _, _ in links if isinstance(end, list))
        level = reached - nodes.keys()
    return nodes


def fingerprints(nodes: Mapping[Key, UserNode[Key]]) -> dict[Key, list[str]]:
    """Digests of each node: of its content alone, then with ever more of its surroundings (Weisfeiler and Leman)."""
    prints = {key: [digest(canonical([sorted(node.labels), node.properties]))] for key, node in nodes.items()}
    for step in range(ROUNDS):
        for key, node in nodes.items():
            around = [
                canonical([kind, end if isinstance(end, str) else prints[end[0]][step], properties, out])
                for kind, end, properties, out in node.links
            ]
            prints[key].append(digest(prints[key][step], *sorted(around)))
    return prints


def recognise(dump: Dump, stored: Mapping[str, UserNode[str]]) -> dict[int, str]:
    """The element ids of those of a dump's user nodes that the graph already has."""
    marks = {node.mark: key for key, node in stored.items()}
    wanted = _dumped(dump)
    found = {number: key for number in wanted if (key := marks.get(f"{dump.checksum} {number}"))}
    ours, theirs = fingerprints(wanted), fingerprints(stored)
    for step in reversed(range(ROUNDS + 1)):
        taken = set(found.values())
        free = defaultdict(list)
        for key in stored:
            if key not in taken:
                free[theirs[key][step]].append(key)
        for number in wanted:
            if number not in found and (alike := free.get(ours[number][step])):
                found[number] = alike.pop()
    return found


def _dumped(dump: Dump) -> dict[int, UserNode[int]]:
    nodes = {int(node.id): UserNode[int](node.labels, node.properties) for node in dump.user_nodes}
    links: Iterable[tuple[Any, str, Any, Properties]] = [
        *dump.links_to_user_nodes,
        *((node.id, *link) for node in dump.user_nodes for link in node.links),
    ]
    for start, kind, end, properties in links:
        if start in nodes:
            nodes[start].links.append((kind, [end] if end in nodes else end, properties, True))
        if end in nodes and end != start:
            nodes[end].links.append((kind, [start] if start in nodes else start, properties, False))
    return nodes
