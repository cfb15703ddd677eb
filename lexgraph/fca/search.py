"""The fast engine: Close-by-One (Kuznetsov 1993), with the steps that give covers and stability.

A *step* adds one attribute to a concept and closes the result. It *holds* if the closure gains no earlier attribute.
The steps that hold include every cover, and are all that exact stability needs. Those that add an attribute later than
the one that made the concept reach each concept once. A step that fails also fails further down until the earlier
attribute is gained, so it is not tried there (as in FCbO, Outrata and Vychodil 2012).
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from . import bits
from .bits import Bits, Flags, Ints
from .context import Context
from .walk import Walk

# Past this many concepts it pays to count them all first, which is several times as fast as the search.
_MANY = 100_000


class Steps(NamedTuple):
    """Steps that hold, as parallel arrays."""

    source: Ints
    attribute: Ints
    target: Ints
    """-1 where the target has too few verbs."""
    support: Ints
    is_cover: Flags


@dataclass(frozen=True)
class Found:
    """The concepts that have enough verbs, and the steps between them."""

    intents: Bits
    supports: Ints
    steps: Steps


Engine = Callable[[Context, int, int, bool], Found | None]
"""What ``search`` does, by any means."""


def search(context: Context, min_support: int, limit: int, rare_steps: bool = False) -> Found | None:
    """Find the concepts with at least ``min_support`` verbs (1 or more), or ``None`` if they are over the limit.

    With ``rare_steps``, covers with fewer verbs are listed too.
    """
    width = len(context.attributes)
    walk = Walk(context.table)
    intents, supports, steps, targets = [walk.top], [np.array([len(context.verbs)])], [], []
    counted = False
    for batch, tried in walk:
        source, attribute, support = tried.source, tried.attribute, tried.support
        frequent = support >= min_support
        wanted = frequent | rare_steps
        holds = (tried.earliest == attribute) & wanted

        # For each concept and attribute: the last attribute whose branch should try this one again.
        until = np.full((len(batch.intents), width), -1, np.int16)
        until[source, attribute] = np.where(holds, width, np.where(wanted, tried.earliest, -1))

        held = np.flatnonzero(holds)
        # A step is a cover unless its target also has the attribute of another step that holds.
        others = bits.pack(until == width).take(source[held], axis=0)
        is_cover = bits.sizes(tried.closure.take(held, axis=0) & others) == 1
        columns = np.array([source[held] + batch.first, attribute[held], support[held], is_cover], np.int32)
        steps.append(columns[:, is_cover] if rare_steps else columns)
        kept = held[is_cover] if rare_steps else held
        targets.append(tried.closure.take(kept[frequent[kept]], axis=0))

        new = held[frequent[held] & (attribute[held] > batch.made_by[source[held]])]
        still_open = until.take(source[new], axis=0) >= attribute[new, np.newaxis].astype(np.int16)
        intents.append(walk.descend(tried, new, bits.pack(still_open)))
        supports.append(support[new])
        if walk.count > min(_MANY, limit) and not counted:
            if count(context, min_support, limit) > limit:
                return None
            counted = True

    every_intent = np.concatenate(intents)
    source, attribute, support, covers = np.concatenate(steps, axis=1)
    target = np.full(len(source), -1)
    target[support >= min_support] = bits.locate(targets, every_intent)
    return Found(every_intent, np.concatenate(supports), Steps(source, attribute, target, support, covers == 1))


def count(context: Context, min_support: int, limit: int) -> int:
    """The number of concepts with enough verbs, or some number over the limit. Rare attributes go first here."""
    width = len(context.attributes)
    walk = Walk(context.table[:, ::-1])
    for batch, tried in walk:
        frequent = np.zeros((len(batch.intents), width), bool)
        frequent[tried.source, tried.attribute] = tried.support >= min_support
        new = np.flatnonzero((tried.earliest == tried.attribute) & (tried.support >= min_support))
        later = np.arange(width, dtype=np.int16) > tried.attribute[new, np.newaxis].astype(np.int16)
        walk.descend(tried, new, bits.pack(frequent.take(tried.source[new], axis=0) & later))
        if walk.count > limit:
            break
    return walk.count
