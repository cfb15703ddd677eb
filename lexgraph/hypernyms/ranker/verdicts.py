"""From odds to the few candidates that are worth keeping."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...model import Candidate
from ...words import fold
from ..methods import RANKER_THRESHOLD
from ..vectors import Vectors
from . import phrases
from .arrays import Array, dots, has_vector, highest, ranks
from .network import probability
from .ranking import Ranking
from .routes import ROUTES

FLOOR = 0.12
"""The score from which a definition counts as having a genus of its own."""
RUNNER_UP = 0.2
"""The score from which a candidate that is not a definition's best is kept."""
MOST_KEPT = 3

_SMALL = 1000
_PARAPHRASE, _VIA_GENUS = ROUTES.index("paraphrase"), ROUTES.index("via_genus")


class Verdicts:
    """Applies the rules that outrank the weights, and lets each definition's proposals compete."""

    def __init__(self, ranking: Ranking, odds: Array, by_sense: bool) -> None:
        self.ranking, self.proposals = ranking, ranking.proposals
        self.lexicon, self.clues = ranking.reading.lexicon, ranking.reading.clues
        lexicon, definition = self.lexicon, self.proposals.definition
        self.usual = RANKER_THRESHOLD[lexicon.lang]

        # The senses of one row are one meaning, so they agree on its hypernym.
        keys = ranking.reading.senses.rows.of[definition] * len(lexicon.lemmas) + lexicon.family[self.proposals.verb]
        shared = np.unique(keys, return_inverse=True)[1]
        score = probability((np.bincount(shared, odds) / np.bincount(shared))[shared])

        self.broad = self._too_broad()
        states = lexicon.per_verb(lexicon.language.states.__contains__)[self.proposals.verb]
        light = (ranking.columns["light"] > 0) & ~states
        barred = (ranking.columns["bare"] * ranking.columns["head"] > 0) | light | self.broad
        score = self._after_own_genus(score, barred)
        self.sense = np.full(len(score), -1)
        """The sense of each proposal, where it was chosen together with the verb."""
        merit = self._by_meaning(score) if by_sense else score
        # Synonyms and light verbs stay under the usual threshold, and so does whatever is less likely than they are.
        outranked = merit <= highest(definition, merit * barred, lexicon.size)[definition]
        score = _under(score, self.usual, outranked)

        self.phrases, mapped = self._place_phrases(score)
        score[mapped], merit = self.usual, np.where(np.isin(np.arange(len(score)), mapped), 1, merit)
        has_phrase = np.isin(definition, self.clues.definition[self.phrases])
        # A sense seldom has two hypernyms: any but the best must be right although the best is not.
        self.rank = ranks(definition, merit.round(6)) + has_phrase
        best = np.where(has_phrase, self.usual, highest(definition, score * (self.rank == 0), lexicon.size)[definition])
        self.score = np.where(self.rank > 0, np.minimum(score, best) * (1 - best), score).round(3)

    def _after_own_genus(self, score: Array, barred: Array) -> Array:
        """Keep two kinds of inherited verb below a definition's own genus.

        The genus of that genus would skip a level. And where several dictionaries define a verb, each keeps its voice.
        """
        proposals, definition = self.proposals, self.proposals.definition
        own = score * (self.ranking.columns["genus"] > 0) * ~barred
        genus = highest(definition, own, self.lexicon.size)[definition]
        shared = (self.ranking.reading.meanings.say[definition] < 1) & (proposals.clue < 0)
        return _under(score, genus, (genus > FLOOR) & (shared | (proposals.route == _VIA_GENUS)))

    def _by_meaning(self, score: Array) -> Array:
        """Choose a sense for the proposals that stand a chance, and return how well each one's meaning is backed.

        Several verbs may name one meaning of the dictionary, and each sense of the hyponym's row has its say.
        """
        senses, definition = self.ranking.reading.senses, self.proposals.definition
        rows = np.flatnonzero(score > 0.1 * highest(definition, score, self.lexicon.size)[definition])
        options = senses.weigh(definition[rows], self.proposals.verb[rows], self.ranking.sense_network)
        proposal, row = rows[options.question], senses.rows.of
        asker = definition[proposal]
        meaning = np.unique(row[asker] * senses.rows.count + row[options.sense], return_inverse=True)[1]
        # A sense should be both the likeliest of its verb's and likely in itself.
        weight = score[proposal] * np.sqrt(options.probability * probability(options.odds))
        backing = np.bincount(meaning, weight)[meaning] / senses.rows.size[asker] + 0.01 * weight
        best = ranks(proposal, backing.round(6)) == 0
        self.sense[proposal[best]] = options.sense[best]
        # A verb that has very many senses, or none in the dictionary, keeps some of its score.
        merit = 0.3 * score
        np.maximum.at(merit, proposal, backing)
        return merit

    def _too_broad(self) -> Array:
        """Verbs as broad as "do", and those as broad as "give" where the definition does not name them."""
        lexicon, language, verb = self.lexicon, self.lexicon.language, self.proposals.verb
        supports = lexicon.per_verb(language.supports.__contains__)[verb] & (self.proposals.clue < 0)
        return np.asarray(lexicon.per_verb(language.empty.__contains__)[verb] | supports)

    def _place_phrases(self, score: Array) -> tuple[Array, Array]:
        """Deal with the definitions that are built on a light verb and have no better hypernym.

        Return the clues of the phrases that stay phrases, and the proposals that are plausible verbs for the others.
        No gold standard judges phrases, so both kinds score just the usual threshold.
        """
        clues, proposals, wording = self.clues, self.proposals, self.clues.wording
        unplaced = highest(proposals.definition, score, self.lexicon.size).round(3) < self.usual
        waiting = (wording["light"] * wording["first"] * (1 - wording["negated"]) > 0) & unplaced[clues.definition]
        narrower = np.append(waiting & (wording["after"] + wording["before"] + wording["qualified"] > 1), False)
        # In a small dictionary a low score only shows that there is little else to go by.
        plausible = (score > self.usual / 2) | (len(self.lexicon.headwords) < _SMALL)
        plausible &= (proposals.route == _PARAPHRASE) & ~self.broad
        mapped = np.flatnonzero(plausible & narrower[proposals.clue])
        mapped = mapped[ranks(proposals.clue[mapped], score[mapped].round(6)) == 0]
        waiting[proposals.clue[mapped]] = False
        return np.flatnonzero(waiting), mapped

    def candidates(self, wanted: Array, threshold: float, vectors: Vectors | None) -> Iterator[Candidate]:
        """The candidates of the wanted definitions. ``vectors`` stand in for the default ones in ``similarity``."""
        lexicon, proposals, ranking = self.lexicon, self.proposals, self.ranking
        kept = (self.rank == 0) | ((self.score >= RUNNER_UP) & (self.rank < MOST_KEPT))
        rows = np.flatnonzero(kept & wanted[proposals.definition])
        definitions, verbs = proposals.definition[rows], proposals.verb[rows]
        senses, _ = ranking.reading.senses.weigh(definitions, verbs, ranking.sense_network).best(len(rows))
        senses = np.where(self.sense[rows] < 0, senses, self.sense[rows])

        points = vectors.lookup(lexicon.lemmas) if vectors else ranking.reading.meanings.lemmas
        known = has_vector(points)[lexicon.verb[definitions]] & has_vector(points)[verbs]
        cosines = dots(points, lexicon.verb[definitions], points, verbs).astype(float).round(3)

        table = definitions, verbs, senses, proposals.clue[rows], self.score[rows], known, cosines
        for index, verb, sense, clue, score, is_known, cosine, reasons in zip(
            *(column.tolist() for column in table), self._reasons(rows), strict=True
        ):
            definition, name = lexicon.definitions[index], lexicon.lemmas[verb]
            start = end = phrase = target = None
            if clue >= 0:
                mention, whole = self.clues.mentions[clue], reasons[0] in ("paraphrase", "change")
                start, end = mention.start, mention.phrase_end if whole else mention.end
                words = phrases.quoted(definition.sense.text, start, end)
                phrase = words if whole or mention.plain == name else None
                name = words if sense < 0 and fold(words) == name else name
            if sense >= 0:
                name, target = lexicon.definitions[sense].sense.lemma, lexicon.definitions[sense].id
            verdict = score, score >= threshold, cosine if is_known else None
            yield Candidate(definition.id, name, "ranker", *verdict, target, phrase, start, end, reasons)

        for candidate in phrases.candidates(lexicon, self.clues, self.phrases, self.usual):
            if wanted[lexicon.position[candidate.definition]]:
                yield replace(candidate, accepted=self.usual >= threshold)

    def _reasons(self, rows: Array) -> list[tuple[str, ...]]:
        """How each candidate was found, and then the main evidence for and against it."""
        column = {name: values[rows] for name, values in self.ranking.columns.items()}
        route = self.proposals.route[rows]
        evidence = {name: route == number for number, name in enumerate(ROUTES) if number} | {
            "head": column["first"] > 0,
            "later_head": column["head"] > column["first"],
            "dependent": (route == 0) & (column["head"] == 0),
            "narrowed": (column["head"] > column["alone"]) & (column["light"] == 0),
            "agreed": self.ranking.agreement[rows] > 0,
            "inherited_too": (route == 0) & (column["inherited"] > 0.4),
            "common_genus": column["hyponyms"] > np.log(4),
            "more_senses": column["senses"] > np.log1p(np.exp(column["own_senses"])) + 0.5,
            "close": column["cosine"] > 0.35,
            "bare": column["bare"] * column["head"] > 0,
            "light": column["light"] > 0,
            "broad": self.broad[rows],
            "mutual": column["reverse_genus"] + column["reverse_synonym"] > 0.3,
            "second": self.rank[rows] > 0,
        }
        bits = np.sum([flags.astype(np.int64) << bit for bit, flags in enumerate(evidence.values())], axis=0)
        _, examples, pattern = np.unique(bits, return_index=True, return_inverse=True)
        codes = [tuple(code for code, flags in evidence.items() if flags[row]) for row in examples.tolist()]
        return [codes[number] for number in pattern.tolist()]


def _under(score: Array, limit: float | Array, where: Array) -> Array:
    """Squeeze some scores under a limit, keeping their order."""
    return np.where(where, (limit - 0.001) * np.tanh(score / np.maximum(limit, 0.001)), score)
