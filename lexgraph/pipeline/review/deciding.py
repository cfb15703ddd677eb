"""Recording decisions: each is checked, stamped, stored and applied, all in one transaction."""

import getpass
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from ...errors import InputError
from ...graph.connection import Graph
from ...graph.decisions import Decision, add_decisions, read_decisions
from ...graph.sources import read_sources, refuse_unfinished
from ...words import verb_id
from ..taxonomy.standing import Standing, applies, not_undone, synsets_of
from .ancestry import Ancestry
from .settling import settle


@dataclass
class Outcome:
    """What became of some proposed decisions."""

    recorded: list[Decision] = field(default_factory=list)
    repeated: list[Decision] = field(default_factory=list)
    """Those that already stood."""
    refused: dict[Decision, str] = field(default_factory=dict)


def record(
    graph: Graph, proposals: Sequence[Decision], who: str | None = None, *, all_or_none: bool = False
) -> Outcome:
    """Record the proposals that say something new and close no cycle. With ``all_or_none``, a refusal is raised."""
    stamp = {
        "who": who or os.environ.get("LEXGRAPH_USER") or getpass.getuser(),
        "when": datetime.now(UTC).isoformat(timespec="seconds"),
    }

    def work() -> Outcome:
        outcome = _record(graph, list(dict.fromkeys(proposals)), stamp)
        if all_or_none and outcome.refused:
            raise InputError(next(iter(outcome.refused.values())))
        return outcome

    with graph.writing(create=False):
        return graph.atomic(work)


def _record(graph: Graph, proposals: Sequence[Decision], stamp: Mapping[str, str]) -> Outcome:
    sources = list(read_sources(graph).values())
    refuse_unfinished(sources)
    history = read_decisions(graph)
    first = history[-1].number + 1 if history else 1
    outcome = Outcome()
    # What can only take links away goes first, so that one sheet may turn a link round.
    for linking in (False, True):
        if phase := [each for each in proposals if (each.kind in ("accept", "join")) == linking]:
            admitted = _admit(graph, phase, history, outcome)
            new = [
                replace(each, number=number, batch=first, who=stamp["who"], when=stamp["when"])
                for number, each in enumerate(admitted, first + len(outcome.recorded))
            ]
            if new:
                history += new
                outcome.recorded += new
                add_decisions(graph, new)
                settle(graph, new, history, sources)
    return outcome


def _admit(
    graph: Graph, proposals: Sequence[Decision], history: Sequence[Decision], outcome: Outcome
) -> list[Decision]:
    synsets = synsets_of(graph, proposals)
    repeated = repeats(proposals, history, synsets)
    ancestry = Ancestry(graph, [each for each in proposals if each.kind in ("accept", "join")], synsets)
    admitted = []
    for proposal in proposals:
        if proposal in repeated:
            outcome.repeated.append(proposal)
        elif proposal.kind not in ("sense", "undo") and not applies(proposal, synsets):
            outcome.refused[proposal] = "The definition has changed or is gone."
        elif proposal.kind in ("accept", "join") and (cycle := ancestry.add(proposal)):
            outcome.refused[proposal] = cycle
        else:
            admitted.append(proposal)
    return admitted


def repeats(proposals: Sequence[Decision], history: Sequence[Decision], synsets: Mapping[str, str]) -> set[Decision]:
    """The proposals that would change nothing, so that a sheet can be imported twice."""
    standing = Standing.of(history)
    said = {(each.kind, each.definition, each.wording) for each in not_undone(history)}
    last_grouping = {id: each.kind for each in standing.groupings for id in (each.definition, each.target_definition)}

    def verdict(proposal: Decision, lemma: str) -> tuple[str, str] | None:
        found = standing.verdicts.get((proposal.definition, verb_id(proposal.lang, lemma)))
        return (found.kind, found.target_definition if found.kind == "accept" else "") if found else None

    def stands(proposal: Decision) -> bool:
        match proposal.kind:
            case "accept":
                replaced = not proposal.replaces or verdict(proposal, proposal.replaces) == ("reject", "")
                return replaced and verdict(proposal, proposal.target) == ("accept", proposal.target_definition)
            case "reject":
                return verdict(proposal, proposal.target) == ("reject", "")
            case "join":
                return synsets.get(proposal.definition, "") == synsets.get(proposal.target_definition)
            case "split":
                return last_grouping.get(proposal.definition) == "split"
            case "gloss":
                return standing.glosses.get(proposal.definition) == proposal.wording
            case "undo":
                return any(each.undoes == proposal.undoes for each in history)
            case _:
                return (proposal.kind, proposal.definition, proposal.wording) in said

    return set(filter(stands, proposals))
