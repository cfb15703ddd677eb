"""Carrying out a plan, in an order that leaves every entry whole wherever it is interrupted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import groupby
from threading import Thread

from ...graph.connection import Graph, Row
from ...graph.definitions import Analysed, write_definitions
from ...graph.sources import Source
from ...graph.store import drop_nodes, drop_unused, put_nodes, restore_links
from .deriving import apply_glosses, derive_links, derive_placeholders, derive_taxonomy
from .planning import Plan
from .standing import Standing

_Changes = tuple[list[Analysed], list[str]]
"""Definitions to write, and the ids of those to remove."""

_DEFINITIONS_PER_TRANSACTION = 1400

# Neo4j keeps a plan for each rough size of the parameters. The batch queries keep theirs as the graph grows
# (replan=skip), which is safe because their index hints leave the planner no choice.
_IDS = [""] * 5000
_REHEARSED: list[tuple[str, Row]] = [
    *((name, {}) for name in ("take_lock", "sources", "any_retired_links")),
    ("decisions", {"about": None}),
    *((name, {"lang": "xx"}) for name in ("stored_definitions", "stored_verbs_and_synsets")),
    ("put_nodes", {"label": "Synset", "rows": [{}] * 5000}),
    ("create_links", {"rows": [[]] * 5000}),
    ("derive_links", {"verbs": _IDS, "methods": {}, "decided": {}, "added": {}}),
    ("derive_placeholders", {"verbs": _IDS}),
    ("links_above", {"synsets": _IDS}),
    ("derive_taxonomy", {"synsets": _IDS}),
]


def prepare(graph: Graph) -> Thread:
    """Let the server get ready for ``carry_out``."""
    return graph.rehearse(_REHEARSED)


def carry_out(graph: Graph, plan: Plan, sources: Iterable[Source], standing: Standing) -> None:
    """Write the entries, remove those that vanished, and derive the links and the taxonomy."""
    vanished: dict[str, list[str]] = defaultdict(list)
    for definition in plan.vanished:
        vanished[definition.verb].append(definition.id)
    put_nodes(graph, "Verb", list(plan.verbs.values()))
    put_nodes(graph, "Synset", list(plan.synsets.values()))
    # Cutting cycles will need it, and it takes a quarter of a second, which can pass while Neo4j is busy.
    Thread(target=import_module, args=["networkx"]).start()
    edited = [
        (list(items), vanished.pop(verb, []))
        for verb, items in groupby(plan.definitions, key=lambda item: item.definition.verb)
    ]
    removed: list[_Changes] = [([], gone) for gone in vanished.values()]
    for entries in (edited, removed):
        work = [partial(_write_entries, graph, items, gone, plan.stored) for items, gone in _transactions(entries)]
        graph.side_by_side([partial(graph.atomic, each) for each in work], "Writing entries")
    drop_nodes(graph, plan.spare_synsets)
    apply_glosses(graph, standing)
    derive_links(graph, plan.linked_verbs, sources, standing)
    derive_placeholders(graph, sorted({*plan.undefined, *(verb for _, verb in standing.verdicts)}))
    derive_taxonomy(graph, plan.linked_synsets, standing)
    restore_links(graph)
    drop_unused(graph, plan.spare_verbs)


def _transactions(entries: Iterable[_Changes]) -> Iterator[_Changes]:
    """Gather whole entries."""
    items: list[Analysed] = []
    gone: list[str] = []
    for entry_items, entry_gone in entries:
        items += entry_items
        gone += entry_gone
        if len(items) + len(gone) >= _DEFINITIONS_PER_TRANSACTION:
            yield items, gone
            items, gone = [], []
    if items or gone:
        yield items, gone


def _write_entries(graph: Graph, items: Sequence[Analysed], gone: Sequence[str], stored: frozenset[str]) -> None:
    if items:
        write_definitions(graph, items, stored & {item.definition.id for item in items})
    drop_nodes(graph, gone)
