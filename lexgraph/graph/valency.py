"""Valency lexicons, classifications and rules in the graph. What differs is found first, and only that is written."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..model import digest
from ..valency import Entries, VerbClass, kind_of
from ..words import verb_id
from .connection import Graph, Row
from .store import Link, batches, drop_nodes, drop_unused, ensure_nodes, put_nodes, sync_links

Label = Literal["Concept", "Rule"]

_LINK_TYPES = {"Concept": ["HAS_VERB", "HAS_FRAME", "HAS_SUBCONCEPT"], "Rule": ["IF", "THEN"]}
_NODES_A_BATCH = 1000


def frame_id(lang: str, name: str) -> str:
    """The id of a Frame node."""
    return f"frame:{lang}:{name}"


def part_id(label: Label, classification: str, *content: str) -> str:
    """The id of a Concept or a Rule."""
    return f"{label.lower()}:{digest(classification, *content)}"


def ensure_frames(graph: Graph, lang: str, names: Iterable[str]) -> None:
    """Create the Frame nodes that are missing."""
    distinct = sorted(set(names))
    rows = [{"id": frame_id(lang, name), "name": name, "lang": lang, "kind": kind_of(name)} for name in distinct]
    ensure_nodes(graph, "Frame", rows)


def frames_by_id(lang: str, entries: Entries) -> dict[str, set[str]]:
    """A lexicon as the ids of its verbs and frames."""
    found: dict[str, set[str]] = {}
    for verb, names in entries.items():
        if names:
            found.setdefault(verb_id(lang, verb), set()).update(frame_id(lang, name) for name in names)
    return found


def stored_frames(graph: Graph, source: str) -> dict[str, set[str]]:
    """A stored lexicon as the ids of its verbs and frames."""
    return {row["verb"]: set(row["frames"]) for row in graph.read("stored_frames", source=source)}


def write_frames(graph: Graph, source: str, stored: Entries, wanted: Entries) -> None:
    """Change a lexicon's links, for the verbs whose frames differ."""
    changed = sorted(verb for verb in stored.keys() | wanted.keys() if stored.get(verb) != wanted.get(verb))
    for verbs in batches(changed, f"Writing {source}", 2 * _NODES_A_BATCH):
        links = [Link(v, "HAS_FRAME", frame, {"source": source}) for v in verbs for frame in sorted(wanted.get(v, ()))]
        known = [verb for verb in verbs if verb in stored]
        sync_links(graph, known, ["HAS_FRAME"], links, lambda link: link.properties.get("source") == source)


@dataclass(frozen=True)
class Part:
    """A Concept or a Rule: its properties, and the ids that each type of its links leads to."""

    row: Row
    links: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def digest(self) -> str:
        return digest(json.dumps([self.row, self.links], sort_keys=True))


def concept_parts(classification: str, lang: str, classes: Sequence[VerbClass]) -> list[Part]:
    """Classes as nodes and links."""
    ids = {one.rank: part_id("Concept", classification, *one.attributes) for one in classes}
    below: dict[int, list[str]] = {one.rank: [] for one in classes}
    for one in classes:
        for parent in one.parents:
            below[parent].append(ids[one.rank])
    parts = []
    for one in classes:
        name = " & ".join(one.attributes) or "all verbs" if one.verbs else "no verbs"
        row = {"id": ids[one.rank], "classification": classification, "name": name, "rank": one.rank}
        row |= {"attributes": list(one.attributes), "size": len(one.verbs), "roles": list(one.roles) or None}
        row |= {"stability": one.stability, "log_stability": one.log_stability}
        links = {
            "HAS_VERB": [verb_id(lang, verb) for verb in one.verbs],
            "HAS_FRAME": [frame_id(lang, attribute) for attribute in one.attributes],
            "HAS_SUBCONCEPT": sorted(below[one.rank]),
        }
        parts.append(Part(row, links))
    return parts


def plan_parts(graph: Graph, label: Label, classification: str, parts: Sequence[Part]) -> Callable[[], None] | None:
    """The work that makes these the concepts or rules of a classification; ``None`` if they already are."""
    stored = dict(graph.read("stored_parts", label=label, classification=classification)[0]["nodes"])
    digests = {part.row["id"]: part.digest() for part in parts}
    changed = [part for part in parts if stored.get(part.row["id"]) != digests[part.row["id"]]]
    vanished = sorted(stored.keys() - digests.keys())

    def write() -> None:
        # A node gets its digest together with its links, so an interrupted write is taken up where it stopped.
        put_nodes(graph, label, [part.row | {"digest": None} for part in changed])
        for batch in _by_weight(changed):
            ids = [part.row["id"] for part in batch]
            links = [Link(p.row["id"], type, end) for p in batch for type, ends in p.links.items() for end in ends]
            sync_links(graph, [id for id in ids if id in stored], _LINK_TYPES[label], links)
            put_nodes(graph, label, [{"id": id, "digest": digests[id]} for id in ids])
        drop_nodes(graph, vanished)

    return write if changed or vanished else None


def _by_weight(parts: Sequence[Part]) -> Iterable[Sequence[Part]]:
    """Batches of about equal numbers of links: a class may have one verb or thousands."""
    groups: list[list[Part]] = []
    weight = 0
    for part in parts:
        if not groups or weight > 20 * _NODES_A_BATCH:
            groups.append([])
            weight = 0
        groups[-1].append(part)
        weight += 1 + sum(map(len, part.links.values()))
    return (batch[0] for batch in batches(groups, "Writing links", 1))


def read_classifications(graph: Graph) -> dict[str, Row]:
    """The properties of each Classification node, by name."""
    return {row["node"]["name"]: row["node"] for row in graph.read("classifications")}


def put_classification(graph: Graph, name: str, **properties: object) -> None:
    """Create a Classification node, or change some of its properties."""
    put_nodes(graph, "Classification", [{"id": f"classification:{name}", "name": name, **properties}])


def drop_classification(graph: Graph, name: str) -> None:
    """Drop a classification with its concepts or rules."""
    put_classification(graph, name, finished=False)
    labels: tuple[Label, ...] = ("Concept", "Rule")
    for label in labels:
        if work := plan_parts(graph, label, name, []):
            work()
    drop_nodes(graph, [f"classification:{name}"])


def sweep(graph: Graph) -> None:
    """Drop the frames and verbs that nothing uses any more."""
    drop_unused(graph, graph.read("valency_nodes")[0]["ids"])
