"""Which links between synsets the taxonomy leaves out, so that it has no cycle and no link that others imply."""

from collections import defaultdict
from collections.abc import Mapping, Set
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import Literal

Edge = tuple[str, str]
"""A hyponym's synset and its hypernym's."""

Reason = Literal["synonym", "cycle", "implied"]


def prune(strengths: Mapping[Edge, tuple[bool, float]]) -> dict[Edge, Reason]:
    """The edges to leave out, given whether each is reviewed and its score.

    The verdict on an edge depends only on its hyponym's ancestors, so a part of the taxonomy that holds them all is
    pruned as it would be within the whole.

    >>> prune({("plod", "walk"): (False, 0.9), ("walk", "plod"): (False, 0.4)})
    {('walk', 'plod'): 'cycle'}
    >>> prune({edge: (False, 0.5) for edge in [("plod", "walk"), ("walk", "move"), ("plod", "move")]})
    {('plod', 'move'): 'implied'}
    """
    pruned: dict[Edge, Reason] = {edge: "synonym" for edge in strengths if edge[0] == edge[1]}
    parents: dict[str, set[str]] = defaultdict(set)
    for low, high in strengths.keys() - pruned.keys():
        parents[low].add(high)
    for low, high in _cuts(parents, strengths):
        parents[low].remove(high)
        pruned[low, high] = "cycle"
    # Only a synset with several hypernyms can have one that it also reaches through another.
    for low, direct in parents.items():
        if len(direct) > 1:
            pruned.update(((low, high), "implied") for high in direct & reachable(parents, direct))
    return pruned


def reachable(neighbours: Mapping[str, Set[str]], synsets: Set[str]) -> set[str]:
    """All that lies one link or more from these synsets: their ancestors, if ``neighbours`` gives parents."""
    found: set[str] = set()
    while synsets := {other for synset in synsets for other in neighbours.get(synset, ())} - found:
        found |= synsets
    return found


def _cuts(parents: Mapping[str, Set[str]], strengths: Mapping[Edge, tuple[bool, float]]) -> list[Edge]:
    """An edge that closes a cycle of stronger ones is that cycle's weakest."""
    with suppress(CycleError):
        TopologicalSorter(parents).prepare()
        return []
    # Importing it takes half as long as a whole review command, whose surroundings seldom hold a cycle.
    import networkx

    cuts = []
    kept = networkx.DiGraph()
    for component in networkx.strongly_connected_components(networkx.DiGraph(parents)):
        edges = [(low, high) for low in component for high in parents.get(low, ()) if high in component]
        for low, high in sorted(edges, key=lambda edge: (strengths[edge], edge), reverse=True):
            if low in kept and high in kept and networkx.has_path(kept, high, low):
                cuts.append((low, high))
            else:
                kept.add_edge(low, high)
    return cuts
