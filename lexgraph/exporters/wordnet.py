"""The wordnet that the writers receive: one language's words, senses and synsets, in the order to write them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .settings import LexiconInfo


class Text(NamedTuple):
    """A gloss or an example: one line, without control characters."""

    text: str
    source: str


class Link(NamedTuple):
    """One end of a hypernym link."""

    target: "Synset"
    confidence: float | None
    """From 0 to 1."""
    reviewed: bool
    source: str
    """The sources whose definitions give the link, joined by semicolons."""


class SenseLink(NamedTuple):
    """A relation between two senses, by its Global WordNet name. ``detail`` says which kind of ``other`` it is."""

    name: str
    detail: str
    target: "Member"


@dataclass(slots=True, eq=False)
class Synset:
    """A meaning. A placeholder stands for a hypernym that no exported source defines."""

    id: str
    placeholder: bool = False
    members: list["Member"] = field(default_factory=list)
    glosses: list[Text] = field(default_factory=list)
    hypernyms: list[Link] = field(default_factory=list)
    hyponyms: list[Link] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Member:
    """A word in a synset: one sense, however many dictionaries define it."""

    id: str
    lemma: str
    synset: Synset
    sources: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    examples: tuple[Text, ...] = ()
    links: tuple[SenseLink, ...] = ()


@dataclass(slots=True, eq=False)
class Word:
    """A verb. Its frames hold for the verb as a whole, because valency lexicons do not share dictionaries' senses."""

    id: str
    lemma: str
    senses: list[Member]
    frames: tuple[str, ...] = ()


@dataclass(frozen=True)
class Wordnet:
    """Every id in it is an XML name that starts with the lexicon's id."""

    lexicon: LexiconInfo
    lang: str
    sources: list[str]
    words: list[Word]
    synsets: list[Synset]
    frames: dict[str, str]
    """The id of each frame."""
