"""Finding verbs and senses by what a user types: ``VERB[:NUMBER][@SOURCE]``."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...errors import NotFoundError
from ...graph.connection import Graph
from ...graph.definitions import to_definition
from ...graph.sources import Source, read_sources, warn_unfinished
from ...model import Definition
from ...words import fold, verb_id


@dataclass(frozen=True)
class Address:
    """A verb, perhaps narrowed to a sense number or a source."""

    lemma: str
    number: str = ""
    source: str = ""

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Read an address.

        >>> Address.parse("идти:2@mas")
        Address(lemma='идти', number='2', source='mas')
        """
        rest, _, source = text.partition("@")
        lemma, _, number = rest.partition(":")
        return cls(lemma.strip(), number.strip(), source.strip())

    def __str__(self) -> str:
        return self.lemma + f":{self.number}" * bool(self.number) + f"@{self.source}" * bool(self.source)

    def covers(self, definition: Definition) -> bool:
        """Whether a sense of this verb has the number and source asked for."""
        return self.number in ("", definition.sense.number) and fold(self.source) in ("", fold(definition.source))


@dataclass(frozen=True)
class Found:
    """A verb with those of its senses that were asked for."""

    id: str
    lemma: str
    lang: str
    definitions: Sequence[Definition]
    synsets: Mapping[str, str]
    """Each definition's synset."""
    glosses: Mapping[str, str]
    """Each definition's text, or a reviewer's rewording of it."""
    placeholder: str | None

    def meanings(self) -> set[str]:
        """The synsets of the senses that were asked for. A verb that was asked for whole has its placeholder too."""
        synsets = {self.synsets[definition.id] for definition in self.definitions}
        return synsets | {self.placeholder} if self.placeholder else synsets


def address_of(definition: Definition) -> Address:
    """The full address of a sense."""
    return Address(definition.sense.lemma, definition.sense.number, definition.source)


def languages(graph: Graph, lang: str | None = None) -> list[str]:
    """The languages to look in. Views call this first, so it also warns of unfinished sources."""
    sources: Mapping[str, Source] = read_sources(graph)
    warn_unfinished(sources.values())
    return [lang] if lang else sorted({source.lang for source in sources.values()})


def read_verbs(graph: Graph, ids: Sequence[str]) -> dict[str, Found]:
    """Those of the verbs that exist, with all their senses."""
    verbs = {}
    for row in graph.read("verbs_with_senses", ids=ids):
        nodes = [node for node, _ in row["senses"]]
        verbs[row["id"]] = Found(
            *(row["id"], row["lemma"], row["lang"]),
            definitions=sorted(map(to_definition, nodes), key=Definition.order),
            synsets={node["id"]: synset for node, synset in row["senses"]},
            glosses={node["id"]: node.get("gloss", node["text"]) for node in nodes},
            placeholder=row["placeholder"],
        )
    return verbs


def find(graph: Graph, verb: str, langs: Sequence[str]) -> list[Found]:
    """The verb in each language that has it. Case, stress and ё do not matter."""
    address = Address.parse(verb)
    verbs = list(read_verbs(graph, [verb_id(lang, address.lemma) for lang in langs]).values())
    if not verbs:
        raise not_found(graph, address.lemma, langs)
    return narrow(verbs, address)


def narrow(verbs: Sequence[Found], address: Address) -> list[Found]:
    """The verbs with only the senses at an address."""
    if not address.number and not address.source:
        return list(verbs)
    narrowed = [
        Found(verb.id, verb.lemma, verb.lang, senses, verb.synsets, verb.glosses, None)
        for verb in verbs
        if (senses := [definition for definition in verb.definitions if address.covers(definition)])
    ]
    if not narrowed:
        senses_there = ", ".join(str(address_of(definition)) for verb in verbs for definition in verb.definitions)
        raise NotFoundError(f"There is no sense {address}. The verb has: {senses_there or 'no definition'}.")
    return narrowed


def near_spellings(graph: Graph, lemma: str, langs: Sequence[str]) -> list[str]:
    """Up to five verbs that may have been meant."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    word = fold(lemma)
    lemmas = graph.read("similar_verbs", langs=langs, word=word)[0]["lemmas"]
    edits = 1 if len(word) < 5 else 2
    found = process.extract(word, sorted(lemmas), scorer=OSA.distance, processor=fold, score_cutoff=edits)
    return [match for match, *_ in found]


def not_found(graph: Graph, lemma: str, langs: Sequence[str]) -> NotFoundError:
    """The error for a verb that the graph lacks."""
    if not langs:
        return NotFoundError(f"{graph.db} holds no dictionary yet. Run `lexgraph build FILE` first.")
    near = near_spellings(graph, lemma, langs)
    hint = f"Did you mean: {', '.join(near)}?" if near else "`lexgraph search` looks in definitions too."
    return NotFoundError(f"The graph has no verb {lemma!r}. {hint}")
