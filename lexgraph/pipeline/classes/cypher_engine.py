"""The engine that finds concepts and their order inside Neo4j. Its logic is in ``cypher/classes/grow_lattice``."""

import numpy as np

from ...errors import InputError
from ...fca import bits
from ...fca.classes import MAX_CLASSES
from ...fca.context import Context
from ...fca.evidence import distinct
from ...fca.search import Found, Steps, count
from ...graph.connection import Graph
from ...progress import track

_BATCH = 500


def search_in_graph(graph: Graph, context: Context, min_support: int, limit: int, rare_steps: bool) -> Found | None:
    """As ``fca.search.search``. The caller holds the writers' lock."""
    # Cypher would take hours to reach the limit, so the fast engine is asked for the size, and for nothing else.
    if (size := count(context, min_support, limit)) > limit:
        return None
    if size > MAX_CLASSES:
        raise InputError(
            f"The Cypher engine is limited to {MAX_CLASSES:,} concepts, and here are {size:,}. Use the fast one."
        )
    rows, _, weights = distinct(context.table)
    table = {"rows": [np.flatnonzero(row).tolist() for row in rows], "weights": weights.tolist()}
    drop_drafts(graph)
    try:
        graph.write("start_lattice", **table)

        def grow() -> int:
            done = graph.write("grow_lattice", **table, min_support=min_support, rare_steps=rare_steps, batch=_BATCH)
            return int(done[0]["open"])

        for _ in track(iter(grow, 0), "Finding concepts in Cypher", unit="batches"):
            pass
        drafts = graph.read("drafted_lattice", min_support=min_support)
    finally:
        drop_drafts(graph)

    number = {draft["id"]: place for place, draft in enumerate(drafts)}
    flags = np.zeros((len(drafts), len(context.attributes)), bool)
    steps = []
    for place, draft in enumerate(drafts):
        flags[place, draft["intent"]] = True
        steps += [(place, added, number.get(id, -1), support, cover) for added, id, support, cover in draft["steps"]]
    source, attribute, target, support, is_cover = np.array(steps, np.int64).reshape(-1, 5).T
    supports = np.array([draft["support"] for draft in drafts])
    return Found(bits.pack(flags), supports, Steps(source, attribute, target, support, is_cover == 1))


def drop_drafts(graph: Graph) -> None:
    """Delete the engine's working nodes, also those that a killed run left."""
    while graph.write("drop_drafts", batch=10 * _BATCH)[0]["dropped"]:
        pass
