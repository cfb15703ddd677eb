"""Which sense of a verb a definition means."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from .. import vectors
from .arrays import CHUNK, Array, behind, cells, dots, highest, integers, matrix, numbered, overlaps, ranks, spans
from .clues import Clues
from .lexicon import MOST_SENSES, Lexicon
from .meanings import Meanings
from .network import Network
from .rows import Rows

_SAME_GROUP = 2.0
"""Log-odds for a sense in the definition's own semantic group. No gold has groups to fit this on."""


@dataclass(frozen=True)
class Options:
    """For some questions, each a definition and a verb, the verb's likely senses with their probabilities."""

    question: Array
    sense: Array
    probability: Array
    odds: Array

    def best(self, questions: int) -> tuple[Array, Array]:
        """The likeliest sense for each question, or -1 where the verb has none, and its probability."""
        first = ranks(self.question, self.probability.round(5)) == 0
        sense, probability = np.full(questions, -1), np.zeros(questions)
        sense[self.question[first]], probability[self.question[first]] = self.sense[first], self.probability[first]
        return sense, probability


class Senses:
    """Compares a definition with each sense of a verb."""

    def __init__(self, lexicon: Lexicon, clues: Clues, meanings: Meanings) -> None:
        self.lexicon, self.meanings, self.valency = lexicon, meanings, clues.valency
        definitions, shape = lexicon.definitions, (lexicon.size, len(lexicon.lemmas))
        self.family = family = lexicon.family[lexicon.verb]
        self.named = matrix(clues.definition, lexicon.family[clues.verb], np.ones(len(clues.verb)), shape)
        self.genus = clues.weights("genus", lexicon)
        self.rows = Rows(lexicon, clues, meanings)
        row = self.rows.of
        self.group = numbered(one.sense.group or one.id for one in definitions)
        self.numbered = _numbered(lexicon, clues)

        counts = integers(len(one.sense.labels) for one in definitions)
        labels = numbered(label for one in definitions for label in one.sense.labels)
        owners = np.repeat(np.arange(lexicon.size), counts)
        self.labels = matrix(owners, labels, np.ones(len(labels)), (lexicon.size, labels.max(initial=0) + 1))

        def others(values: Array) -> Array:
            return np.log1p(np.maximum(np.bincount(row, values)[row] - values, 0))

        # A verb's uses are taken to fall on its senses as 1, 1/2, 1/3 and so on.
        share = 1 / (1 + lexicon.sense_rank) / np.log(1.7 + lexicon.entry_size)
        uses = meanings.say @ self.genus
        common = vectors.default(lexicon.lang).commonness(lexicon.lemmas)[lexicon.verb]
        self.own = {
            "labelled": np.minimum(counts, 2),
            "acts": self.valency,
            "rank": np.log1p(lexicon.sense_rank),
            "length": np.log1p([len(gloss.content) for gloss in lexicon.glosses]),
            "typical": dots(meanings.verbs, family, meanings.texts, lexicon.text),
            "central": dots(meanings.spread, family, meanings.texts, lexicon.text),
            "modified": highest(clues.definition, 1 - clues.wording["bare"], lexicon.size),
            "clauses": highest(clues.definition, clues.wording["clause"], lexicon.size),
            "names_itself": cells(self.named, np.arange(lexicon.size), family),
            "genus_uses": np.log1p(self.genus @ uses),
            "uses": np.log1p(uses[family]),
            "commonness": common,
            "row_size": others(np.ones(lexicon.size)),
            "row_uses": others(uses[family] * share),
            "row_share": others(share),
            "row_firsts": others(1.0 * (lexicon.sense_rank == 0)),
            "row_commonness": others(common / (1 + lexicon.sense_rank)),
        }

    def describe(self, definitions: Array, verbs: Array, sources: Array) -> tuple[Array, Array, dict[str, Array]]:
        """For each sense of each verb: the question's number, the sense, and the features of the match."""
        lexicon, texts, words = self.lexicon, self.meanings.texts, self.meanings.words
        starts, sizes, _ = lexicon.entry(sources, verbs)
        question, places = spans(starts, sizes)
        asker, sense = definitions[question], lexicon.senses[places]
        text, its_text = lexicon.text[asker], lexicon.text[sense]
        members, row, its_row = self.rows.members, self.rows.of[asker], self.rows.of[sense]
        matched = self.rows.compare(definitions, lexicon.family[verbs], question, sense) | {
            "gloss_cosine": dots(texts, text, texts, its_text),
            "overlap": overlaps(words, text, words, its_text),
            "valency": self.valency[asker] * self.valency[sense],
        }
        columns = matched | {name: values[sense] for name, values in self.own.items()}
        for name in (*matched, "typical", "central", "length", "genus_uses", "row_uses", "row_commonness"):
            columns[f"{name}_behind"] = behind(question, columns[name])
        columns |= {f"asker_{name}": self.own[name][asker] for name in ("labelled", "acts", "rank", "length")}
        columns |= {
            "first": places == starts[question],
            "lateness": (places - starts[question]) / sizes[question],
            "senses": np.log(sizes[question]),
            "same_labels": np.minimum(overlaps(self.labels, asker, self.labels, sense), 2),
            "named": cells(self.named, definitions, lexicon.family[verbs])[question],
            "names_asker": cells(self.named, sense, self.family[asker]),
            "same_genus": np.minimum(overlaps(self.genus, asker, self.genus, sense), 1),
            "names_row": np.minimum(overlaps(self.named, asker, members, its_row), 3),
            "row_has_asker": np.minimum(overlaps(members, row, members, its_row), 2),
            "same_row": row == its_row,
        }
        return question, sense, columns

    def weigh(self, definitions: Array, verbs: Array, network: Network, sources: Array | None = None) -> Options:
        """The probability of each sense of each verb, as meant by the definition beside it.

        The senses are those of the definition's own source, unless others are given.
        """
        sources = self.lexicon.source[definitions] if sources is None else sources
        parts = []
        for start in range(0, max(len(verbs), 1), CHUNK):
            part = slice(start, start + CHUNK)
            question, sense, columns = self.describe(definitions[part], verbs[part], sources[part])
            asker = definitions[part][question]
            odds = network(columns).clip(-10, 10) + _SAME_GROUP * (self.group[asker] == self.group[sense])
            chance = np.exp(odds + 30 * cells(self.numbered, asker, sense))
            chance /= np.bincount(question, chance)[question]
            likely = chance > 1 / (2 * MOST_SENSES)  # The likeliest always is.
            parts.append((question[likely] + start, sense[likely], chance[likely], odds[likely]))
        return Options(*map(np.concatenate, zip(*parts, strict=True)))


def _numbered(lexicon: Lexicon, clues: Clues) -> sparse.csr_array:
    """Marks the senses that definitions pick out by number: "идти (во 2 знач.)"."""
    pattern, definitions = lexicon.language.sense_number, lexicon.definitions
    found = [
        (row, match[match.lastindex or 0])
        for row, (definition, verb) in enumerate(zip(clues.definition.tolist(), clues.mentions, strict=True))
        if (match := pattern.match(definitions[definition].sense.text, verb.end))
    ]
    rows = integers(row for row, _ in found)
    starts, sizes, at_home = lexicon.entry(lexicon.source[clues.definition[rows]], clues.verb[rows])
    question, places = spans(starts, sizes * at_home)
    senses = lexicon.senses[places]
    printed = [definitions[sense].sense.printed_number or definitions[sense].sense.number for sense in senses.tolist()]
    meant = np.array([number == found[index][1] for index, number in zip(question.tolist(), printed, strict=True)])
    return matrix(clues.definition[rows][question], senses, meant, (lexicon.size, lexicon.size))
