"""Rows: the senses that one source defines in the same words, or lists together."""

import numpy as np

from ..vectors import unit
from .arrays import Array, cells, dots, highest, matrix, numbered, smoothed, spans
from .clues import Clues
from .lexicon import Lexicon
from .meanings import Meanings


class _Packed:
    """Vectors kept in one byte a number, since a large dictionary has very many rows."""

    def __init__(self, rows: Array) -> None:
        self.scale = np.maximum(rows.max(axis=1), -rows.min(axis=1)).clip(1e-9) / 127
        rows /= self.scale[:, None]
        self.rows = np.rint(rows, out=rows).astype(np.int8)

    def dots(self, places: Array, other: Array, other_places: Array) -> Array:
        return np.asarray(dots(self.rows, places, other, other_places) * self.scale[places])


class Rows:
    """A vector for each row, and a first guess at the taxonomy of rows that needs no weights."""

    def __init__(self, lexicon: Lexicon, clues: Clues, meanings: Meanings) -> None:
        self.of = numbered((one.source, one.sense.row or one.sense.text or one.id) for one in lexicon.definitions)
        self.count, self.size = self.of.max() + 1, np.bincount(self.of)[self.of]
        self.family, self.verbs = lexicon.family[lexicon.verb], meanings.verbs
        self.members = matrix(self.of, self.family, np.ones(lexicon.size), (self.count, len(lexicon.lemmas)))
        text = highest(self.of, lexicon.text, self.count)
        self.vectors = unit(unit(self.members @ meanings.verbs) * 0.8 + meanings.texts[text])
        self.along = dots(self.vectors, self.of, self.verbs, self.family)

        starts, sizes, _ = lexicon.entry(lexicon.source[clues.definition], clues.verb)
        clue, places = spans(starts, sizes)
        asker, sense = clues.definition[clue], lexicon.senses[places]
        along = dots(self.vectors, self.of[clues.definition], self.verbs, lexicon.family[clues.verb])
        chance = np.exp(6 * self.likeness(asker, sense, along[clue])) / (1 + places - starts[clue])
        weight = chance / np.bincount(clue, chance)[clue] * (clues.wording["genus"][clue] + 0.1) / self.size[asker]
        weight *= self.of[asker] != self.of[sense]
        self.links = matrix(self.of[asker], self.of[sense], weight, (self.count, self.count))
        self.hyponyms = self.links.sum(axis=0)
        self.by_other_verbs = self.hyponyms[self.of] - np.bincount(sense, weight, lexicon.size)
        self.below = _Packed(self.links.T @ self.vectors)
        self.around = _Packed(smoothed(self.vectors, self.links + self.links.T))

    def likeness(self, askers: Array, senses: Array, along: Array) -> Array:
        """The cosine of two rows without the part that lies along the sense's own verb, which all its senses share."""
        own = self.along[senses]
        cosine = dots(self.vectors, self.of[askers], self.vectors, self.of[senses])
        return np.asarray((cosine - along * own) / np.sqrt((1.02 - along**2) * (1.02 - own**2)))

    def compare(self, definitions: Array, families: Array, question: Array, senses: Array) -> dict[str, Array]:
        """Features of each sense as the answer to its question."""
        along = dots(self.vectors, self.of[definitions], self.verbs, families)
        row, its_row = self.of[definitions[question]], self.of[senses]
        own = cells(self.links, row, its_row)
        others = np.maximum(self.hyponyms[its_row] - own, 0)
        return {
            "likeness": self.likeness(definitions[question], senses, along[question]),
            "hyponyms": np.log1p(others),
            "other_hyponyms": np.log1p(self.by_other_verbs[senses].clip(0)),
            "like_hyponyms": (self.below.dots(its_row, self.vectors, row) - own) / (others + 1),
            "like_neighbours": self.around.dots(its_row, self.vectors, row),
            "reverse": cells(self.links, its_row, row),
        }
