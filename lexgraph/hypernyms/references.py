"""What a dictionary states itself: its redirects, synonyms, antonyms, aspect partners and hypernyms."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..model import STATED, Candidate, Definition, Reference, ReferenceKind, Relation
from ..words import verb_id

_WHOLE_ENTRY = frozenset({"aspect", "passive", "semelfactive", "frequentative", "reflexive", "partner"})
"""Without a number these mean each sense of the entry. A synonym or hypernym means one, and does not say which."""


def resolve(definitions: Iterable[Definition]) -> tuple[list[Relation], list[Candidate]]:
    """Find the senses that references mean, by their printed homonym and number, within their own source.

    A stated hypernym becomes an accepted candidate. Its ``sense`` is ``None`` where the source does not tell which.
    """
    ordered = sorted(definitions, key=Definition.order)
    entries: defaultdict[tuple[str, str], list[Definition]] = defaultdict(list)
    for definition in ordered:
        entries[definition.source, definition.verb].append(definition)

    relations, candidates = [], []
    for definition in ordered:
        for (kind, _), (lemma, senses) in _targets(definition, entries).items():
            if kind == "hypernym":
                sense = senses[0] if senses else None
                candidates.append(Candidate(definition.id, lemma, STATED, 1.0, True, sense=sense, reasons=(STATED,)))
            else:
                relations.append(Relation(definition.id, kind, lemma, tuple(senses)))
    return relations, candidates


def _targets(
    definition: Definition, entries: dict[tuple[str, str], list[Definition]]
) -> dict[tuple[ReferenceKind, str], tuple[str, list[str]]]:
    """The lemma and the senses meant, for each kind of reference and each verb."""
    sense = definition.sense
    targets: dict[tuple[ReferenceKind, str], tuple[str, list[str]]] = {}
    for reference in (sense.redirect, *sense.references) if sense.redirect else sense.references:
        verb = verb_id(definition.lang, reference.lemma)
        entry = [other for other in entries.get((definition.source, verb), ()) if other is not definition]
        meant = _meant(reference, entry)
        # A verb may point to another of its own senses, but a pointer to itself says nothing.
        if verb != definition.verb or (meant and (reference.numbers or reference.homonym)):
            _, senses = targets.setdefault((reference.kind, verb), (reference.lemma, []))
            senses.extend(other.id for other in meant if other.id not in senses)
    return targets


def _meant(reference: Reference, entry: Sequence[Definition]) -> Sequence[Definition]:
    """The senses of an entry that a reference picks out; none where it is ambiguous or points past the entry."""
    homonyms = {other.sense.homonym for other in entry}
    if reference.homonym and homonyms != {""}:
        entry = [other for other in entry if other.sense.homonym == reference.homonym]
    elif len(homonyms) > 1:
        # No homonym is printed: numbers can only be those that run on through the entry.
        return [other for other in entry if other.sense.number in reference.numbers]
    if reference.numbers:
        return [other for other in entry if (other.sense.printed_number or other.sense.number) in reference.numbers]
    return entry if len(entry) == 1 or reference.kind in _WHOLE_ENTRY else ()
