"""A verb's senses with their links and the evidence for them."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...graph.connection import Graph, Row
from ...graph.decisions import Decision, read_decisions
from ...graph.definitions import to_candidate
from ...hypernyms.reasons import explain
from ...model import REVIEW, STATED, Definition, ReferenceKind, Sense
from ..classes.class_views import Valency, verb_valency
from ..taxonomy.standing import not_undone
from .lookup import Address, address_of, find, languages


@dataclass(frozen=True)
class Hypernym:
    """A link or a candidate."""

    address: Address
    definition: str
    method: str
    score: float | None
    similarity: float | None
    accepted: bool
    """Whether it is a HYPERNYM_OF link."""
    reviewed: bool
    pruned: str | None
    """Why the taxonomy of synsets leaves an accepted link out."""
    phrase: str | None
    evidence: Sequence[str]


@dataclass(frozen=True)
class Meaning:
    """One sense of an entry."""

    address: Address
    sense: Sense
    gloss: str
    """The sense's text, or a reviewer's rewording of it."""
    synset: Sequence[Address]
    """The other members."""
    hypernyms: Sequence[Hypernym]
    hyponyms: Sequence[str]
    relations: Sequence[tuple[ReferenceKind, str]]
    decisions: Sequence[Decision]


@dataclass(frozen=True)
class Entry:
    """All that the graph knows of a verb."""

    lemma: str
    lang: str
    meanings: Sequence[Meaning]
    hyponyms: Sequence[str]
    """Of a sense that no source defines."""
    valency: Valency


def show(graph: Graph, verb: str, *, lang: str | None = None) -> list[Entry]:
    """The entry of ``VERB[:NUMBER][@SOURCE]`` in each language that has it."""
    entries = []
    for found in find(graph, verb, languages(graph, lang)):
        rows = {row["id"]: row for row in graph.read("sense_links", ids=[each.id for each in found.definitions])}
        decisions = not_undone(read_decisions(graph, [each.id for each in found.definitions]))
        meanings = [
            _meaning(each, found.glosses[each.id], rows[each.id], [d for d in decisions if d.definition == each.id])
            for each in found.definitions
        ]
        below = graph.read("synsets_below", synsets=[found.placeholder]) if found.placeholder else []
        hyponyms = sorted({row["name"] for row in below})
        entries.append(Entry(found.lemma, found.lang, meanings, hyponyms, verb_valency(graph, found.id)))
    return entries


def _meaning(definition: Definition, gloss: str, row: Row, decisions: Sequence[Decision]) -> Meaning:
    links = {(each["lemma"], each["link"]["method"]): each for each in row["links"]}
    hypernyms = [
        _hypernym(each, links.pop((each["lemma"], each["link"]["method"]), None)) for each in row["candidates"]
    ]
    hypernyms += [_hypernym(each, each) for each in links.values()]
    # A link that a person accepted stands in for the candidates that named the same verb.
    reviewed = {each.address.lemma for each in hypernyms if each.reviewed}
    hypernyms = [each for each in hypernyms if each.accepted or each.address.lemma not in reviewed]
    return Meaning(
        address_of(definition),
        definition.sense,
        gloss,
        synset=sorted((Address(*member) for member in row["synset"]), key=str),
        hypernyms=sorted(hypernyms, key=lambda each: (not each.accepted, -(each.score or 0), str(each.address))),
        hyponyms=sorted(set(row["hyponyms"])),
        relations=sorted(map(tuple, row["relations"])),
        decisions=decisions,
    )


def _hypernym(found: Row, accepted: Row | None) -> Hypernym:
    candidate = to_candidate("", found["lemma"], {"accepted": True} | found["link"])
    link, sense = accepted["link"] if accepted else {}, found["sense"] or {}
    given = {REVIEW: ["a reviewer accepted it"], STATED: ["the dictionary states it"]}
    return Hypernym(
        Address(found["lemma"], sense.get("number") or "", sense.get("source") or ""),
        sense.get("gloss") or sense.get("text") or "",
        candidate.method,
        candidate.score,
        candidate.similarity,
        accepted=accepted is not None,
        reviewed=link.get("reviewed", False),
        pruned=link.get("pruned"),
        phrase=candidate.phrase,
        evidence=given.get(candidate.method) or explain(candidate.reasons),
    )
