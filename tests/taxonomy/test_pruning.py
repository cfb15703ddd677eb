"""Cutting cycles and implied links."""

import networkx
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph.hypernyms.pruning import prune

synset = st.sampled_from("abcdefg")
taxonomies = st.dictionaries(st.tuples(synset, synset), st.tuples(st.booleans(), st.floats(0, 1)), max_size=20)


@settings(derandomize=True, deadline=None)
@given(taxonomies)
def test_what_is_kept_is_the_reduction_of_an_acyclic_graph(strengths):
    pruned = prune(strengths)
    acyclic = networkx.DiGraph(edge for edge in strengths if pruned.get(edge) in (None, "implied"))
    assert networkx.is_directed_acyclic_graph(acyclic)
    assert set(networkx.transitive_reduction(acyclic).edges) == strengths.keys() - pruned.keys()


@settings(derandomize=True, deadline=None)
@given(taxonomies)
def test_a_cut_link_is_the_weakest_of_some_cycle(strengths):
    for (low, high), reason in prune(strengths).items():
        if reason == "cycle":
            others = networkx.DiGraph(edge for edge in strengths if strengths[edge] >= strengths[low, high])
            assert networkx.has_path(others, high, low)


@settings(derandomize=True, deadline=None)
@given(taxonomies, synset)
def test_a_synset_with_its_ancestors_is_pruned_as_in_the_whole(strengths, start):
    upward = networkx.DiGraph(list(strengths))
    upward.add_node(start)
    above = networkx.descendants(upward, start) | {start}
    part = {edge: strength for edge, strength in strengths.items() if edge[0] in above}
    assert prune(part) == {edge: reason for edge, reason in prune(strengths).items() if edge in part}
