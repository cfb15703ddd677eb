"""From the selected senses and edges to the words and synsets of a wordnet, with ids that come from content."""

import re
from collections import defaultdict
from collections.abc import Sequence

from ...exporters.settings import LexiconInfo, Selection, one_line
from ...exporters.wordnet import Link, Member, Synset, Text, Word, Wordnet
from ...graph.connection import Graph
from ...model import REVIEW, digest
from ...words import verb_id
from .sense_links import link_senses
from .subsets import PLACEHOLDER, StoredSense, Subset

_NOT_IN_NAMES = re.compile("[^a-z0-9_а-яà-öø-ÿœ-]")


def make_wordnet(
    graph: Graph, subset: Subset, selection: Selection, lexicon: LexiconInfo, valency: Sequence[str]
) -> Wordnet:
    """One language's wordnet. ``valency`` names the lexicons that supply frames."""
    framed = graph.read("export_frames", lang=subset.lang, sources=valency) if valency else []
    maker = _Maker(subset.lang, selection, lexicon.id)
    members = {sense.id: maker.add_sense(sense) for sense in subset.senses}
    # Valency lexicons that are exported without a dictionary have only their verbs to hang frames on.
    bare = {} if subset.senses or selection.roots else {PLACEHOLDER + row["verb"]: row["lemma"] for row in framed}
    for key, lemma in sorted((subset.placeholders | bare).items()):
        maker.add_placeholder(key, lemma)
    maker.choose_glosses()

    for (low, high), (reviewed, score, sources) in sorted(subset.edges.items()):
        hyponym, hypernym, source = maker.synsets[low], maker.synsets[high], one_line("; ".join(sources))
        # A reviewer's word is certain, and a cosine can be negative.
        confidence = 1.0 if reviewed else score and round(min(max(score, 0.0), 1.0), 4)
        hyponym.hypernyms.append(Link(hypernym, confidence, reviewed, source))
        hypernym.hyponyms.append(Link(hyponym, confidence, reviewed, source))
    link_senses(graph, subset, members, maker.words)

    for row in framed:
        if word := maker.words.get(row["verb"]):
            word.frames = tuple(sorted(set(map(one_line, row["frames"]))))
    words = [maker.words[verb] for verb in sorted(maker.words)]
    frames = sorted({frame for word in words for frame in word.frames})
    used = {sense.source for sense in subset.senses}.union(valency)
    return Wordnet(
        lexicon,
        subset.lang,
        sorted(map(one_line, used)),
        words,
        list(maker.synsets.values()),
        {frame: f"{lexicon.id}-f{digest(frame)}" for frame in frames},
    )


class _Maker:
    def __init__(self, lang: str, selection: Selection, prefix: str) -> None:
        self.lang, self.selection, self.prefix = lang, selection, prefix
        self.words: dict[str, Word] = {}
        self.synsets: dict[str, Synset] = {}
        self._members: dict[tuple[str, str], Member] = {}
        self._reworded: defaultdict[Synset, list[Text]] = defaultdict(list)

    def add_sense(self, sense: StoredSense) -> Member:
        """Senses of one verb in one synset are one member, which takes its id from the first."""
        id, lemma, source, _, text, gloss, labels, examples, _, key = sense
        verb, name = verb_id(self.lang, lemma), one_line(source)
        synset = self.synsets.get(key)
        if synset is None:
            synset = self.synsets[key] = Synset(f"{self.prefix}-{key}-v")
        member = self._members.get((verb, key))
        if member is None:
            member = self._members[verb, key] = self._join(verb, lemma, id, synset)
        if name not in member.sources:
            member.sources += (name,)
        if labels:
            member.labels = tuple(dict.fromkeys([*member.labels, *map(one_line, labels)]))
        if examples and self.selection.may_exemplify(source):
            member.examples += tuple(Text(line, name) for line in map(one_line, examples) if line)
        if gloss and (gloss := one_line(gloss)):
            self._reworded[synset].append(Text(gloss, REVIEW))
        elif self.selection.may_gloss(source) and (text := one_line(text)):
            synset.glosses.append(Text(text, name))
        return member

    def add_placeholder(self, key: str, lemma: str) -> None:
        verb = key.removeprefix(PLACEHOLDER)
        name = f"p{digest(verb)}"
        self.synsets[key] = Synset(f"{self.prefix}-{name}-v", placeholder=True)
        self._join(verb, lemma, name, self.synsets[key])

    def choose_glosses(self) -> None:
        """A reviewer's wording takes the place of the dictionaries'. The fullest comes first, as readers show that."""
        for synset in self.synsets.values():
            glosses = self._reworded.get(synset, synset.glosses)
            if len(glosses) > 1:
                distinct = {gloss.text: gloss for gloss in reversed(glosses)}
                glosses = sorted(distinct.values(), key=lambda gloss: (-len(gloss.text), gloss))
            synset.glosses = glosses

    def _join(self, verb: str, lemma: str, name: str, synset: Synset) -> Member:
        word = self.words.get(verb)
        if word is None:
            folded = verb.partition(":")[2].replace(" ", "_")
            escaped = _NOT_IN_NAMES.sub(lambda found: f".{ord(found[0]):x}.", folded)
            word = self.words[verb] = Word(f"{self.prefix}-w-{escaped}-v", one_line(lemma), [])
        member = Member(f"{self.prefix}-{name}", word.lemma, synset)
        word.senses.append(member)
        synset.members.append(member)
        return member
