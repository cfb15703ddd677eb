"""The routes by which a verb comes to be put forward as a definition's hypernym."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from ...words import fold
from .arrays import CHUNK, Array, highest, integers, matches, ranks, strongest
from .clues import Clues, paraphrases
from .lexicon import Lexicon
from .network import Network
from .senses import Options, Senses

ROUTES = (
    "named",
    "paraphrase",
    "change",
    "factitive",
    "derived",
    "base",
    "named_by",
    "via_synonym",
    "via_genus",
    "via_naming",
    "via_paraphrase",
    "via_partner",
    "via_base",
    "via_active",
    "via_similar",
)
"""Those that start with "via" take the genus of another definition. ``hypernyms.reasons`` puts each into words."""

_COMMON_WORD = 40  # A word in more texts than this does not make two of them similar.


@dataclass(frozen=True)
class Offers:
    """Verbs put forward by one route, each with a weight."""

    route: str
    definition: Array
    verb: Array
    weight: Array
    clue: Array | None = None
    """The row of the clues that places each in its definition's text."""


class Routes:
    """Iterates over the offers of all routes."""

    def __init__(self, lexicon: Lexicon, clues: Clues, senses: Senses, network: Network) -> None:
        self.lexicon, self.clues, self.senses, self.network = lexicon, clues, senses, network
        self.meant: Options = senses.weigh(clues.definition, lexicon.partner(clues.definition, clues.verb), network)
        self.paraphrases = paraphrases(lexicon, clues)

    def __iter__(self) -> Iterator[Offers]:
        yield from self._named()
        yield from self._phrases()
        yield from self._stated()
        yield from self._partners()
        yield from self._derivation()
        yield self._inherit("via_similar", *self._similar())

    def _inherit(self, route: str, heirs: Array, donors: Array, weights: Array) -> Offers:
        """Offer each heir the genus of its donor."""
        clues, genus = self.clues, np.flatnonzero(self.clues.wording["genus"])
        strong = np.flatnonzero((weights > 0.08) & (heirs != donors))
        heir, clue = matches(donors[strong], clues.definition[genus])
        heir, clue = strong[heir], genus[clue]
        return Offers(route, heirs[heir], clues.verb[clue], weights[heir] * clues.wording["genus"][clue])

    def _through(self, route: str, heirs: Array, verbs: Array, sources: Array | None = None) -> Offers:
        """Offer each heir the genus of those senses of a verb that are most like it."""
        options = self.senses.weigh(heirs, verbs, self.network, sources)
        return self._inherit(route, heirs[options.question], options.sense, options.probability)

    def _named(self) -> Iterator[Offers]:
        clues, meant = self.clues, self.meant
        yield Offers("named", clues.definition, clues.verb, np.ones(len(clues.verb)), np.arange(len(clues.verb)))
        asker, synonym = clues.definition[meant.question], clues.wording["synonym"][meant.question]
        genus = clues.wording["genus"][meant.question] * (1 - synonym)
        yield self._inherit("via_synonym", asker, meant.sense, meant.probability * synonym)
        yield self._inherit("via_genus", asker, meant.sense, meant.probability * genus)
        yield self._inherit("via_naming", meant.sense, asker, meant.probability * synonym)
        strong = meant.probability * synonym > 0.08
        weight = (meant.probability * synonym)[strong]
        yield Offers("named_by", meant.sense[strong], self.lexicon.verb[asker[strong]], weight)

    def _phrases(self) -> Iterator[Offers]:
        lexicon, clues, language = self.lexicon, self.clues, self.lexicon.language
        order = 0.7 ** clues.wording["order"]
        clue, defining, share = self.paraphrases
        weight = np.sqrt(share) * order[clue]
        yield Offers("paraphrase", clues.definition[clue], lexicon.verb[defining], weight, clue)
        yield self._inherit("via_paraphrase", clues.definition[clue], defining, weight)
        idioms = [f"{verb.lemma} {x.plain or x.lemma}" if (x := verb.complement) else "" for verb in clues.mentions]
        clue = integers(row for row, idiom in enumerate(idioms) if idiom in lexicon.headwords)
        verbs = integers(lexicon.verbs[idioms[row]] for row in clue.tolist())
        yield Offers("paraphrase", clues.definition[clue], verbs, 2 * order[clue], clue)

        change = integers(lexicon.verbs[verb] for verb in language.change)
        if lexicon.sense_count[change].any():
            clue = np.flatnonzero(
                clues.wording["head"] * clues.wording["then_adjective"] * (1 - clues.wording["negated"])
            )
            happens = integers(clues.mentions[row].lemma in language.inchoative for row in clue.tolist())
            yield Offers("change", clues.definition[clue], change[happens], order[clue], clue)
            made = np.flatnonzero(lexicon.factitive[lexicon.verb])
            yield Offers("factitive", made, change[1 * (clues.valency[made] < -0.5)], np.full(len(made), 0.4))

    def _stated(self) -> Iterator[Offers]:
        """Inherit from the senses that the dictionary says mean the same."""
        lexicon, position = self.lexicon, self.lexicon.position
        for route, kinds in (
            ("via_partner", ("aspect",)),
            ("via_synonym", ("same_as", "see", "synonym", "semelfactive", "frequentative")),
        ):
            same = [relation for relation in lexicon.stated if relation.kind in kinds]
            vague = [relation for relation in same if not relation.senses]
            heirs = integers(position[relation.definition] for relation in vague)
            yield self._through(route, heirs, integers(lexicon.verbs[fold(relation.lemma)] for relation in vague))
            exact = [(one, sense, place) for one in same for place, sense in enumerate(one.senses[:8])]
            heirs = integers(position[one.definition] for one, _, _ in exact)
            donors = integers(position[sense] for _, sense, _ in exact)
            yield self._inherit(route, heirs, donors, np.array([1 / (1 + place) for _, _, place in exact]))

    def _partners(self) -> Iterator[Offers]:
        """Inherit from the aspect partner, and from the same verb in up to two other sources."""
        lexicon = self.lexicon
        by_family = np.argsort(lexicon.family[: len(lexicon.headwords)], kind="stable")
        heir, partner = matches(lexicon.family[lexicon.verb], lexicon.family[by_family])
        other = (by_family[partner] != lexicon.verb[heir]) & (ranks(heir, np.zeros(len(heir))) < 4)
        other &= lexicon.is_defined[heir]
        yield self._through("via_partner", heir[other], by_family[partner][other])

        entries = np.unique((lexicon.verb * lexicon.sources + lexicon.source)[lexicon.is_defined])
        heir, entry = matches(lexicon.verb, entries // lexicon.sources)
        source = entries[entry] % lexicon.sources
        ahead = (source - lexicon.source[heir] - 1) % lexicon.sources
        other = (source != lexicon.source[heir]) & (ranks(heir, -ahead) < 2) & lexicon.is_defined[heir]
        offers = self._through("via_partner", heir[other], lexicon.verb[heir[other]], source[other])
        yield replace(offers, weight=offers.weight / 2)

    def _derivation(self) -> Iterator[Offers]:
        lexicon = self.lexicon
        heirs = np.flatnonzero((lexicon.base[lexicon.verb] >= 0) & lexicon.is_defined)
        yield Offers("base", heirs, lexicon.base[lexicon.verb[heirs]], np.ones(len(heirs)))
        yield self._through("via_base", heirs, lexicon.base[lexicon.verb[heirs]])

        heirs = np.flatnonzero(((lexicon.counterpart >= 0) & lexicon.reflexive)[lexicon.verb])
        offers = self._through("via_active", heirs, lexicon.counterpart[lexicon.verb[heirs]])
        turned = lexicon.counterpart[offers.verb]
        kept = (turned >= 0) & ~lexicon.reflexive[offers.verb]
        yield Offers("via_active", offers.definition[kept], turned[kept], offers.weight[kept])

        found = [
            (text, lexicon.verbs[word])
            for text, gloss in enumerate(lexicon.read)
            for word in gloss.content[:6]
            if word in lexicon.headwords
        ]
        heirs, row = matches(lexicon.text, integers(text for text, _ in found))
        yield Offers("derived", heirs, integers(verb for _, verb in found)[row], np.full(len(heirs), 0.2))

    def _similar(self) -> tuple[Array, Array, Array]:
        """For each definition the few that share most rare words with it, and how alike they are."""
        lexicon, words = self.lexicon, self.senses.meanings.words
        rare = words[:, np.flatnonzero(np.bincount(words.indices, minlength=words.shape[1]) <= _COMMON_WORD)]
        transposed, parts = rare.T.tocsr(), []
        for start in range(0, rare.shape[0], CHUNK):
            likeness = rare[start : start + CHUNK] @ transposed
            likeness.data *= likeness.data > 0.2
            likeness.eliminate_zeros()
            parts.append(strongest(likeness, 6))
        nearest = sparse.vstack(parts, format="csr")[lexicon.text].tocoo()
        other = nearest.col != lexicon.text[nearest.row]
        example = highest(lexicon.text, np.arange(lexicon.size), words.shape[0])
        return nearest.row[other].astype(np.int64), example[nearest.col[other]], nearest.data[other]
