"""From the addresses that a reviewer types to decisions about particular senses."""

from collections.abc import Sequence
from typing import Any

from ...errors import InputError, NotFoundError
from ...graph.connection import Graph, Row
from ...graph.decisions import Decision, Kind
from ...model import REVIEW, Definition, Sense, identify
from ...words import unstress, verb_id
from ..taxonomy.jobs import next_number
from ..views.lookup import Address, Found, address_of, find, languages, read_verbs


def about(kind: Kind, definition: Definition, **details: Any) -> Decision:
    """A decision about a sense, which it describes so that it can be listed after the sense has changed."""
    sense = definition.sense
    described = definition.id, definition.lang, sense.lemma, sense.number, definition.source, sense.text
    return Decision(kind, *described, **details)


def one_verb(graph: Graph, address: str, lang: str | None) -> Found:
    """The verb at an address, which must be in one language only."""
    found = find(graph, address, [lang] if lang else languages(graph))
    if len(found) > 1:
        raise InputError(f"{address!r} is a verb in {' and '.join(each.lang for each in found)}. Choose with --lang.")
    return found[0]


def one_sense(graph: Graph, address: str, lang: str | None) -> Definition:
    """The sense at an address, which must be the only one there."""
    return _only(one_verb(graph, address, lang))


def verdicts_on(graph: Graph, kind: Kind, hyponym: str, hypernym: str, lang: str | None) -> list[Decision]:
    """Accept or reject a hypernym for each sense at an address that has it as a link, or failing that as a candidate.

    Accepting a hypernym that no sense has adds a link.
    """
    low = one_verb(graph, hyponym, lang)
    high, named = one_verb(graph, hypernym, low.lang), Address.parse(hypernym)
    senses = {definition.id for definition in high.definitions}
    links = [link for link in _links(graph, low.definitions) if link["verb"] == high.id]
    if kind == "reject" and (named.number or named.source):
        links = [link for link in links if link["sense"] in senses]
    closest = {link["definition"]: link["sense"] for link in reversed(links) if link["rank"] == links[0]["rank"]}
    if not closest:
        if kind == "reject":
            raise NotFoundError(f"{hypernym} is no hypernym or candidate of {hyponym}. See `lexgraph show {hyponym}`.")
        closest = {_only(low).id: None}
    return [
        about(kind, definition, target=high.lemma, target_definition=_sense_meant(high, closest[definition.id], kind))
        for definition in low.definitions
        if definition.id in closest
    ]


def repointed(graph: Graph, definition: Definition, hypernym: str, old: str | None) -> Decision:
    """Accept a hypernym in place of ``old``, or of the sense's only one."""
    high, links = one_verb(graph, hypernym, definition.lang), _links(graph, [definition])
    current = list(dict.fromkeys(link["lemma"] for link in links if link["rank"] == 0))
    if old is None and len(current) > 1:
        raise InputError(f"{address_of(definition)} has the hypernyms {', '.join(current)}. Name one with --from.")
    old = one_verb(graph, old, definition.lang).lemma if old else next(iter(current), "")
    suggested = next((link["sense"] for link in links if link["verb"] == high.id), None)
    return about(
        "accept",
        definition,
        target=high.lemma,
        target_definition=_sense_meant(high, suggested, "accept"),
        replaces="" if old == high.lemma else old,
    )


def new_sense(graph: Graph, verb: str, text: str, lang: str | None) -> Decision:
    """Add a sense, numbered after all that the verb has. The verb itself may be new."""
    lemma, text = " ".join(unstress(verb).split()), " ".join(text.split())
    if not lemma or not text or Address.parse(lemma).lemma != lemma:
        raise InputError("A new sense needs a verb, without number or source, and a definition.")
    langs = languages(graph, lang)
    known = list(read_verbs(graph, [verb_id(each, lemma) for each in langs]).values())
    langs = [found.lang for found in known] or langs
    if len(langs) != 1:
        raise InputError(f"Say with --lang which language {lemma!r} is in.")
    number = next_number(definition.sense.number for found in known for definition in found.definitions)
    [definition] = identify([Sense(known[0].lemma if known else lemma, number, text)], REVIEW, langs[0])
    return about("sense", definition)


def _links(graph: Graph, definitions: Sequence[Definition]) -> list[Row]:
    return graph.read("links_of_senses", ids=[definition.id for definition in definitions])


def _sense_meant(hypernym: Found, suggested: str | None, kind: Kind) -> str:
    if any(definition.id == suggested for definition in hypernym.definitions):
        return suggested or ""
    return _only(hypernym).id if hypernym.definitions and kind == "accept" else ""


def _only(verb: Found) -> Definition:
    if not verb.definitions:
        raise NotFoundError(f"No source defines {verb.lemma}. Define it with `lexgraph review add-sense`.")
    if len(verb.definitions) > 1:
        senses = "".join(f"\n  {address_of(each)}  {verb.glosses[each.id]}" for each in verb.definitions)
        raise InputError(f"{verb.lemma} has several senses. Name one of them:{senses}")
    return verb.definitions[0]
