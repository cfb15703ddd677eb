"""The taxonomy below or above a verb's senses."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...graph.connection import Graph, Row
from ...model import Definition
from ...words import fold, number_order
from .lookup import Address, address_of, find, languages


@dataclass
class Tree:
    """A synset with its hyponyms, or in an upward tree its hypernyms."""

    senses: list[Address]
    """The members. A verb that no source defines has no number."""
    definition: str
    score: float | None = None
    """Of the link from the parent."""
    reviewed: bool = False
    repeated: bool = False
    """The synset was reached by another path too, and its children are listed there."""
    children: list["Tree"] = field(default_factory=list, repr=False)

    def walk(self) -> Iterator[tuple[int, "Tree"]]:
        """This node and all under it in reading order, each with its depth."""
        stack = [(0, self)]
        while stack:
            depth, node = stack.pop()
            yield depth, node
            stack += [(depth + 1, child) for child in reversed(node.children)]


def tree(graph: Graph, verb: str, *, up: bool = False, depth: int | None = None, lang: str | None = None) -> list[Tree]:
    """One tree for each sense of ``VERB[:NUMBER][@SOURCE]``. It follows senses, so meanings never mix."""
    roots: dict[str, Tree] = {}
    for found in find(graph, verb, languages(graph, lang)):
        for definition in found.definitions:
            root = roots.setdefault(found.synsets[definition.id], Tree([], ""))
            root.senses.append(address_of(definition))
            root.definition = root.definition or found.glosses[definition.id] or _redirect(definition)
        if found.placeholder or not found.definitions:
            roots[found.placeholder or found.id] = Tree([Address(found.lemma)], "")
    seen, level, reached = set(roots), roots, 0
    while level and (depth is None or reached < depth):
        children: dict[str, list[tuple[str, Tree]]] = defaultdict(list)
        for row in graph.read("synsets_above" if up else "synsets_below", synsets=list(level)):
            children[row["parent"]].append((row["synset"], _node(row)))
        following = {}
        for parent, node in level.items():
            for synset, child in sorted(children[parent], key=lambda pair: _order(pair[1].senses[0])):
                node.children.append(child)
                child.repeated = synset in seen
                if not child.repeated:
                    seen.add(synset)
                    following[synset] = child
        level, reached = following, reached + 1
    return list(roots.values())


def _redirect(definition: Definition) -> str:
    return f"→ {definition.sense.redirect.lemma}" if definition.sense.redirect else ""


def _order(address: Address) -> tuple[str, str, tuple[str | int, ...]]:
    return fold(address.lemma), address.source, number_order(address.number)


def _node(row: Row) -> Tree:
    members = sorted(((Address(*member[:3]), member[3]) for member in row["members"]), key=lambda pair: _order(pair[0]))
    senses = [address for address, _ in members] or [Address(row["name"])]
    return Tree(senses, next((text for _, text in members if text), ""), row["score"], row["reviewed"])
