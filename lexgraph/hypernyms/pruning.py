"""Which links between synsets the taxonomy leaves out, so that it has no cycle and no link that others imply."""

from collections.abc import Mapping
from typing import Literal

import networkx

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
    upward = networkx.DiGraph(edge for edge in strengths if edge not in pruned)
    for component in list(networkx.strongly_connected_components(upward)):
        if len(component) > 1:
            edges = [(low, high) for low in component for high in upward[low] if high in component]
            cuts = _cuts(sorted(edges, key=lambda edge: (strengths[edge], edge), reverse=True))
            upward.remove_edges_from(cuts)
            pruned.update(dict.fromkeys(cuts, "cycle"))
    pruned.update(dict.fromkeys(_implied(upward), "implied"))
    return pruned


def _cuts(strongest_first: list[Edge]) -> list[Edge]:
    """An edge that closes a cycle of stronger ones is that cycle's weakest."""
    kept = networkx.DiGraph()
    cuts = []
    for low, high in strongest_first:
        if low in kept and high in kept and networkx.has_path(kept, high, low):
            cuts.append((low, high))
        else:
            kept.add_edge(low, high)
    return cuts


def _implied(upward: "networkx.DiGraph") -> list[Edge]:
    """Only a synset with several hypernyms can have one that it also reaches through another.

    ``networkx.transitive_reduction`` would walk up from every synset, and most have a single hypernym.
    """
    parents = {synset: set(above) for synset, above in upward.adjacency()}
    implied = []
    for low, direct in parents.items():
        if len(direct) > 1:
            ancestors: set[str] = set()
            level = direct
            while level := {grand for parent in level for grand in parents[parent]} - ancestors:
                ancestors |= level
            implied += [(low, high) for high in direct & ancestors]
    return implied
