"""Carrying out a plan, in an order that leaves every entry whole wherever it is interrupted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import groupby
from threading import Thread

from ...graph.connection import Graph
from ...graph.definitions import Analysed, write_definitions
from ...graph.sources import Source
from ...graph.store import Keys, drop_nodes, drop_unused, put_nodes, restore_links
from .deriving import apply_glosses, derive_links, derive_placeholders, derive_taxonomy
from .planning import Plan
from .standing import Standing

_Changes = tuple[list[Analysed], list[str]]
"""Definitions to write, and the ids of those to remove."""

_DEFINITIONS_PER_TRANSACTION = 1400


def carry_out(graph: Graph, plan: Plan, sources: Iterable[Source], standing: Standing) -> None:
    """Write the entries, remove those that vanished, and derive the links and the taxonomy."""
    vanished: dict[str, list[str]] = defaultdict(list)
    for definition in plan.vanished:
        vanished[definition.verb].append(definition.id)
    nodes = {"Verb": plan.verbs, "Synset": plan.synsets}
    puts = [partial(put_nodes, graph, label, list(rows.values()), new=plan.blank) for label, rows in nodes.items()]
    keys = {id: key for part in graph.side_by_side(puts, "Writing verbs") for id, key in part.items()}
    edited = [
        (list(items), vanished.pop(verb, []))
        for verb, items in groupby(plan.definitions, key=lambda item: item.definition.verb)
    ]
    removed: list[_Changes] = [([], gone) for gone in vanished.values()]
    for entries in (edited, removed):
        work = [partial(_write_entries, graph, items, gone, plan, keys) for items, gone in _transactions(entries)]
        graph.side_by_side([partial(graph.atomic, each) for each in work], "Writing entries")
    drop_nodes(graph, plan.spare_synsets)
    apply_glosses(graph, standing)
    if not graph.in_transaction:
        # Cutting cycles will need it, and it takes a quarter of a second, which can pass while Neo4j is busy.
        Thread(target=import_module, args=["networkx"]).start()
    derive_links(graph, plan.linked_verbs, sources, standing)
    derive_placeholders(graph, sorted({*plan.undefined, *(verb for _, verb in standing.verdicts)}))
    derive_taxonomy(graph, plan.linked_synsets, standing, whole=True)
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


def _write_entries(graph: Graph, items: Sequence[Analysed], gone: Sequence[str], plan: Plan, keys: Keys) -> None:
    if items:
        write_definitions(graph, items, plan.stored & {item.definition.id for item in items}, keys, new=plan.blank)
    drop_nodes(graph, gone)
