"""Reading everything of lexgraph's, with what users attached to it, as the lines of a dump."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..errors import DatabaseError
from .connection import Graph
from .dump_file import Id, Node, canonical
from .dump_values import Properties, encode
from .user_nodes import fingerprints, read_user_nodes

PAGE = 2000


def read_nodes(graph: Graph) -> Iterator[Node]:
    """lexgraph's nodes by id, a page at a time, then users' nodes in an order that comes from their content."""
    place = "a node of a user's"
    try:
        users = read_user_nodes(graph)
        prints = fingerprints(users)
        numbers = {key: number for number, key in enumerate(sorted(users, key=prints.__getitem__), 1)}
        after = ""
        while rows := graph.read("dump_nodes", after=after, size=PAGE):
            for row in rows:
                place = after = row["properties"].pop("id")
                links = [(kind, end, encode(properties)) for kind, end, properties in row["links"]]
                labels = sorted(set(row["labels"]) - {"Lexgraph"})
                yield Node(after, labels, encode(row["properties"]), _in_order(links, numbers))
    except ValueError as error:
        raise DatabaseError(f"Cannot dump {place}: {error}. Store that value as a string, and repeat.") from error
    for key, number in numbers.items():
        user = users[key]
        yield Node(
            number, user.labels, user.properties, _in_order([link[:3] for link in user.links if link[3]], numbers)
        )


def _in_order(
    links: Iterable[tuple[str, Any, Properties]], numbers: dict[str, int]
) -> list[tuple[str, Id, Properties]]:
    # A user's node without a number was attached in Browser after the dump began.
    known = [
        (kind, end if isinstance(end, str) else numbers[end[0]], properties)
        for kind, end, properties in links
        if isinstance(end, str) or end[0] in numbers
    ]
    return sorted(known, key=canonical) if len(known) > 1 else known
