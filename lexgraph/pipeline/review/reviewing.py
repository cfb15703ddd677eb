"""A reviewer's decisions, one by one. Senses are given as ``VERB[:NUMBER][@SOURCE]``."""

from collections.abc import Sequence
from typing import Literal

from ...errors import InputError, NotFoundError
from ...graph.connection import Graph
from ...graph.decisions import Decision, read_decisions
from ...graph.sources import read_sources, refuse_unfinished
from ..taxonomy.standing import Standing, applies, not_undone, synsets_of
from .deciding import record
from .proposing import about, new_sense, one_sense, repointed, verdicts_on

Status = Literal["applied", "undone", "overruled", "stale"]


class Review:
    """Decisions in one person's name. Each method returns those it recorded: none if they already stood."""

    def __init__(self, graph: Graph, *, who: str | None = None, lang: str | None = None) -> None:
        self.graph, self.who, self.lang = graph, who, lang

    def accept(self, hyponym: str, hypernym: str) -> list[Decision]:
        """Confirm a link or a candidate, or add a link that no method found."""
        return self._decide(verdicts_on(self.graph, "accept", hyponym, hypernym, self.lang))

    def reject(self, hyponym: str, hypernym: str) -> list[Decision]:
        """Take a link away, and keep any method from bringing it back."""
        return self._decide(verdicts_on(self.graph, "reject", hyponym, hypernym, self.lang))

    def repoint(self, hyponym: str, hypernym: str, *, old: str | None = None) -> list[Decision]:
        """Give a sense another hypernym, or another sense of the same one. ``old`` chooses among several."""
        return self._decide([repointed(self.graph, one_sense(self.graph, hyponym, self.lang), hypernym, old)])

    def join(self, sense: str, other: str) -> list[Decision]:
        """Make one synset of two senses' synsets."""
        first = one_sense(self.graph, sense, self.lang)
        second = one_sense(self.graph, other, first.lang)
        return self._decide([about("join", first, target=second.sense.lemma, target_definition=second.id)])

    def split(self, sense: str) -> list[Decision]:
        """Move a sense out of its synset into one of its own."""
        return self._decide([about("split", one_sense(self.graph, sense, self.lang))])

    def add_sense(self, verb: str, definition: str) -> list[Decision]:
        """Add a sense that the dictionaries lack. Its source is ``review``."""
        return self._decide([new_sense(self.graph, verb, definition, self.lang)])

    def reword(self, sense: str, gloss: str) -> list[Decision]:
        """Give a sense a gloss for views and exports. The dictionary's text is kept beside it."""
        return self._decide([about("gloss", one_sense(self.graph, sense, self.lang), wording=_text(gloss))])

    def comment(self, sense: str, text: str) -> list[Decision]:
        """Leave a comment on a sense."""
        return self._decide([about("comment", one_sense(self.graph, sense, self.lang), wording=_text(text))])

    def undo(self, *numbers: int) -> list[Decision]:
        """Undo decisions by number; without one, all that the last command made."""
        standing = {decision.number: decision for decision in not_undone(read_decisions(self.graph))}
        if not standing:
            raise NotFoundError("There is no decision to undo.")
        last = standing[max(standing)].batch
        chosen = numbers or [number for number, decision in standing.items() if decision.batch == last]
        if missing := [number for number in chosen if number not in standing]:
            raise NotFoundError(f"No decision {missing[0]} stands. `lexgraph review list` shows them all.")
        return self._decide([standing[number].undoing() for number in chosen])

    def _decide(self, proposals: Sequence[Decision]) -> list[Decision]:
        return record(self.graph, proposals, self.who, all_or_none=True).recorded


def decisions(graph: Graph) -> list[tuple[Decision, Status]]:
    """Every decision but the undos, oldest first. A stale one is about a definition that has since changed."""
    history = read_decisions(graph)
    standing, present = Standing.of(history), synsets_of(graph, history)
    stand = {decision.number for decision in not_undone(history)}
    last = {verdict.number for verdict in standing.verdicts.values()}

    def status(decision: Decision) -> Status:
        if decision.number not in stand:
            return "undone"
        if not applies(decision, present):
            return "stale"
        if decision.kind in ("accept", "reject"):
            return "applied" if decision.number in last else "overruled"
        reworded = decision.kind == "gloss" and standing.glosses[decision.definition] != decision.wording
        return "overruled" if reworded else "applied"

    return [(decision, status(decision)) for decision in history if decision.kind != "undo"]


def verdicts(graph: Graph) -> list[tuple[str, str, str, bool]]:
    """The verdicts that stand, as a gold standard: language, hyponym, hypernym, and whether any sense accepted it."""
    refuse_unfinished(read_sources(graph).values())
    pairs: dict[tuple[str, str, str], bool] = {}
    for verdict in Standing.of(read_decisions(graph)).verdicts.values():
        pair = verdict.lang, verdict.lemma, verdict.target
        pairs[pair] = pairs.get(pair, False) or verdict.kind == "accept"
    return [(*pair, accepted) for pair, accepted in pairs.items()]


def _text(text: str) -> str:
    if not text.strip():
        raise InputError("The text is empty.")
    return " ".join(text.split())
