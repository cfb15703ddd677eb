"""The fast engine, against published counts, the `concepts` package and brute force."""

import json
import re
from fractions import Fraction
from itertools import combinations

import concepts
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import run, shared

import lexgraph
from lexgraph.fca import rules
from lexgraph.fca.classes import ClassFilter, as_classes, choose
from lexgraph.fca.context import Context
from lexgraph.fca.lattice import build
from lexgraph.fca.search import count

NAMES = ["framebank", "dicovalence", "verbnet-2.1", "verbnet-3.4", "ladl-tables", "dicovalence-ladl"]
quick = settings(derandomize=True, deadline=None, max_examples=80)


def contexts(verbs, frames):
    rows = st.lists(st.sets(st.sampled_from(frames)), min_size=1, max_size=verbs)
    return rows.map(lambda rows: Context.of({f"v{at}": row for at, row in enumerate(rows)}, frames))


small = contexts(8, list("abcdef"))
wide = contexts(14, [f"f{at}" for at in range(140)])


def subsets(items):
    return [set(some) for size in range(len(items) + 1) for some in combinations(items, size)]


@pytest.mark.parametrize("name", NAMES)
def test_the_figures_are_the_expected_ones(name):
    expected = json.loads(shared("data/contexts/expected.json").read_text())[name]
    assert json.loads(run("lattice", shared(f"data/contexts/{name}.cxt"), "--json", "--rules").stdout) == expected


@quick
@given(small | wide)
def test_concepts_and_covers_are_those_of_the_concepts_package(context):
    theirs = concepts.Context(context.verbs, context.attributes, context.table.tolist()).lattice
    ours = build(context)
    intents = [frozenset(ours.intent(concept)) for concept in range(len(ours))]
    found = [(intent, ours.extent(at), ours.supports[at]) for at, intent in enumerate(intents)]
    assert len(found) == len(theirs)
    assert {(i, frozenset(e), n) for i, e, n in found} == {
        (frozenset(one.intent), frozenset(one.extent), len(one.extent)) for one in theirs
    }
    covers = [(intents[upper], intents[lower]) for upper, lower in ours.covers]
    assert len(covers) == len(set(covers))
    assert set(covers) == {(frozenset(c.intent), frozenset(low.intent)) for c in theirs for low in c.lower_neighbors}
    for support in (1, 2):
        if support <= len(context.verbs):
            assert count(context, support, 10**6) == sum(len(one.extent) >= support for one in theirs)


@quick
@given(small)
def test_stability_counts_the_subsets(context):
    lattice, entries = build(context), context.entries()
    for concept in range(len(lattice)):
        shared_by = [
            set(context.attributes).intersection(*map(entries.get, some)) for some in subsets(lattice.extent(concept))
        ]
        assert lattice.counts[concept] == shared_by.count(set(lattice.intent(concept)))
    exact = [Fraction(lattice.counts[c], 2 ** int(lattice.supports[c])) for c in lattice.most_stable()]
    assert exact == sorted(exact, reverse=True)
    assert lattice.most_stable(2) == lattice.most_stable()[:2]


@quick
@given(small, st.integers(1, 6))
def test_the_order_among_kept_classes_has_no_shortcut(context, top):
    lattice = build(context)
    classes = as_classes(lattice, choose(lattice, ClassFilter(top=top)))
    for one in classes:
        above = [other for other in classes if set(other.attributes) < set(one.attributes)]
        nearest = [a.rank for a in above if not any(set(a.attributes) < set(b.attributes) for b in above)]
        assert list(one.parents) == nearest


@quick
@given(small)
def test_rules_are_those_of_the_definition(context):
    entries = context.entries()

    def verbs(frames):
        return [verb for verb in entries if frames <= entries[verb]]

    frequent = [frames for frames in subsets(context.attributes) if len(verbs(frames)) >= 2]
    closed = [frames for frames in frequent if set.intersection(*map(entries.get, verbs(frames))) == frames]
    expected = {
        (tuple(sorted(start)), tuple(sorted(end - start)), len(verbs(end)))
        for start in frequent
        if start and all(verbs(start - {frame}) != verbs(start) for frame in start)
        for end in closed
        if start < end and len(verbs(end)) / len(verbs(start)) >= 0.6
    }
    found = [(rule.antecedent, rule.consequent, rule.support) for rule in rules.mine(context, 2, 0.6)]
    assert sorted(found) == sorted(expected)


def test_applicability_and_usefulness():
    rule = rules.Rule(("a", "b"), ("c", "d"), 5, 1.0, 1.0)
    target = Context.of({"one": "ab", "two": "abc", "three": "a", "four": "x"})
    [measured] = rules.against([rule], target)
    assert (measured.applicability, measured.usefulness) == (2 / 4, 3 / 5)


def test_a_least_support_keeps_exact_stability_or_a_close_lower_bound():
    context = lexgraph.read_context(shared("data/contexts/dicovalence.cxt"))
    whole, exact, bounded = build(context), build(context, 10), build(context, 10, limit=1000)

    def stabilities(lattice):
        return {
            tuple(lattice.intent(c)): lattice.stabilities[c] for c in range(len(lattice)) if lattice.supports[c] >= 10
        }

    assert exact.exact and not bounded.exact
    assert (len(exact), len(exact.covers)) == (len(bounded), len(bounded.covers))
    assert stabilities(exact) == stabilities(whole)
    bounds = stabilities(bounded)
    errors = [value - bounds[intent] for intent, value in stabilities(exact).items()]
    assert min(errors) >= 0 and sum(errors) / len(errors) < 0.005


def test_a_lattice_over_the_limit_is_refused_with_a_support_that_works():
    context = shared("data/contexts/ladl-features.cxt")
    refused = run("lattice", context, check=False)
    assert refused.returncode and "1,000,000 concepts" in refused.stderr
    support, concepts = re.search(r"--min-support (\d+) gives ([\d,]+)", refused.stderr).groups()
    figures = json.loads(run("lattice", context, "--min-support", support, "--json").stdout)
    assert figures["concepts"] == int(concepts.replace(",", ""))
    assert figures["stability"] == "lower bound"
