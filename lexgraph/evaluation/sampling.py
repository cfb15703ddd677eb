"""Seeded draws of verbs. They depend on nothing but the verbs and the seed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from ..model import digest


def shuffled(items: Iterable[str], seed: int) -> list[str]:
    return sorted(items, key=lambda item: digest(str(seed), item))


def in_proportion(group_of: Mapping[str, str], size: int, seed: int) -> list[str]:
    """Draw verbs from each semantic group in proportion to its size; left-over places go by largest remainder.

    >>> groups = {f"go{n}": "motion" for n in range(30)} | {f"say{n}": "speech" for n in range(10)}
    >>> [groups[verb] for verb in in_proportion(groups, 4, seed=0)]
    ['motion', 'motion', 'motion', 'speech']
    """
    members = defaultdict(list)
    for verb in shuffled(group_of, seed):
        members[group_of[verb]].append(verb)
    size = min(size, len(group_of))
    shares = {name: divmod(size * len(members[name]), len(group_of)) for name in shuffled(members, seed)}
    spare = size - sum(whole for whole, _ in shares.values())
    lucky = set(sorted(shares, key=lambda name: -shares[name][1])[:spare])
    return [verb for name in sorted(members) for verb in sorted(members[name][: shares[name][0] + (name in lucky)])]


def folds(verbs: Iterable[str], synonyms: Iterable[tuple[str, str]], count: int) -> list[tuple[set[str], set[str]]]:
    """For each fold, the verbs to fit on and the verbs to test. No verb is tested on a fit that saw its synonym.

    Synonyms chain into one component, so they cannot all share a fold. A verb takes its free synonyms along, and
    those that end up elsewhere are left out of that fold's fit.
    """
    order = shuffled(verbs, 0)
    everyone = set(order)
    near = defaultdict(set)
    for one, other in synonyms:
        near[one].add(other)
        near[other].add(one)
    tests: list[set[str]] = [set() for _ in range(count)]
    free = set(order)
    for verb in order:
        if verb in free:
            taken = ({verb} | near[verb]) & free
            min(tests, key=len).update(taken)
            free -= taken
    return [(everyone.difference(test, *(near[verb] for verb in test)), test) for test in tests if test]
