"""What the decisions so far amount to."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from ...graph.connection import Graph, Row
from ...graph.decisions import Decision
from ...model import Definition
from ...words import verb_id


@dataclass(frozen=True)
class Standing:
    """The decisions that have not been undone or overruled by later ones."""

    verdicts: Mapping[tuple[str, str], Decision]
    """By Definition and hypernym Verb: the last accept or reject."""
    groupings: Sequence[Decision]
    """Joins and splits, in order."""
    glosses: Mapping[str, str | None]
    """By Definition: its last gloss, or ``None`` where all were undone."""
    added: Mapping[str, str]
    """By Verb: the first sense that was added to it, which takes over from its placeholder."""

    @classmethod
    def of(cls, decisions: Sequence[Decision]) -> Self:
        """Sum up decisions, given oldest first."""
        verdicts, groupings = {}, []
        added: dict[str, str] = {}
        glosses: dict[str, str | None] = {each.definition: None for each in decisions if each.kind == "gloss"}
        for decision in not_undone(decisions):
            if decision.replaces:
                rejection = replace(decision, kind="reject", target=decision.replaces, target_definition="")
                verdicts[decision.definition, verb_id(decision.lang, decision.replaces)] = rejection
            if decision.kind in ("accept", "reject"):
                verdicts[decision.definition, verb_id(decision.lang, decision.target)] = decision
            elif decision.kind in ("join", "split"):
                groupings.append(decision)
            elif decision.kind == "gloss":
                glosses[decision.definition] = decision.wording
            elif decision.kind == "sense":
                added.setdefault(decision.verb, decision.definition)
        return cls(verdicts, groupings, glosses, added)


def not_undone(decisions: Sequence[Decision]) -> list[Decision]:
    """The decisions that stand, without the undos themselves."""
    undone = {decision.undoes for decision in decisions}
    return [decision for decision in decisions if decision.kind != "undo" and decision.number not in undone]


def synsets_of(graph: Graph, decisions: Iterable[Decision]) -> dict[str, str]:
    """The synset of each Definition that the decisions name and the graph still has."""
    ids = {id for decision in decisions for id in (decision.definition, decision.target_definition) if id}
    return {row["definition"]: row["synset"] for row in graph.read("synsets_of", ids=list(ids))} if ids else {}


def applies(decision: Decision, present: Mapping[str, object]) -> bool:
    """Whether the senses that a decision is about are still there. A rejection is of the verb, in any sense."""
    target = "" if decision.kind == "reject" else decision.target_definition
    return decision.definition in present and (not target or target in present)


def regroup(leaders: Mapping[str, str], groupings: Iterable[Decision]) -> dict[str, str]:
    """Each Definition's synset: the inferred groups, after people's joins and splits."""
    groups: dict[str, set[str]] = defaultdict(set)
    for id, leader in leaders.items():
        groups[leader].add(id)
    group_of = {id: groups[leader] for id, leader in leaders.items()}
    for decision in groupings:
        if not applies(decision, leaders):
            continue
        own = group_of[decision.definition]
        if decision.kind == "split":
            own.remove(decision.definition)
            group_of[decision.definition] = {decision.definition}
        else:
            joined = own | group_of[decision.target_definition]
            group_of.update(dict.fromkeys(joined, joined))
    synsets: dict[str, str] = {}
    for id, group in group_of.items():
        if id not in synsets:
            synsets.update(dict.fromkeys(group, "s" + min(group)[1:]))
    return synsets


def synset_nodes(definitions: Iterable[Definition], synsets: Mapping[str, str]) -> dict[str, Row]:
    """The Synset nodes of these definitions, by id. Each is named after its first members."""
    lemmas: dict[tuple[str, str], set[str]] = defaultdict(set)
    for definition in definitions:
        lemmas[synsets[definition.id], definition.lang].add(definition.sense.lemma)
    return {
        id: {"id": id, "lang": lang, "name": ", ".join(sorted(members)[:3]) + ", …" * (len(members) > 3)}
        for (id, lang), members in lemmas.items()
    }
