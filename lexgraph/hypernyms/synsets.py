"""Which senses are one meaning. Groups grow from the firmest evidence to the weakest, and refuse to form chains."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from .. import languages
from ..languages.base import Language
from ..languages.gloss import Gloss, read
from ..model import Definition, Relation
from ..words import fold, verb_id
from .likeness import Evidence, Pair, wording

MOST_VERBS = 30
"""No synset grows past this many verbs, unless one row of a source lists them."""

_PARTNERS = frozenset({"aspect", "partner", "semelfactive", "frequentative"})
_DISTINCT = _PARTNERS | {"passive", "antonym"}
_LEAST_GROUPS = 50  # A few shared definitions do not show that a source is arranged in synsets.


@dataclass(slots=True, eq=False)
class _Synset:
    members: list[int]
    verbs: set[str]
    entries: set[tuple[str, str]]
    """Each member's source and verb."""
    barred: set[str]
    """Verbs that a member names as its aspect partner, antonym or the like."""
    aspects: set[str]
    rows: dict[str, int] = field(default_factory=dict)
    """For each source that has drawn this synset itself, a number for its row."""

    def admits(self, other: "_Synset") -> bool:
        return (
            self.entries.isdisjoint(other.entries)
            and self.rows.keys().isdisjoint(other.rows)
            and self.barred.isdisjoint(other.verbs)
            and other.barred.isdisjoint(self.verbs)
            and (self.aspects == other.aspects or len(self.aspects) != 1 or len(other.aspects) != 1)
            and len(self.verbs | other.verbs) <= max(MOST_VERBS, len(self.verbs), len(other.verbs))
        )


class _Groups:
    """Synsets in the making. A sense gets one when it is first asked for."""

    def __init__(self, definitions: Sequence[Definition], relations: Sequence[Relation], language: Language) -> None:
        self._definitions, self._language = definitions, language
        self._barred: defaultdict[str, set[str]] = defaultdict(set)
        for relation in relations:
            if relation.kind in _DISTINCT:
                self._barred[relation.definition].add(verb_id(language.code, relation.lemma))
        self.of: dict[int, _Synset] = {}

    def __getitem__(self, place: int) -> _Synset:
        if place not in self.of:
            one = self._definitions[place]
            barred = self._barred.get(one.id, set()) - {one.verb}
            aspects = {_aspect(one, self._language)} - {"", "both"}
            self.of[place] = _Synset([place], {one.verb}, {(one.source, one.verb)}, barred, aspects)
        return self.of[place]

    def add_row(self, places: Sequence[int]) -> None:
        for place in places[1:]:
            self._merge(self[places[0]], self[place])
        self[places[0]].rows[self._definitions[places[0]].source] = places[0]

    def join(self, pair: Pair) -> None:
        one, other = self[pair[0]], self[pair[1]]
        if one is not other and one.admits(other):
            self._merge(one, other)

    def join_dense(self, pairs: Sequence[Pair]) -> None:
        """Join two groups only if pairs link at least half of the groups that they were made of, each to each."""
        first = {place: self[place].members[0] for pair in pairs for place in pair}
        linked = {frozenset((first[one], first[other])) for one, other in pairs}
        parts = set(first.values())
        for one, other in pairs:
            left, right = parts.intersection(self[one].members), parts.intersection(self[other].members)
            if 2 * sum(frozenset((a, b)) in linked for a in left for b in right) >= len(left) * len(right):
                self.join((one, other))

    def _merge(self, one: _Synset, other: _Synset) -> None:
        one.members += other.members
        one.verbs |= other.verbs
        one.entries |= other.entries
        one.barred |= other.barred
        one.aspects |= other.aspects
        one.rows |= other.rows
        self.of.update(dict.fromkeys(other.members, one))


def group(
    definitions: Iterable[Definition], relations: Iterable[Relation], glosses: Mapping[str, Gloss] | None = None
) -> dict[str, str]:
    """For each definition's id, the least id in its synset. ``glosses`` spares reading the definitions again."""
    ordered = sorted(definitions, key=Definition.order)
    if not ordered:
        return {}
    language = languages.load(ordered[0].lang)
    if glosses is None:
        headwords = {fold(each.sense.lemma) for each in ordered}
        glosses = {each.id: read(each.sense.text, language, headwords) for each in ordered}
    links = sorted(relations, key=lambda link: (link.definition, link.kind, link.lemma, link.stated))
    evidence = Evidence(ordered, [glosses[each.id] for each in ordered], language)
    groups = _Groups(ordered, links, language)

    for row in _rows(ordered, links, language):
        groups.add_row(row)
    for pairs in (evidence.aligned(), evidence.same_as(links), evidence.shared_definitions()):
        for pair in pairs:
            groups.join(pair)
    groups.join_dense(evidence.synonyms(links))

    leaders = {each.id: each.id for each in ordered}
    for synset in set(groups.of.values()):
        ids = [ordered[place].id for place in synset.members]
        leaders.update(dict.fromkeys(ids, min(ids)))
    return leaders


def _aspect(definition: Definition, language: Language) -> str:
    return definition.sense.aspect or language.aspect(definition.verb.partition(":")[2])


def _rows(definitions: Sequence[Definition], relations: Sequence[Relation], language: Language) -> Iterator[list[int]]:
    """The synsets that sources have drawn themselves. One that holds aspect partners gives one for each aspect."""
    partners = defaultdict(set)
    for relation in relations:
        if relation.kind in _PARTNERS and relation.stated:
            partners[relation.definition].add(verb_id(language.code, relation.lemma))
    for places in _drawn(definitions):
        row = [definitions[place] for place in places]
        verbs = {each.verb for each in row}
        paired = any((partners.get(each.id, set()) - {each.verb}) & verbs for each in row)
        halves = defaultdict(list)
        for place, each in zip(places, row, strict=True):
            halves[(paired or not each.sense.row) and _aspect(each, language) == "perfective"].append(place)
        yield from halves.values()


def _drawn(definitions: Sequence[Definition]) -> Iterator[list[int]]:
    """Synonym rows; and each definition of a source that, like a wordnet, gives synonyms one definition throughout."""
    rows, texts = defaultdict(list), defaultdict(list)
    for place, each in enumerate(definitions):
        if each.sense.row:
            rows[each.source, each.sense.row].append(place)
        elif each.sense.text:
            texts[each.source, wording(each.sense.text)].append(place)
    yield from rows.values()
    distinct = Counter(source for source, _ in texts)
    shared = Counter(source for (source, _), places in texts.items() if len(places) > 1)
    for (source, _), places in texts.items():
        if shared[source] >= max(_LEAST_GROUPS, distinct[source] / 4):
            verbs = {definitions[place].verb for place in places}
            yield from [places] if len(verbs) == len(places) <= MOST_VERBS else ([place] for place in places)
