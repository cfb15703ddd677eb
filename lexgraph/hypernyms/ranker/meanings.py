"""Vectors for verbs and definitions. The dictionary fills the gaps of the language's model."""

import numpy as np
from scipy import sparse

from .. import vectors
from ..vectors import unit
from .arrays import Array, has_vector, integers, matrix, smoothed
from .clues import Clues
from .lexicon import Lexicon


class Meanings:
    """Rows of length 1, or of zeros where nothing is known."""

    def __init__(self, lexicon: Lexicon, clues: Clues) -> None:
        model, family, count = vectors.default(lexicon.lang), lexicon.family, len(lexicon.lemmas)
        words, self.words = _words(lexicon)
        """For each distinct text its words, weighted by rarity."""
        self.lemmas = model.lookup(lexicon.lemmas)
        self.texts = unit(self.words @ model.lookup(words))
        """For each distinct text the mean of its words."""
        self.verbs = unit(matrix(family, np.arange(count), np.ones(count), (count, count)) @ self.lemmas)
        """For each family the mean of its members."""

        # Each source has an equal say on a verb, so that seven dictionaries count on the scale of one.
        self.say: Array = 1 / np.bincount(lexicon.verb, 1 / lexicon.entry_size)[lexicon.verb].round()
        weight = self.say / (1 + 0.3 * lexicon.sense_rank)
        self.entries = unit(matrix(family[lexicon.verb], lexicon.text, weight, (count, len(self.texts))) @ self.texts)
        """For each family the mean of its definitions."""

        owner = matrix(family[lexicon.verb], np.arange(lexicon.size), weight, (count, lexicon.size))
        heads = clues.weights("head", lexicon)
        named = owner @ (clues.weights("genus", lexicon) + clues.weights("synonym", lexicon))
        links = named + named.T + heads.T @ (sparse.diags_array(self.say / 2) @ heads)
        self.spread = smoothed(_centred(self.verbs) + 0.5 * _centred(self.entries), links)
        """For each family both of those, mixed with the verbs up to two definitions away."""


def _centred(rows: Array) -> Array:
    """Take away what all rows have in common, so far as there are enough of them to tell."""
    known = has_vector(rows)
    centred = rows - rows.sum(axis=0) / np.float32(known.sum() + 20)
    centred[~known] = 0
    return unit(centred)


def _words(lexicon: Lexicon) -> tuple[list[str], sparse.csr_array]:
    """The words of all definitions, and the weight of each in each text. Aspect partners are one word."""
    family = dict(zip(lexicon.lemmas, (lexicon.lemmas[verb] for verb in lexicon.family.tolist()), strict=True))
    numbers: dict[str, int] = {}
    rows = [{numbers.setdefault(family.get(x, x), len(numbers)) for x in gloss.content} for gloss in lexicon.read]
    columns = integers(column for row in rows for column in row)
    texts = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
    # Rounded, so that one more definition seldom changes the weight of a word.
    weights = np.round(2 * np.log1p(10_000 / (1 + np.bincount(columns) / max(round(len(rows) / 10_000), 1))))
    lengths = np.sqrt(np.bincount(texts, weights[columns] ** 2))

    tags = {tag for gloss in lexicon.read for tag in gloss.tags if tag.plain and tag.kind != "infinitive"}
    spelt = {tag.lemma: tag.plain for tag in sorted(tags, key=lambda tag: (len(tag.plain), tag.plain), reverse=True)}
    words = [word if word in lexicon.verbs else spelt.get(word, word) for word in numbers]
    return words, matrix(texts, columns, weights[columns] / lengths[texts], (len(rows), len(words)))
