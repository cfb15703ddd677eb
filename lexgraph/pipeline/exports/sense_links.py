"""Aspect partners, antonyms and redirects, as a wordnet's relations between senses."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from ... import languages
from ...exporters.wordnet import Member, SenseLink, Word
from ...graph.connection import Graph
from ...words import fold
from .subsets import StoredSense, Subset

Names = tuple[tuple[str, str], tuple[str, str]]
"""The name and detail of a relation, and of its reverse."""

TO_PERFECTIVE: Names = ("simple_aspect_ip", ""), ("simple_aspect_pi", "")
UNKNOWN_ASPECT: Names = ("other", "aspect_partner"), ("other", "aspect_partner")
NAMES: dict[str, Names] = {
    "antonym": (("antonym", ""), ("antonym", "")),
    "see": (("also", ""), ("also", "")),
    "same_as": (("similar", ""), ("similar", "")),
    **{
        kind: (("other", f"{kind}_of"), ("other", f"has_{kind}"))
        for kind in ("passive", "reflexive", "semelfactive", "frequentative")
    },
}
_COMPLETENESS = {"imperfective": -1, "perfective": 1}


def link_senses(graph: Graph, subset: Subset, members: Mapping[str, Member], words: Mapping[str, Word]) -> None:
    """Give members their relations, each in both directions. ``members`` is by Definition id, ``words`` by Verb id."""
    links: defaultdict[Member, set[SenseLink]] = defaultdict(set)
    for definition, kind, verb, senses in graph.read("export_relations", lang=subset.lang)[0]["relations"]:
        member = members.get(definition)
        if member is None or verb not in words:
            continue
        for target, stored in _targets(member, senses, words[verb], members, subset):
            if target is member or (kind == "same_as" and target.synset is member.synset):
                continue
            forth, back = NAMES.get(kind) or _aspect_names(subset.lang, subset.stored[definition], stored, target)
            links[member].add(SenseLink(*forth, target))
            links[target].add(SenseLink(*back, member))
    for member, found in links.items():
        member.links = tuple(sorted(found, key=lambda link: (link.name, link.detail, link.target.id)))


def _targets(
    member: Member, senses: Sequence[str], word: Word, members: Mapping[str, Member], subset: Subset
) -> list[tuple[Member, StoredSense | None]]:
    """Where a dictionary does not say which sense it means, that is one in the same synset, or else the first."""
    if senses:
        return [(members[sense], subset.stored[sense]) for sense in senses if sense in members]
    return [(next((sense for sense in word.senses if sense.synset is member.synset), word.senses[0]), None)]


def _aspect_names(lang: str, sense: StoredSense, other: StoredSense | None, target: Member) -> Names:
    """The direction comes from the aspects that the dictionary states, or failing that from morphology."""
    aspects = [sense.aspect, other.aspect if other else None]
    if not (step := _step(aspects)):
        language = languages.load(lang)
        step = _step([language.aspect(fold(lemma)) for lemma in (sense.lemma, target.lemma)])
    return TO_PERFECTIVE if step > 0 else (TO_PERFECTIVE[1], TO_PERFECTIVE[0]) if step else UNKNOWN_ASPECT


def _step(aspects: Sequence[str | None]) -> int:
    first, second = (_COMPLETENESS.get(aspect or "", 0) for aspect in aspects)
    return second - first
