"""The records of valency lexicons. An attribute is a frame, unless its name opens with another kind: ``table:32C``."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from .model import Problem

KINDS = ("frame", "table", "column", "restriction", "role")

Entries = Mapping[str, set[str]]
"""Each verb's attributes."""


def kind_of(attribute: str) -> str:
    """One of ``KINDS``.

    >>> kind_of("table:32C"), kind_of("SUJ:NP")
    ('table', 'frame')
    """
    prefix, colon, _ = attribute.partition(":")
    return prefix if colon and prefix in KINDS else "frame"


@dataclass(frozen=True)
class Lexicon:
    """What was read from a file, or from the files of one lexicon."""

    name: str
    path: Path
    format: str
    lang: str
    entries: Entries
    """The attributes that are used by default."""
    extras: Mapping[str, Entries] = field(default_factory=dict)
    """Those that are used when asked for, by kind."""
    unused: tuple[str, ...] = ()
    """Attributes that the file names and no verb has."""
    classes: tuple[tuple[frozenset[str], frozenset[str]], ...] = ()
    """The verbs and frames of the lexicon's own classes."""
    problems: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class VerbClass:
    """A concept: verbs, and all the attributes that they share."""

    rank: int
    """From 1, by exact stability."""
    verbs: tuple[str, ...]
    attributes: tuple[str, ...]
    stability: float
    log_stability: float | None
    """−log₂(1 − stability)."""
    parents: tuple[int, ...] = ()
    """The ranks of the nearest classes with more verbs and fewer attributes."""
    hypernyms: tuple[str, ...] = ()
    """The hypernyms that name the class."""
    roles: tuple[str, ...] = ()
    """The thematic roles that are proposed for it."""

    @property
    def frames(self) -> tuple[str, ...]:
        """The attributes that are frames."""
        return tuple(name for name in self.attributes if kind_of(name) == "frame")
