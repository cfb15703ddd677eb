"""Making lexgraph's part of a graph equal to a dump's. What users added is only ever added to.

Each step writes what differs, so an interrupted load is finished by going through the same steps again.
"""

import uuid
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from neo4j.exceptions import ConstraintError

from ..errors import DatabaseError
from ..progress import log, track
from .connection import Graph, Row
from .dump_file import LOAD_ID, LOCK_ID, Dump, Id, Node, canonical
from .dump_values import Properties, decode, encode
from .schema import LINKS, NODES, TOLD_APART_BY
from .store import BATCH, batches, drop_links, drop_nodes, put_nodes, update_links
from .user_nodes import read_user_nodes, recognise

OWN_LABELS = {*NODES, "Retired"}

Link = tuple[str, str, str, Properties]
"""The element id of its start, its type, the element id of its end, and encoded properties."""


def load_dump(graph: Graph, dump: Dump, replace: bool) -> None:
    """Load a checked dump, or finish loading it."""
    with graph.writing(loading=True):
        (state,) = graph.read("load_state")
        if state["occupied"] and not replace and state["loading"] != dump.checksum:
            held = "an unfinished load of another dump" if state["loading"] else "lexgraph data"
            raise DatabaseError(
                f"{graph.db} already holds {held}. Name another database with --db, or add --replace to overwrite "
                "lexgraph's data there; what users added stays."
            )
        load = _Load(graph, dump, set(state["ids"]))
        try:
            load.write()
        except DatabaseError as error:
            if not isinstance(error.__cause__, ConstraintError):
                raise
            raise DatabaseError(
                f"The load is unfinished, because a constraint in {graph.db} forbids some of the dump: "
                f"{error.__cause__.message}. Change that node or drop the constraint, then repeat the command."
            ) from error
        if not load.touches_lock():
            graph.atomic(load.finish)
            return
    # What users attached to the lock's own node cannot be written while the lock is held.
    graph.atomic(load.finish)


