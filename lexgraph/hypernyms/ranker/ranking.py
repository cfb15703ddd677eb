"""The ranker's steps, joined."""

from collections.abc import Iterable

import numpy as np

from ...model import Definition, Relation
from .arrays import Array
from .clues import gather
from .features import Evidence
from .lexicon import Lexicon
from .meanings import Meanings
from .network import Network, Weights
from .proposals import propose
from .routes import Routes
from .senses import Senses

_AGREEMENT = 0.6
"""Log-odds added where all other dictionaries agree. Agreed pairs are right at about twice the odds."""


class Reading:
    """All that is found in the definitions of one language before any weights are used."""

    def __init__(self, definitions: Iterable[Definition], stated: Iterable[Relation]) -> None:
        self.lexicon = Lexicon(definitions, stated)
        self.clues = gather(self.lexicon)
        self.meanings = Meanings(self.lexicon, self.clues)
        self.senses = Senses(self.lexicon, self.clues, self.meanings)


class Ranking:
    """The proposals and their features. These depend on how senses are chosen."""

    def __init__(self, reading: Reading, senses: Network) -> None:
        self.reading, self.sense_network = reading, senses
        self.routes = Routes(reading.lexicon, reading.clues, reading.senses, senses)
        self.proposals = propose(reading.lexicon, reading.clues, self.routes)
        evidence = Evidence(reading.lexicon, reading.clues, reading.meanings, self.proposals)
        self.columns = evidence.columns(self.routes.meant)
        self.agreement = evidence.agreement() * (self.proposals.clue >= 0)

    def odds(self, weights: Weights, parsed: dict[str, Array] | None = None) -> Array:
        """The log-odds that each proposal is a direct hypernym. ``parsed`` has a parser's features of the clues."""
        odds: Array = weights.links(self.columns) + _AGREEMENT * self.agreement
        if parsed and weights.parses:
            named = np.flatnonzero(self.proposals.named >= 0)
            odds[named] += weights.parses({name: row[self.proposals.named[named]] for name, row in parsed.items()})
        return odds
