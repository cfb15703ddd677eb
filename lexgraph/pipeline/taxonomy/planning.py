"""What a language's part of the graph should hold, and how that differs from what it does hold. Nothing is written."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...graph.connection import Graph, Row
from ...graph.definitions import Analysed, Stored
from ...graph.store import verb_nodes
from ...model import REVIEW, Analysis, Candidate, Definition, Method, Relation
from ...words import verb_id
from .standing import Standing, regroup, synset_nodes


@dataclass(frozen=True)
class Plan:
    """The changes that bring one language up to date."""

    verbs: Mapping[str, Row]
    synsets: Mapping[str, Row]
    """``verbs`` and ``synsets`` are the nodes that are new or differ."""
    definitions: Sequence[Analysed]
    """Those that are new or differ, in order of their verbs."""
    vanished: Sequence[Definition]
    stored: frozenset[str]
    """The ids of the definitions that the graph holds."""
    blank: bool
    """Whether lexgraph has stored nothing at all, so that every node is new."""
    linked_verbs: Sequence[str]
    linked_synsets: Sequence[str]
    """The verbs and synsets that may have a hypernym, or may have had one."""
    undefined: Sequence[str]
    """Verbs that have a placeholder synset, or may need one."""
    spare_verbs: Sequence[str]
    """Stored verbs that no dictionary needs now. Something else may."""
    spare_synsets: Sequence[str]


def plan(
    graph: Graph,
    lang: str,
    definitions: Sequence[Definition],
    methods: Mapping[str, Method],
    analysis: Analysis,
    stored: Mapping[str, Stored],
    standing: Standing,
) -> Plan:
    """Compare the analysis of all dictionaries of a language with the graph."""
    added = [each.definition for each in stored.values() if each.definition.source == REVIEW]
    synset_of = regroup({**analysis.leaders, **{each.id: each.id for each in added}}, standing.groupings)
    candidates: dict[str, list[Candidate]] = defaultdict(list)
    for candidate in sorted(analysis.candidates, key=lambda each: (each.method, each.hypernym)):
        candidates[candidate.definition].append(candidate)
    relations: dict[str, list[Relation]] = defaultdict(list)
    for relation in sorted(analysis.relations, key=lambda each: (each.kind, each.lemma)):
        relations[relation.definition].append(relation)

    mentioned = {each.hypernym for each in analysis.candidates} | {each.lemma for each in analysis.relations}
    verbs = verb_nodes(lang, mentioned | {each.sense.lemma for each in added})
    verbs |= verb_nodes(lang, {each.sense.lemma for each in definitions})
    synsets = synset_nodes([*definitions, *added], synset_of)
    [present] = graph.read("stored_verbs_and_synsets", lang=lang)
    lemmas, names = dict(present["verbs"]), dict(present["synsets"])
    missing = verbs.keys() - lemmas.keys()

    changed = []
    for definition in [*definitions, *added]:
        id, old = definition.id, stored.get(definition.id)
        method = methods[definition.source].name if definition.source in methods else REVIEW
        links = candidates[id], relations[id], analysis.leaders.get(id, id), synset_of[id]
        item = Analysed(definition, method, *links, attached=old is not None and old.attached)
        if (
            old is None
            or (old.synset, old.digest, old.attached) != (item.synset, item.digest(), True)
            # A rebuild mends the links to a verb that a user deleted.
            or any(verb_id(lang, each.hypernym) in missing for each in item.candidates)
            or any(verb_id(lang, each.lemma) in missing for each in item.relations)
        ):
            changed.append(item)
    placed = {each.definition for each in analysis.candidates if each.accepted} | {id for id, _ in standing.verdicts}
    linked = [each for each in [*definitions, *added] if each.id in placed]
    return Plan(
        verbs={id: node for id, node in verbs.items() if lemmas.get(id) != node["lemma"]},
        synsets={id: node for id, node in synsets.items() if names.get(id) != node["name"]},
        definitions=sorted(changed, key=lambda item: item.definition.order()),
        vanished=[each.definition for id, each in stored.items() if id not in synset_of],
        stored=frozenset(stored),
        blank=present["blank"],
        linked_verbs=sorted(lemmas.keys() | {each.verb for each in linked}),
        linked_synsets=sorted((names.keys() & synsets.keys()) | {synset_of[each.id] for each in linked}),
        undefined=[
            *present["placeholders"],
            *{verb_id(lang, each.hypernym) for each in analysis.candidates if each.accepted and not each.sense},
        ],
        spare_verbs=sorted(lemmas.keys() - verbs.keys()),
        spare_synsets=sorted(names.keys() - synsets.keys()),
    )