class _Load:
    def __init__(self, graph: Graph, dump: Dump, present: set[str]) -> None:
        self.graph, self.dump, self.present = graph, dump, present
        self.keys: dict[Id, str] = {LOCK_ID: graph.read("nodes_by_id", ids=[LOCK_ID])[0]["key"]}
        """The element id of each of the dump's nodes."""
        self.created: set[str] = set()
        """The element ids of the nodes that this run made, which have no links to compare."""
        self.lock_node = Node(LOCK_ID, [], {}, [])
        self.lock_links: list[Link] = []

    def write(self) -> None:
        """All but the last transaction."""
        name = f"load {Path(self.dump.path).name}"
        mark = {"id": LOAD_ID, "name": name, "kind": "load", "lang": "", "finished": False}
        put_nodes(self.graph, "Source", [mark | {"options": self.dump.checksum}])
        self._retire_decisions()
        self._put_user_nodes()
        for nodes in self._batches("Loading nodes"):
            self.lock_node = next((node for node in nodes if node.id == LOCK_ID), self.lock_node)
            self._put_nodes([node for node in nodes if isinstance(node.id, str) and node.id != LOCK_ID])
        lock = self.keys[LOCK_ID]
        for nodes in self._batches("Loading links"):
            links = [(self.keys[node.id], kind, self.keys[end], own) for node in nodes for kind, end, own in node.links]
            self.lock_links += [link for link in links if lock in (link[0], link[2])]
            starts = [key for node in nodes if (key := self.keys[node.id]) not in self.created]
            self.graph.atomic(partial(self._put_links, starts, [link for link in links if lock not in link[::2]], True))
        drop_nodes(self.graph, sorted(self.present - self.dump.ids - {LOCK_ID, LOAD_ID}))

    def touches_lock(self) -> bool:
        node = self.lock_node
        return bool(self.lock_links or set(node.labels) - {"Format"} or node.properties.keys() - {"format"})

    def finish(self) -> None:
        if self.touches_lock():
            self._put_nodes([self.lock_node])
            self._put_links(sorted({link[0] for link in self.lock_links}), self.lock_links, False)
        self.graph.write("unmark_user_nodes")
        self.graph.write("finish_load")

    def _batches(self, description: str) -> Iterator[list[Node]]:
        batch: list[Node] = []
        weight = 0
        for node in track(self.dump, description, self.dump.size.nodes, "nodes"):
            batch.append(node)
            weight += 1 + len(node.links)
            if weight >= 2 * BATCH:
                yield batch
                batch, weight = [], 0
        yield batch

    def _retire_decisions(self) -> None:
        """Decisions are people's work, so those that the dump lacks are kept."""
        rows = []
        for row in self.graph.read("stored_decisions"):
            dumped, stored = self.dump.decisions.get(row["id"]), encode(row["properties"])
            if dumped is None or any(dumped.get(name) != stored.get(name) for name in NODES["Decision"]):
                rows.append((row["id"], f"replaced:{row['id']}:{uuid.uuid4().hex[:8]}"))
                self.present.discard(row["id"])
        if rows:
            self.graph.write("retire_decisions", rows=rows)
            log.warning("%d decisions that the dump lacks are out of force, and kept as :ReplacedDecision.", len(rows))

    def _put_user_nodes(self) -> None:
        if not self.dump.user_nodes:
            return
        found = recognise(self.dump, read_user_nodes(self.graph))
        for pairs in batches(list(found.items())):
            self.graph.write("mark_user_nodes", rows=pairs, checksum=self.dump.checksum)
            self.keys.update(pairs)
        new = [(node.id, node.labels, decode(node.properties)) for node in self.dump.user_nodes if node.id not in found]
        for rows in batches(new):
            keys = dict(self.graph.write("load_user_nodes", rows=rows, checksum=self.dump.checksum)[0]["keys"])
            self.keys.update(keys)
            self.created.update(keys.values())

    def _put_nodes(self, nodes: Sequence[Node]) -> None:
        ids = [node.id for node in nodes if node.id in self.present]
        stored: dict[Id, Row] = {row["id"]: row for row in self.graph.read("nodes_by_id", ids=ids)} if ids else {}
        rows = []
        for node in nodes:
            if row := stored.get(node.id):
                self.keys[node.id] = row["key"]
                labels = set(row["labels"])
                own = [name for label in labels.union(node.labels) for name in NODES.get(label, ())]
                changes = _changes(row["properties"], node.properties, own)
                added, removed = set(node.labels) - labels, (labels & OWN_LABELS) - set(node.labels)
                if changes or added or removed:
                    rows.append((node.id, sorted(added), sorted(removed), changes))
            else:
                rows.append((node.id, node.labels, [], decode(node.properties)))
        if rows:
            keys = dict(self.graph.write("load_nodes", rows=rows)[0]["keys"])
            self.keys.update(keys)
            self.created.update(key for id, key in keys.items() if id not in stored)

    def _put_links(self, starts: Sequence[str], wanted: Iterable[Link], drop_others: bool) -> None:
        stored = defaultdict(list)
        for key, start, kind, end, properties in (
            self.graph.read("links_by_start", keys=starts)[0]["links"] if starts else ()
        ):
            stored[_identity((start, kind, end, encode(properties)))].append((key, kind, properties))
        missing, changed = [], []
        for link in wanted:
            if stored and (alike := stored.get(_identity(link))):
                key, kind, properties = alike.pop()
                if changes := _changes(properties, link[3], LINKS.get(kind, ())):
                    changed.append((key, changes))
            else:
                missing.append((*link[:3], decode(link[3])))
        if drop_others:
            left = [link for alike in stored.values() for link in alike]
            drop_links(self.graph, [key for key, kind, properties in left if _is_own(kind, properties)])
        update_links(self.graph, changed)
        if missing:
            self.graph.write("create_links", rows=missing)


def _is_own(kind: str, properties: Properties) -> bool:
    return kind in LINKS and properties.get("lexgraph") is True


def _identity(link: Link) -> tuple[str, str, str, str]:
    """One of lexgraph's links stays the same link when its score changes. A user's is all that it holds."""
    start, kind, end, properties = link
    if _is_own(kind, properties):
        return start, kind, end, str([properties.get(name) for name in (TOLD_APART_BY.get(kind, ""), "definition")])
    return start, kind, end, canonical(properties)


def _changes(stored: Properties, dumped: Properties, own: Iterable[str]) -> Properties:
    """lexgraph's own properties become the dump's. A user's property that both have keeps the graph's value."""
    wanted = decode(dumped)
    changes = {name: wanted.get(name) for name in own if wanted.get(name) != stored.get(name)}
    return changes | {name: value for name, value in wanted.items() if name not in stored}
