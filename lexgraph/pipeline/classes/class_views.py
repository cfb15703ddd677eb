"""Stored frames and classes, on their own and together with the taxonomy."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from ...errors import DatabaseError, NotFoundError
from ...graph.connection import Graph, Row
from ...graph.valency import read_classifications
from ...progress import log
from ...valency import VerbClass
from ...words import fold
from ..views.lookup import find, languages

_CLASSES_SHOWN = 5
_ALL = 2**31


@dataclass(frozen=True)
class Valency:
    """A verb's frames by lexicon, and its most stable classes."""

    frames: dict[str, list[str]]
    classes: list[dict[str, Any]]

    def lines(self) -> list[str]:
        """Text for people."""
        lines = [f"Frames in {source}: {'; '.join(frames)}" for source, frames in self.frames.items()]
        name = None
        for one in self.classes:
            if name != (name := one["classification"]):
                lines.append(f"Classes in {name} ({one['among']}), the most stable first:")
            roles = f", roles {', '.join(one['roles'])}" if one["roles"] else ""
            lines.append(
                f"  {one['rank']}. {one['name']} ({one['size']} verbs, stability {one['stability']:.3f}{roles})"
            )
        return lines


def verb_valency(graph: Graph, verb_id: str) -> Valency:
    """What the valency lexicons say of a verb, which is given by its id."""
    frames, classes = defaultdict(list), []
    for row in graph.read("verb_valency", id=verb_id, limit=_CLASSES_SHOWN):
        classes = row["classes"]
        for source, frame in row["frames"]:
            frames[source].append(frame)
    return Valency(dict(frames), classes)


def class_stats(graph: Graph) -> dict[str, int]:
    """The numbers of frames, classifications, concepts and rules."""
    return graph.read("class_counts")[0]


def chosen_classification(graph: Graph, name: str | None) -> Row:
    """The classification of that name, or the only one."""
    stored = {key: node for key, node in read_classifications(graph).items() if node["kind"] == "concepts"}
    if not stored:
        raise NotFoundError(f"{graph.db} holds no verb classes. Run `lexgraph classes FILE` first.")
    if name not in stored and (name or len(stored) > 1):
        problem = f"There is no classification {name!r}" if name else "There are several classifications"
        raise NotFoundError(f"{problem}. Choose one with --classification: {', '.join(stored)}.")
    node = stored[name or next(iter(stored))]
    if not node["finished"]:
        raise DatabaseError(f"The classification {node['name']!r} is unfinished. Run its `lexgraph classes` again.")
    if node["outdated"]:
        log.warning(
            "Warning: the lexicon has changed since %r was made. Run its `lexgraph classes` again.", node["name"]
        )
    return node


def stored_classes(graph: Graph, classification: str | None = None, limit: int | None = None) -> list[VerbClass]:
    """A classification's classes, the most stable first, each named by the hypernyms that its verbs share."""
    name, limit = chosen_classification(graph, classification)["name"], limit or _ALL
    hypernyms = {
        row["rank"]: row["hypernyms"]
        for row in graph.read("class_hypernyms", limit=limit)
        if row["classification"] == name
    }
    return [
        VerbClass(
            row["rank"],
            tuple(sorted(row["verbs"], key=fold)),
            tuple(row["attributes"]),
            row["stability"],
            row["log_stability"],
            tuple(sorted(row["parents"])),
            tuple(hypernyms.get(row["rank"], ())),
            tuple(row["roles"]),
        )
        for row in graph.read("stored_classes", classification=name, limit=limit)
    ]


def subtree_frames(graph: Graph, verb: str, limit: int = 20) -> list[Row]:
    """The frames of a verb and of all that lies under it, with their shares there and in the whole lexicon."""
    lemma = fold(find(graph, verb, languages(graph))[0].lemma)
    if not (rows := graph.read("subtree_frames", verb=lemma, limit=limit)):
        raise NotFoundError(f"No verb under {lemma!r} has a frame. {_BOTH}")
    return [{key: row[key] for key in row if key != "examples"} for row in rows]


def pattern_breakers(graph: Graph, limit: int = 50) -> list[Row]:
    """Verbs that lack a frame which their hypernym and most of their sisters have."""
    languages(graph)
    if not (rows := graph.read("pattern_breakers", limit=limit)):
        raise NotFoundError(f"No verb breaks its hypernym's pattern. {_BOTH}")
    return [{key: row[key] for key in row if key != "picture"} for row in rows]


_BOTH = "This needs a dictionary (`lexgraph build`) and a valency lexicon (`lexgraph classes`) of one language."
