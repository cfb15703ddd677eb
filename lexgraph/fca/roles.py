"""Thematic roles for classes, from those of their members that another lexicon describes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from ..valency import Entries, VerbClass
from ..words import fold

_LEAST_MEMBERS = 3
_LEAST_SHARE = 0.5


def shares(verbs: Sequence[str], known: Entries) -> dict[str, float]:
    """The share of the known members that has each role, if enough are known. ``known`` is by folded verb."""
    members = [known[verb] for verb in map(fold, verbs) if verb in known]
    counts = Counter(role for roles in members for role in roles)
    return {role: count / len(members) for role, count in counts.items()} if len(members) >= _LEAST_MEMBERS else {}


def proposed(found: dict[str, float]) -> tuple[str, ...]:
    """The roles that at least half have, the commonest first.

    >>> proposed({"Theme": 0.6, "Agent": 0.9, "Goal": 0.2})
    ('Agent', 'Theme')
    """
    return tuple(sorted((role for role in found if found[role] >= _LEAST_SHARE), key=lambda role: (-found[role], role)))


def roles_by_class(classes: Sequence[VerbClass], known: Entries, verbs: set[str]) -> dict[str, tuple[str, ...]]:
    """Roles for folded verbs, from the narrowest of their classes that have enough known members."""
    found = {one.rank: shares(one.verbs, known) for one in classes}
    held_by = defaultdict(list)
    for one in classes:
        for verb in verbs.intersection(map(fold, one.verbs)) if found[one.rank] else ():
            held_by[verb].append(one)
    roles = {}
    for verb, holders in held_by.items():
        wider = {parent for one in holders for parent in one.parents}
        narrowest = [found[one.rank] for one in holders if one.rank not in wider]
        names = set().union(*narrowest)
        roles[verb] = proposed({role: fmean(one.get(role, 0) for one in narrowest) for role in names})
    return roles
