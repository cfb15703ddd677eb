"""The verbs that compete to be each definition's hypernym."""

from dataclasses import dataclass

import numpy as np

from ...words import fold
from .arrays import Array, integers, matches, ranks
from .clues import Clues
from .lexicon import Lexicon
from .routes import ROUTES, Offers, Routes
from .rows import Rows

MOST_INHERITED = 5
_BY_VERB = frozenset({"base", "named_by", "factitive", "via_naming", "via_base", "via_partner", "via_active"})


@dataclass(frozen=True)
class Proposals:
    """One row for each definition and family of verbs, sorted by both."""

    definition: Array
    verb: Array
    route: Array
    """The number of the route of the best offer."""
    clue: Array
    """The row of the clues that places it in the text, or -1."""
    support: dict[str, Array]
    """The weight that each route gives."""

    @property
    def named(self) -> Array:
        """The row of the clues that names the verb itself, or -1."""
        return np.where(self.route == 0, self.clue, -1)


def propose(lexicon: Lexicon, clues: Clues, routes: Routes) -> Proposals:
    """Merge the offers of all routes. Keep the verbs that a definition names, and the best few others."""
    offers = [_shared(offer, routes.senses.rows) if offer.route in _BY_VERB else offer for offer in routes]
    route = np.repeat([ROUTES.index(offer.route) for offer in offers], [len(offer.verb) for offer in offers])
    definition = np.concatenate([offer.definition for offer in offers])
    verb = np.concatenate([offer.verb for offer in offers])
    weight = np.concatenate([offer.weight for offer in offers])
    clue = np.concatenate([np.full(len(offer.verb), -1) if offer.clue is None else offer.clue for offer in offers])
    keys, row = np.unique(_keys(lexicon, definition, verb), return_inverse=True)
    order = np.lexsort((-weight.round(4), np.where(clue < 0, len(ROUTES), route), row))
    best = order[np.searchsorted(row[order], np.arange(len(keys)))]

    own = _keys(lexicon, np.arange(lexicon.size), lexicon.verb)
    barred = np.isin(keys, np.concatenate([own, *_barred(lexicon, clues)]))
    total = np.where(barred, 0, np.bincount(row, weight * (route > 0), len(keys))).round(4)
    kept = ~barred & ((route[best] == 0) | ((ranks(definition[best], total) < MOST_INHERITED) & (total > 0.1)))
    best = best[kept]
    support = {
        name: np.bincount(row[route == number], weight[route == number], len(keys))[kept].astype(np.float32)
        for number, name in enumerate(ROUTES)
    }
    return Proposals(definition[best], lexicon.partner(definition[best], verb[best]), route[best], clue[best], support)


def _shared(offers: Offers, rows: Rows) -> Offers:
    """What is offered to one sense of a row is offered to all, and a little more strongly to itself."""
    by_row = np.argsort(rows.of, kind="stable")
    offer, member = matches(np.where(rows.size <= 24, rows.of, -1)[offers.definition], rows.of[by_row])
    weight = offers.weight[offer] * np.where(by_row[member] == offers.definition[offer], 1, 0.7)
    return Offers(offers.route, by_row[member], offers.verb[offer], weight)


def _keys(lexicon: Lexicon, definitions: Array, verbs: Array) -> Array:
    return np.asarray(definitions * len(lexicon.lemmas) + lexicon.family[verbs])


def _barred(lexicon: Lexicon, clues: Clues) -> tuple[Array, Array]:
    """What a sense redirects to, denies, or is said to be the synonym or opposite of, is not its hypernym."""
    definitions = integers(lexicon.position[relation.definition] for relation in lexicon.stated)
    verbs = integers(lexicon.verbs[fold(relation.lemma)] for relation in lexicon.stated)
    never = (clues.wording["pointer"] + clues.wording["negated"]) > 0
    return _keys(lexicon, definitions, verbs), _keys(lexicon, clues.definition, clues.verb)[never]
