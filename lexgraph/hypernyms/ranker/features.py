"""The evidence for and against each proposal, as numbers. No feature names a word."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from .. import vectors
from ..vectors import unit
from .arrays import Array, behind, cells, dots, has_vector, highest, matrix, numbered, overlaps, shares, strongest
from .clues import Clues
from .lexicon import Lexicon
from .meanings import Meanings
from .proposals import Proposals
from .routes import ROUTES
from .senses import Options

Feature = tuple[str, Array]

_NEIGHBOURS = 12
_COMPARED = ("cosine", "hyponyms", "commonness", "co_spread", "family_support", "senses", "kin_support")
_HABITS = ("first", "bare", "object", "oblique", "linked", "then_placeholder", "governed", "before", "after", "place")


class Evidence:
    """Works out the features. ``low`` is the family of the hyponym, and ``high`` that of the hypernym."""

    def __init__(self, lexicon: Lexicon, clues: Clues, meanings: Meanings, proposals: Proposals) -> None:
        self.lexicon, self.clues, self.meanings, self.proposals = lexicon, clues, meanings, proposals
        self.count, self.definition = len(lexicon.lemmas), proposals.definition
        self.own = lexicon.family[lexicon.verb]
        self.low, self.high = self.own[self.definition], lexicon.family[proposals.verb]
        self.owner = matrix(self.own, np.arange(lexicon.size), meanings.say, (self.count, lexicon.size))
        self.named_genus = clues.weights("genus", lexicon)
        self.genus = self.owner @ self.named_genus
        self.weight = cells(self.genus, self.low, self.high)
        self.here = cells(self.named_genus, self.definition, self.high) * meanings.say[self.definition]
        self.hyponyms = self.genus.sum(axis=0)

    def columns(self, meant: Options) -> dict[str, Array]:
        """All features of all proposals."""
        parts = self._wording(meant), self._words(), self._vectors(), self._graph()
        columns = {name: np.asarray(values, np.float32) for part in parts for name, values in part}
        return columns | {f"{name}_behind": behind(self.definition, columns[name]) for name in _COMPARED}

    def agreement(self) -> Array:
        """The share of the other sources of the hyponym that also build a definition of it on this verb."""
        lexicon = self.lexicon
        entry = numbered(zip(lexicon.verb.tolist(), lexicon.source.tolist(), strict=True))
        entries = entry.max() + 1
        says = matrix(entry, np.arange(lexicon.size), np.ones(lexicon.size), (entries, lexicon.size)) @ self.named_genus
        says.data[:] = 1
        verb = highest(entry, lexicon.verb, entries)
        total = matrix(verb, np.arange(entries), np.ones(entries), (self.count, entries)) @ says
        others = cells(total, lexicon.verb[self.definition], self.high) - cells(says, entry[self.definition], self.high)
        return np.asarray(others / np.maximum(1 / self.meanings.say[self.definition] - 1, 1))

    def _wording(self, meant: Options) -> Iterator[Feature]:
        """How the definition names the verb, and what else it holds."""
        lexicon, clues, definition, clue = self.lexicon, self.clues, self.definition, self.proposals.named
        yield from ((name, np.append(values, np.float32(0))[clue]) for name, values in clues.wording.items())
        yield from ((route, np.log1p(self.proposals.support[route])) for route in ROUTES)
        for name in ("head", "genus", "synonym", "light"):
            yield f"all_{name}", np.bincount(clues.definition, clues.wording[name], lexicon.size).clip(0, 4)[definition]
        yield "gloss_length", np.log1p([min(len(gloss.content), 16) for gloss in lexicon.glosses])[definition]
        yield "labelled", np.array([min(len(one.sense.labels), 2) for one in lexicon.definitions])[definition]
        yield "acts", clues.valency[definition]
        yield "own_rank", np.log1p(lexicon.sense_rank[definition])
        yield "own_senses", np.log(lexicon.entry_size[definition])
        yield "sense_certainty", highest(meant.question, meant.probability, len(clues.verb) + 1)[clue]
        yield "sense_odds", (clue >= 0) * highest(meant.question, meant.odds.clip(-4, 4), len(clues.verb) + 1, -4)[clue]
        yield "dictionary_size", np.full(len(clue), np.log2(np.clip(len(lexicon.headwords), 16, 4096)).round())

    def _words(self) -> Iterator[Feature]:
        """The two verbs compared: grammar, and the linguists' criteria of more senses and fewer morphemes."""
        lexicon, language, count = self.lexicon, self.lexicon.language, self.count
        low, high = lexicon.verb[self.definition], self.proposals.verb
        senses = np.log1p(highest(lexicon.family, lexicon.sense_count, count))
        common = highest(lexicon.family, vectors.default(lexicon.lang).commonness(lexicon.lemmas), count)
        length = np.log(lexicon.per_verb(len).clip(1, 20))
        root, prefix = numbered(map(language.root, lexicon.lemmas)), numbered(lemma[:2] for lemma in lexicon.lemmas)
        transitive = lexicon.per_verb(lambda verb: {True: 1, False: -1, None: 0}[language.is_transitive(verb)])
        definitions = np.bincount(self.own, None, count).clip(1)
        labelled = np.bincount(self.own, [bool(one.sense.labels) for one in lexicon.definitions], count) / definitions
        valency = np.bincount(self.own, self.clues.valency, count) / definitions
        yield from {
            "senses": senses[self.high],
            "defined": senses[self.high] > 0,
            "commonness": common[self.high],
            "own_commonness": common[self.low],
            "length": length[self.high],
            "own_length": length[self.low],
            "prefixed": lexicon.base[high] >= 0,
            "own_prefixed": lexicon.base[low] >= 0,
            "factitive": lexicon.factitive[low],
            "same_root": root[low] == root[high],
            "same_prefix": prefix[low] == prefix[high],
            "same_aspect": lexicon.aspect[low] * lexicon.aspect[high],
            "own_aspect": lexicon.aspect[low],
            "reflexive": lexicon.reflexive[high],
            "same_reflexivity": lexicon.reflexive[low] == lexicon.reflexive[high],
            "transitive": transitive[high],
            "same_transitivity": transitive[low] * transitive[high],
            "same_valency": self.clues.valency[self.definition] * valency[self.high],
            "light_verb": lexicon.per_verb(language.light.__contains__)[high],
            "mostly_labelled": labelled[self.high],
        }.items()

    def _vectors(self) -> Iterator[Feature]:
        """How near the two verbs are, and how near the hyponym is to the verb's other hyponyms."""
        meanings, low, high, text = self.meanings, self.low, self.high, self.lexicon.text[self.definition]
        known = has_vector(meanings.verbs)
        yield "has_cosine", known[low] & known[high]
        yield "cosine", dots(meanings.verbs, low, meanings.verbs, high)
        yield "spread_cosine", dots(meanings.spread, low, meanings.spread, high)
        yield "gloss_cosine", dots(meanings.texts, text, meanings.verbs, high)
        yield "entry_cosine", dots(meanings.texts, text, meanings.entries, high)
        yield "own_entry_cosine", dots(meanings.verbs, low, meanings.entries, high)
        yield "genera_cosine", dots(unit(self.genus @ meanings.spread), low, meanings.spread, high)
        yield "typical", dots(meanings.texts, text, meanings.verbs, low)
        yield "central", dots(meanings.texts, text, meanings.spread, low)

        shape = len(meanings.texts), self.lexicon.size
        by_text = matrix(self.lexicon.text, np.arange(shape[1]), meanings.say, shape) @ self.named_genus
        for name, points, rows, links, own in (
            ("verbs", meanings.verbs, low, self.genus, self.weight),
            ("spread", meanings.spread, low, self.genus, self.weight),
            ("glosses", meanings.texts, text, by_text, cells(by_text, text, high)),
        ):
            placed = has_vector(points)
            sums, sizes, own = links.T @ points, links.T @ placed, own * placed[rows]
            yield f"co_{name}", (dots(points, rows, sums, high) - own) / (sizes[high] - own + 1)
            yield f"{name}_coherence", (np.sqrt(np.vecdot(sums, sums)) / (sizes + 1))[high]
            yield f"{name}_centrality", (np.vecdot(sums, meanings.spread) / (sizes + 1))[high]

    def _graph(self) -> Iterator[Feature]:
        """What the rest of the dictionary says of the two verbs."""
        lexicon, clues, say, low, high = self.lexicon, self.clues, self.meanings.say, self.low, self.high
        genus, hyponyms, heads = self.genus, self.hyponyms, clues.weights("head", lexicon)
        synonym = self.owner @ clues.weights("synonym", lexicon)
        together = heads.T @ (sparse.diags_array(say) @ heads)
        together = sparse.csr_array(together - sparse.diags_array(together.diagonal()))
        up, down, alike, beside = (
            shares(strongest(links.tocsr(), _NEIGHBOURS)) for links in (genus, genus.T, synonym + synonym.T, together)
        )
        kin = shares(alike + beside)
        inherited = np.sum([self.proposals.support[route] for route in ROUTES[1:]], axis=0)

        def uses(name: str) -> Array:
            return np.bincount(lexicon.family[clues.verb], clues.wording[name] * say[clues.definition], self.count)

        counts = {
            "hyponyms": hyponyms[high] - self.weight,
            "own_hyponyms": hyponyms[low],
            "uses_as_synonym": uses("synonym")[high],
            "own_uses_as_synonym": uses("synonym")[low],
            "grandchildren": (genus.T @ np.log1p(hyponyms))[high],
            "family_support": self.weight - self.here,
            "family_synonym": cells(synonym, low, high),
            "reverse_genus": cells(genus, high, low),
            "reverse_synonym": cells(synonym, high, low),
            "together": cells(together, low, high),
            "inherited": inherited,
            "family_inherited": cells(matrix(low, high, inherited * say[self.definition], genus.shape), low, high),
            "kin_hyponyms": (kin @ hyponyms)[high],
            "above_hyponyms": (up @ hyponyms)[high],
        }
        yield from ((name, np.log1p(np.maximum(values, 0))) for name, values in counts.items())
        for name, first, second in (
            ("synonym_support", alike, up),
            ("kin_support", beside, up),
            ("two_up", up, up),
            ("up_then_kin", up, kin),
            ("children_support", down, up),
        ):
            yield name, np.sqrt(cells(first @ second, low, high))
        for name, first, second in (("shared_kin", kin, kin), ("kin_then_down", kin, up), ("shared_genus", up, up)):
            yield name, np.sqrt(overlaps(first, low, second, high))
        as_head = uses("head") + 2
        yield from ((f"habit_{name}", (uses(name) / as_head)[high]) for name in _HABITS)
