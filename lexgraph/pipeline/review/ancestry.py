"""Whether a reviewer's link or join would close a cycle."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from ...graph.connection import Graph
from ...graph.decisions import Decision
from ...hypernyms.pruning import reachable


class Ancestry:
    """The taxonomy above the senses that some proposals name. ``synsets`` gives each of those senses' synset."""

    def __init__(self, graph: Graph, proposals: Sequence[Decision], synsets: Mapping[str, str]) -> None:
        self._synsets = synsets
        self._parents: dict[str, set[str]] = defaultdict(set)
        self._names = {
            synsets[id]: lemma
            for each in proposals
            for id, lemma in ((each.definition, each.lemma), (each.target_definition, each.target))
            if id in synsets
        }
        level = self._names.copy()
        while level:
            rows = graph.read("synsets_above", synsets=list(level))
            level = {row["synset"]: row["name"] for row in rows if row["synset"] not in self._names}
            self._names |= level
            for row in rows:
                self._parents[row["parent"]].add(row["synset"])

    def add(self, proposal: Decision) -> str | None:
        """Take in one of the proposals, or say which cycle it would close."""
        if not proposal.target_definition:
            return None
        low, high = self._synsets[proposal.definition], self._synsets[proposal.target_definition]
        if low == high and proposal.kind == "accept":
            return f"{proposal.lemma} and {proposal.target} are in one synset: this would be a cycle. Split it first."
        edges = [(low, high)] if proposal.kind == "accept" else [(low, high), (high, low)]
        for start, end in edges:
            # Joining a sense with its direct hypernym only dissolves that link.
            dissolved = proposal.kind == "join" and start in self._parents[end]
            if not dissolved and start in reachable(self._parents, {end}):
                return self._cycle(start, end)
        for start, end in edges:
            self._parents[start].add(end)
        return None

    def _cycle(self, start: str, end: str) -> str:
        import networkx

        path = networkx.shortest_path(networkx.DiGraph(self._parents), end, start)
        names = " → ".join(self._names[synset] for synset in [start, *path])
        return f"This would close a cycle: {names} (each a kind of the next). Reject one of its links first."
