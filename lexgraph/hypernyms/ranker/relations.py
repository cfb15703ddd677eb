"""The synonyms, redirects and aspect partners that definitions imply."""

from collections.abc import Iterable, Iterator

import numpy as np

from ...model import Candidate, ReferenceKind, Relation
from ...words import fold
from .arrays import cells
from .network import Network
from .ranking import Reading

_SURE = 0.6
"""A synonym's sense is named only where it is this likely."""


def infer(reading: Reading, network: Network, candidates: Iterable[Candidate]) -> list[Relation]:
    """The relations that no source states. A verb accepted as a definition's hypernym is not also its synonym."""
    taken = {(one.definition, fold(one.hypernym)) for one in candidates if one.accepted}
    taken |= {(one.definition, fold(one.lemma)) for one in reading.lexicon.stated}
    found = []
    for relation in (*_named(reading, network), *_partners(reading)):
        key = relation.definition, fold(relation.lemma)
        if key not in taken:
            taken.add(key)
            found.append(relation)
    return found


def _named(reading: Reading, network: Network) -> Iterator[Relation]:
    """Verbs that stand alone in a definition, that it points to, or that are defined by its verb in turn."""
    lexicon, clues, senses = reading.lexicon, reading.clues, reading.senses
    wording, own = clues.wording, lexicon.verb[clues.definition]
    rows = np.flatnonzero((wording["head"] + wording["pointer"] > wording["stripped"]) & (clues.verb != own))
    meant, sure = senses.weigh(clues.definition[rows], clues.verb[rows], network).best(len(rows))
    mutual = (meant >= 0) & (cells(senses.genus, meant.clip(0), lexicon.family[own[rows]]) > 0)
    kept = (wording["synonym"][rows] + wording["pointer"][rows] > 0) | (mutual & (wording["genus"][rows] > 0))
    for row, sense, certain in zip(
        rows[kept].tolist(), meant[kept].tolist(), (sure >= _SURE)[kept].tolist(), strict=True
    ):
        verb, pointer = int(clues.verb[row]), clues.mentions[row].pointer
        kind: ReferenceKind = pointer or ("partner" if lexicon.family[verb] == lexicon.family[own[row]] else "synonym")
        lemma = lexicon.definitions[sense].sense.lemma if sense >= 0 else lexicon.lemmas[verb]
        ids = (lexicon.definitions[sense].id,) if certain else ()
        yield Relation(lexicon.definitions[clues.definition[row]].id, kind, lemma, ids, stated=False)


def _partners(reading: Reading) -> Iterator[Relation]:
    """Link the first sense of each perfective to its imperfective, where the source has both."""
    lexicon = reading.lexicon
    partner = lexicon.family[lexicon.verb]
    starts, _, at_home = lexicon.entry(lexicon.source, partner)
    for index in np.flatnonzero((partner != lexicon.verb) & (lexicon.sense_rank == 0) & at_home).tolist():
        lemma = lexicon.definitions[lexicon.senses[starts[index]]].sense.lemma
        yield Relation(lexicon.definitions[index].id, "partner", lemma, stated=False)
