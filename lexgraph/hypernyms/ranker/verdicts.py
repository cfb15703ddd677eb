"""From odds to the few candidates that are worth keeping."""

from collections.abc import Iterator

import numpy as np

from ...languages.gloss import Mention
from ...model import Candidate
from ...words import fold, unstress
from ..methods import RANKER_THRESHOLD
from ..vectors import Vectors
from .arrays import Array, dots, highest, numbered, ranks
from .network import probability
from .ranking import Ranking
from .routes import ROUTES

FLOOR = 0.12
"""Besides its best candidate, a definition keeps only those that score this much."""
MOST_KEPT = 3

_CHANGE, _PARAPHRASE = ROUTES.index("change"), ROUTES.index("paraphrase")


class Verdicts:
    """Applies the rules that outrank the weights, and lets each definition's proposals compete."""

    def __init__(self, ranking: Ranking, odds: Array) -> None:
        self.ranking, self.proposals = ranking, ranking.proposals
        self.lexicon, self.clues = ranking.reading.lexicon, ranking.reading.clues
        lexicon, columns, definition = self.lexicon, ranking.columns, self.proposals.definition
        self.usual = RANKER_THRESHOLD[lexicon.lang]

        # The senses of one row are one meaning, so they agree on its hypernym.
        shared = np.unique(
            ranking.reading.senses.rows.of[definition] * len(lexicon.lemmas) + lexicon.family[self.proposals.verb],
            return_inverse=True,
        )[1]
        score = probability((np.bincount(shared, odds) / np.bincount(shared))[shared])

        # A synonym, a light verb and a verb as broad as "do" keep their order, but stay under the usual threshold.
        self.broad = lexicon.per_verb(lexicon.language.empty.__contains__)[self.proposals.verb]
        barred = (columns["bare"] * columns["head"] + columns["light"] > 0) | self.broad
        score = np.where(barred, (self.usual - 0.001) * np.tanh(score / self.usual), score)
        self.phrases = self._place_phrases(score)

        # A sense seldom has two hypernyms: any but the best must be right although the best is not.
        self.rank = ranks(definition, score.round(6))
        best = highest(definition, score, lexicon.size)
        best[self.clues.definition[self.phrases]] = self.usual
        self.rank += np.isin(definition, self.clues.definition[self.phrases])
        self.score = np.where(self.rank > 0, score * (1 - best[definition]), score).round(3)

    def _place_phrases(self, score: Array) -> Array:
        """Deal with the definitions that are built on a light verb and have no better hypernym.

        Where the dictionary has a verb for the phrase, raise its score. Return the clues of the other phrases.
        """
        clues, proposals, wording = self.clues, self.proposals, self.clues.wording
        unplaced = highest(proposals.definition, score, self.lexicon.size).round(3) < self.usual
        waiting = (wording["light"] * wording["first"] * (1 - wording["negated"]) > 0) & unplaced[clues.definition]
        narrower = waiting & (wording["after"] + wording["before"] + wording["qualified"] > 1)
        mapped = np.flatnonzero(
            (proposals.route == _PARAPHRASE) & np.append(narrower, False)[proposals.clue] & ~self.broad
        )
        mapped = mapped[ranks(proposals.clue[mapped], score[mapped].round(6)) == 0]
        score[mapped] = self.usual
        waiting[proposals.clue[mapped]] = False
        return np.flatnonzero(waiting)

    def candidates(self, wanted: Array, threshold: float, vectors: Vectors | None) -> Iterator[Candidate]:
        """The candidates of the wanted definitions. ``vectors`` stand in for the default ones in ``similarity``."""
        lexicon, proposals, reading = self.lexicon, self.proposals, self.ranking.reading
        kept = (self.rank == 0) | ((self.score >= FLOOR) & (self.rank < MOST_KEPT))
        rows = np.flatnonzero(kept & wanted[proposals.definition])
        definitions, verbs = proposals.definition[rows], proposals.verb[rows]
        senses, _ = reading.senses.weigh(definitions, verbs, self.ranking.sense_network).best(len(rows))

        points = vectors.lookup(lexicon.lemmas) if vectors else reading.meanings.lemmas
        known = points.any(axis=1)
        cosines = dots(points, lexicon.verb[definitions], points, verbs).astype(float).round(3)
        similarities = np.where(known[lexicon.verb[definitions]] & known[verbs], cosines, None)  # type: ignore[call-overload]

        for index, verb, sense, clue, score, similarity, reasons in zip(
            *(
                column.tolist()
                for column in (definitions, verbs, senses, proposals.clue[rows], self.score[rows], similarities)
            ),
            self._reasons(rows),
            strict=True,
        ):
            definition = lexicon.definitions[index]
            target = lexicon.definitions[sense] if sense >= 0 else None
            name = target.sense.lemma if target else lexicon.lemmas[verb]
            start = end = phrase = None
            if clue >= 0:
                mention = self.clues.mentions[clue]
                whole = reasons[0] in ("paraphrase", "change")
                start, end = mention.start, mention.phrase_end if whole else mention.end
                words = unstress(definition.sense.text[start:end]).lower()
                phrase = words if whole or mention.plain == lexicon.lemmas[verb] else None
                name = words if not target and fold(words) == name else name
            yield Candidate(
                definition.id,
                name,
                "ranker",
                score,
                score >= threshold,
                similarity,
                target and target.id,
                phrase,
                start,
                end,
                reasons,
            )
        yield from self._phrase_candidates(wanted, threshold)

    def _phrase_candidates(self, wanted: Array, threshold: float) -> Iterator[Candidate]:
        """No gold standard judges phrases, so they all score the usual threshold."""
        lexicon, clues = self.lexicon, self.clues
        mentions = [clues.mentions[row] for row in self.phrases.tolist()]
        families = lexicon.family[clues.verb[self.phrases]].tolist()
        keys = numbered(map(_phrase_key, mentions, families)).tolist()
        names: dict[int, str] = {}
        for key, mention in sorted(zip(keys, mentions, strict=True), key=lambda pair: self._preference(pair[1])):
            names.setdefault(key, mention.phrase)
        for index, key, mention in zip(clues.definition[self.phrases].tolist(), keys, mentions, strict=True):
            definition = lexicon.definitions[index]
            if wanted[index] and names[key] not in lexicon.verbs:
                start, end = mention.start, mention.phrase_end
                words = unstress(definition.sense.text[start:end]).lower()
                accepted = self.usual >= threshold
                yield Candidate(
                    definition.id,
                    names[key],
                    "ranker",
                    self.usual,
                    accepted,
                    None,
                    None,
                    words,
                    start,
                    end,
                    ("phrase",),
                )

    def _preference(self, mention: Mention) -> tuple[bool, int, str]:
        """Of the wordings of one phrase, the name is the shortest imperfective one."""
        return self.lexicon.language.aspect(mention.lemma) == "perfective", len(mention.phrase), mention.phrase

    def _reasons(self, rows: Array) -> list[tuple[str, ...]]:
        """How each candidate was found, and then the main evidence for and against it."""
        column = {name: values[rows] for name, values in self.ranking.columns.items()}
        route = self.proposals.route[rows]
        named = route == 0
        evidence = {
            "head": column["first"] > 0,
            "later_head": column["head"] > column["first"],
            "dependent": named & (column["head"] == 0),
            "narrowed": (column["head"] > column["alone"]) & (column["light"] == 0),
            "agreed": self.ranking.agreement[rows] > 0,
            "inherited_too": named & (column["inherited"] > 0.4),
            "common_genus": column["hyponyms"] > np.log(4),
            "more_senses": column["senses"] > np.log1p(np.exp(column["own_senses"])) + 0.5,
            "close": column["cosine"] > 0.35,
            "bare": column["bare"] * column["head"] > 0,
            "light": column["light"] > 0,
            "broad": self.broad[rows],
            "mutual": column["reverse_genus"] + column["reverse_synonym"] > 0.3,
            "second": self.rank[rows] > 0,
        }
        patterns = route + sum(flag * (len(ROUTES) << bit) for bit, flag in enumerate(evidence.values()))
        distinct, first, pattern = np.unique(patterns, return_index=True, return_inverse=True)
        codes = [
            (
                *ROUTES[route[row] : route[row] + bool(route[row])],
                *(code for code, flag in evidence.items() if flag[row]),
            )
            for row in first.tolist()
        ]
        return [codes[number] for number in pattern.tolist()]


def _phrase_key(mention: Mention, family: int) -> tuple[int, bool, str]:
    return family, mention.linked, mention.complement.lemma if mention.complement else ""
