"""What the thesauri share: synsets become one sense for each of their verbs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from lexgraph.model import Reference, ReferenceKind, Sense
from lexgraph.words import fold

from ..articles import Article
from ..headwords import clean_lemma


@dataclass
class Synset:
    """A synset, and the ids of those that it links to."""

    place: str
    definition: str
    lemmas: list[str] = field(default_factory=list)
    examples: tuple[str, ...] = ()
    group: str = ""
    lang: str = ""
    links: list[tuple[ReferenceKind, str]] = field(default_factory=list)


def articles(synsets: Mapping[str, Synset], senses: Sequence[tuple[str, str]] | None = None) -> Iterator[Article]:
    """An article for each lemma and synset id of ``senses``, numbered in that order or else in the synsets'."""
    if senses is None:
        senses = [(lemma, key) for key, synset in synsets.items() for lemma in synset.lemmas]
    counts: dict[tuple[str, str], int] = defaultdict(int)
    members: dict[str, dict[str, tuple[str, str]]] = defaultdict(dict)
    listed = []
    for written, key in senses:
        lemma = clean_lemma(written)
        if (folded := fold(lemma)) and folded not in members[key]:
            verb = (synsets[key].lang, folded)
            counts[verb] += 1
            members[key][folded] = (lemma, str(counts[verb]))
            listed.append((key, *members[key][folded]))
    for key, lemma, number in listed:
        synset = synsets[key]
        references = tuple(
            Reference(kind, other, "", (its_number,))
            for kind, target in dict.fromkeys(synset.links)
            if target != key
            for other, its_number in members.get(target, {}).values()
        )
        sense = Sense(
            lemma, number, synset.definition, (), synset.examples, group=synset.group, row=key, references=references
        )
        yield Article(synset.place, (lemma,), synset.definition, None, (sense,), True, "", synset.lang)
