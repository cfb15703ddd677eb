"""Carrying new decisions into the graph. The result is that of a fresh build, but only their surroundings are read."""

from collections.abc import Sequence

from ...graph.connection import Graph
from ...graph.decisions import Decision
from ...graph.definitions import Analysed, to_definition, write_definitions
from ...graph.sources import Source
from ...graph.store import Link, drop_nodes, drop_unused, ensure_verbs, put_nodes, restore_links, sync_links
from ...model import REVIEW, Definition, Sense
from ...words import verb_id
from ..taxonomy.deriving import apply_glosses, derive_links, derive_placeholders, derive_taxonomy, with_descendants
from ..taxonomy.standing import Standing, not_undone, regroup, synset_nodes


def settle(graph: Graph, new: Sequence[Decision], history: Sequence[Decision], sources: Sequence[Source]) -> None:
    """Apply the ``new`` decisions, with which ``history`` ends."""
    standing = Standing.of(history)
    by_number = {decision.number: decision for decision in history}
    touched = [by_number[decision.undoes or decision.number] for decision in new]
    added = [decision for decision in new if decision.kind == "sense"]
    gone = {each.definition for each in touched if each.kind == "sense"} - {each.definition for each in added}
    for decision in added:
        _add_sense(graph, decision)
    regrouped = [each for each in touched if each.kind in ("join", "split", "sense")]
    synsets = _regroup(graph, regrouped, standing, gone) if regrouped else set()
    if any(each.kind in ("gloss", "sense") for each in touched):
        apply_glosses(graph, standing)

    relinked = [each for each in touched if each.kind in ("accept", "reject", "sense")]
    relinked += [each for each in not_undone(history) if each.definition in gone]
    low = {(each.verb, each.definition) for each in relinked}
    if senses := [each for each in touched if each.kind == "sense"]:
        ids = [each.definition for each in history if each.kind == "sense"]
        rows = graph.read("links_of_added_senses", verbs=[each.verb for each in senses], senses=ids)
        low |= {(row["verb"], row["definition"]) for row in rows}
    high = {verb_id(each.lang, lemma) for each in relinked for lemma in (each.target, each.replaces) if lemma}
    high |= {each.verb for each in senses}
    drop_nodes(graph, sorted(gone))
    if low:
        derive_links(graph, sorted({verb for verb, _ in low}), sources, standing)
        derive_placeholders(graph, sorted(high))
        synsets |= {row["synset"] for row in graph.read("synsets_of", ids=[id for _, id in low])}
    derive_taxonomy(graph, with_descendants(graph, sorted(synsets)), standing)
    restore_links(graph)
    drop_unused(graph, sorted(high))


def _add_sense(graph: Graph, decision: Decision) -> None:
    id = decision.definition
    definition = Definition(
        id, decision.verb, REVIEW, decision.lang, Sense(decision.lemma, decision.sense, decision.text)
    )
    synset_of = regroup({id: id}, [])
    ensure_verbs(graph, decision.lang, [decision.lemma])
    keys = put_nodes(graph, "Synset", list(synset_nodes([definition], synset_of).values()))
    write_definitions(graph, [Analysed(definition, REVIEW, [], [], id, synset_of[id])], [], keys)


def _regroup(graph: Graph, touched: Sequence[Decision], standing: Standing, gone: set[str]) -> set[str]:
    """Move senses to the synsets that they now belong in, and return the synsets that gained or lost one."""
    named = {id for each in [*touched, *standing.groupings] for id in (each.definition, each.target_definition) if id}
    rows = graph.read("group_members", ids=sorted(named))
    before = {row["definition"]["id"]: row["synset"] for row in rows}
    nodes = [row["definition"] for row in rows if row["definition"]["id"] not in gone]
    after = regroup({node["id"]: node["leader"] for node in nodes}, standing.groupings)
    moved = [id for id in before if before[id] != after.get(id)]
    changed = {synset for id in moved for synset in (before[id], after.get(id)) if synset}
    wanted = synset_nodes(map(to_definition, nodes), after)
    put_nodes(graph, "Synset", [wanted[id] for id in sorted(changed & wanted.keys())])
    sync_links(graph, moved, ["IN_SYNSET"], [Link(id, "IN_SYNSET", after[id]) for id in moved if id in after])
    drop_nodes(graph, sorted(changed - wanted.keys()))
    return changed & wanted.keys()
