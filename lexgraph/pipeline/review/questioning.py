"""Which links most need a reviewer."""

from dataclasses import dataclass
from typing import Literal

from ...errors import NotFoundError
from ...graph.connection import Graph, Row
from ...graph.decisions import read_decisions
from ...graph.definitions import to_definition
from ...graph.sources import read_sources, refuse_unfinished
from ...model import Definition
from ...progress import noticed
from ..taxonomy.standing import Standing, applies, synsets_of
from ..views.lookup import Address, address_of, find, languages

_ALL = 2**31 - 1


@dataclass(frozen=True)
class Question:
    """Is this the hypernym of this sense?"""

    hyponym: Definition
    hypernym: Address
    hypernym_sense: Definition | None
    status: Literal["accepted", "candidate", "cycle"]
    """In the taxonomy, under the threshold, or cut to break a cycle."""
    score: float | None
    descendants: int
    """The synsets that move with the hyponym."""
    span: tuple[int, int] | None
    """The hypernym's place in the definition, unless it was inherited."""

    @property
    def address(self) -> Address:
        """The hyponym's."""
        return address_of(self.hyponym)

    @property
    def test(self) -> str:
        """Fellbaum's test of troponymy."""
        return f"to {self.hyponym.sense.lemma} is to {self.hypernym.lemma} in some manner"

    @property
    def marked(self) -> str:
        """The definition, with the hypernym in brackets."""
        text, redirect = self.hyponym.sense.text, self.hyponym.sense.redirect
        if not self.span:
            return text or (f"→ {redirect.lemma}" if redirect else "")
        start, end = self.span
        return f"{text[:start]}[{text[start:end]}]{text[end:]}"


def questions(
    graph: Graph,
    *,
    limit: int | None = None,
    lang: str | None = None,
    source: str | None = None,
    under: str | None = None,
) -> list[Question]:
    """Links that nobody has ruled on, the uncertain ones with many descendants first. ``under`` names a subtree."""
    sources = read_sources(graph)
    refuse_unfinished(sources.values())
    if source and source not in sources:
        raise NotFoundError(f"There is no source {source!r}. The graph has: {', '.join(sources) or 'none'}.")
    verdicts = Standing.of(read_decisions(graph)).verdicts
    present = synsets_of(graph, verdicts.values())
    chosen = [each for each in sources.values() if lang in (None, each.lang) and source in (None, each.name)]
    with noticed("Finding the most useful questions…"):
        rows = graph.read(
            "questions",
            decided={" ".join(key): True for key, verdict in verdicts.items() if applies(verdict, present)},
            synsets=_subtree(graph, under, lang) if under else None,
            methods={each.name: each.method.name for each in chosen if each.method},
            limit=limit or _ALL,
        )
    return [_question(row) for row in rows]


def _subtree(graph: Graph, verb: str, lang: str | None) -> list[str]:
    roots = [synset for found in find(graph, verb, languages(graph, lang)) for synset in found.meanings()]
    ids: list[str] = graph.read("subtree", synsets=roots)[0]["ids"]
    return ids


def _question(row: Row) -> Question:
    sense = to_definition(row["sense"]) if row["sense"] else None
    return Question(
        to_definition(row["definition"]),
        address_of(sense) if sense else Address(row["hypernym"]),
        sense,
        row["status"],
        row["score"],
        row["descendants"],
        span=None if row["start"] is None else (row["start"], row["end"]),
    )
