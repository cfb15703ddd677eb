"""Definitions with their candidates and relations, as nodes and links and back."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any

from ..model import STATED, Candidate, Definition, Reference, Relation, Sense, digest
from ..words import fold, verb_id
from .connection import Graph, Row
from .store import Keys, Link, put_nodes, sync_links

_RELATION_TYPES = {"synonym": "HAS_SYNONYM", "antonym": "HAS_ANTONYM", "partner": "HAS_ASPECT_PARTNER"}
_TYPES = ["SUGGESTS", "IN_SYNSET", "REDIRECTS_TO", *_RELATION_TYPES.values()]
_OPTIONAL = ("homonym", "printed_number", "aspect", "transitivity", "group", "row")
_EVIDENCE = ("score", "similarity", "sense", "phrase", "start", "end")
_OF_SENSE, _OF_CANDIDATE, _OF_RELATION = (
    attrgetter(*(field.name for field in fields(record))) for record in (Sense, Candidate, Relation)
)


@dataclass(frozen=True, slots=True)
class Stored:
    """A Definition as the graph has it."""

    definition: Definition
    digest: str
    synset: str
    attached: bool
    """Whether it has its Verb, which a user may have deleted."""


@dataclass(frozen=True, slots=True)
class Analysed:
    """A Definition with all that hangs on it."""

    definition: Definition
    method: str
    candidates: Sequence[Candidate]
    relations: Sequence[Relation]
    leader: str
    synset: str
    attached: bool = False

    def digest(self) -> str:
        """Changes when anything to be stored does, but the synset, which decisions change too."""
        links = *map(_OF_CANDIDATE, self.candidates), *map(_OF_RELATION, self.relations)
        return digest(repr((_OF_SENSE(self.definition.sense), links, self.leader)))


def read_definitions(graph: Graph, lang: str, at_hand: Iterable[Definition] = ()) -> dict[str, Stored]:
    """A language's definitions, by id. Those that equal one ``at_hand`` share its memory."""
    stored, twins = {}, {definition: definition for definition in at_hand}
    for row in graph.read("stored_definitions", lang=lang):
        node = row["definition"]
        definition = to_definition(node)
        stored[definition.id] = Stored(
            twins.get(definition, definition), node["digest"], row["synset"], row["attached"]
        )
    return stored


def read_candidates(graph: Graph, source: str, method: str) -> list[Candidate]:
    """The stored candidates of one source and method."""
    rows = graph.read("stored_candidates", source=source, method=method)
    return [to_candidate(row["definition"], row["hypernym"], row["link"]) for row in rows]


def write_definitions(
    graph: Graph, items: Sequence[Analysed], stored: Iterable[str], keys: Keys, *, new: bool = False
) -> None:
    """Write definitions whose verbs and synsets exist. ``stored`` are the ids among them that the graph already has.

    Candidates of a source's earlier methods are left for comparison. ``new`` is as for ``put_nodes``.
    """
    methods = {item.definition.id: item.method for item in items}
    links = [link for item in items for link in _links(item)]
    at_hand = {id: keys[id] for link in links for id in (link.start, link.end) if id in keys}
    at_hand |= put_nodes(graph, "Definition", [_node(item) for item in items], new=new)
    sync_links(
        graph,
        list(stored),
        _TYPES,
        links,
        within=lambda link: link.type != "SUGGESTS" or link.properties["method"] in (methods[link.start], STATED),
        keys=at_hand,
    )


def to_definition(node: Row) -> Definition:
    """The record of a Definition node's properties."""
    sense = Sense(
        node["lemma"],
        node["number"],
        node["text"],
        tuple(node["labels"]),
        tuple(node.get("examples", ())),
        redirect=_reference(json.loads(node["redirect"])) if "redirect" in node else None,
        references=tuple(map(_reference, json.loads(node["references"]))) if "references" in node else (),
        **{name: node[name] for name in _OPTIONAL if name in node},
    )
    return Definition(node["id"], verb_id(node["lang"], sense.lemma), node["source"], node["lang"], sense)


def to_candidate(definition: str, hypernym: str, link: Row) -> Candidate:
    """The record of a SUGGESTS link's properties."""
    evidence: dict[str, Any] = {name: link.get(name) for name in _EVIDENCE}
    reasons = tuple(link.get("reasons", ()))
    return Candidate(definition, hypernym, link["method"], accepted=link["accepted"], reasons=reasons, **evidence)


def _reference(parts: list[Any]) -> Reference:
    kind, lemma, homonym, numbers = parts
    return Reference(kind, lemma, homonym, tuple(numbers))


def _json(value: object) -> str | None:
    if not value:
        return None
    return json.dumps(value, ensure_ascii=False, default=lambda to: (to.kind, to.lemma, to.homonym, to.numbers))


def _node(item: Analysed) -> Row:
    definition, sense = item.definition, item.definition.sense
    return {
        "id": definition.id,
        "lang": definition.lang,
        "source": definition.source,
        "lemma": sense.lemma,
        "number": sense.number,
        "text": sense.text,
        "labels": list(sense.labels),
        "examples": list(sense.examples) or None,
        "redirect": _json(sense.redirect),
        "references": _json(sense.references),
        "key": fold(f"{sense.lemma} | {sense.text}"),
        "leader": item.leader,
        "digest": item.digest(),
    } | {name: getattr(sense, name) or None for name in _OPTIONAL}


def _links(item: Analysed) -> list[Link]:
    id, lang = item.definition.id, item.definition.lang
    links = [Link(id, "IN_SYNSET", item.synset)]
    if not item.attached:
        links.append(Link(item.definition.verb, "HAS_DEFINITION", id))
    for candidate in item.candidates:
        properties = {name: value for name in _EVIDENCE if (value := getattr(candidate, name)) is not None}
        properties |= {"method": candidate.method, "accepted": candidate.accepted}
        if candidate.reasons:
            properties["reasons"] = list(candidate.reasons)
        links.append(Link(id, "SUGGESTS", verb_id(lang, candidate.hypernym), properties))
    for relation in item.relations:
        properties = {"kind": relation.kind, "senses": list(relation.senses), "stated": relation.stated}
        type = _RELATION_TYPES.get(relation.kind, "REDIRECTS_TO")
        links.append(Link(id, type, verb_id(lang, relation.lemma), properties))
    return links
