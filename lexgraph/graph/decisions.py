"""Decision nodes: people's verdicts and edits. They are only ever added; undoing one adds another."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from ..words import verb_id
from .connection import Graph
from .store import put_nodes

Kind = Literal["accept", "reject", "join", "split", "sense", "gloss", "comment", "undo"]


@dataclass(frozen=True, slots=True)
class Decision:
    """One verdict on, or edit of, a sense."""

    kind: Kind
    definition: str
    """The id of the Definition that it is about. The next five fields describe that as it was at the time."""
    lang: str
    lemma: str
    sense: str
    source: str
    text: str
    target: str = ""
    """The hypernym, or the verb whose synset is joined."""
    target_definition: str = ""
    replaces: str = ""
    """The hypernym that an accepted one was re-pointed from."""
    wording: str = ""
    """The new gloss, or a comment."""
    undoes: int = 0
    number: int = 0
    batch: int = 0
    """The number of the first decision that the same command made."""
    who: str = ""
    when: str = ""

    @property
    def verb(self) -> str:
        """The id of the Verb that it is about."""
        return verb_id(self.lang, self.lemma)

    def undoing(self) -> "Decision":
        """The decision that undoes this one."""
        about = self.definition, self.lang, self.lemma, self.sense, self.source, self.text
        return Decision("undo", *about, undoes=self.number)


def read_decisions(graph: Graph, about: Sequence[str] | None = None) -> list[Decision]:
    """All decisions, or those about some Definitions, oldest first."""
    fields = Decision.__dataclass_fields__
    return [
        Decision(**{name: value for name, value in row["decision"].items() if name in fields})
        for row in graph.read("decisions", about=about)
    ]


def add_decisions(graph: Graph, decisions: Sequence[Decision]) -> None:
    """Store decisions that have been given new numbers."""
    put_nodes(graph, "Decision", [asdict(decision) | {"id": f"decision:{decision.number}"} for decision in decisions])
