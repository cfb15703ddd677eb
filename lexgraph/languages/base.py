"""What a language must tell about its words."""

import re
from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from re import Pattern
from typing import ClassVar, Literal, NamedTuple

from ..model import Aspect, RedirectKind

Kind = Literal[
    "infinitive",
    "gerund",
    "finite",
    "noun",
    "adjective",
    "adverb",
    "preposition",
    "and",
    "subordinator",
    "negation",
    "placeholder",
    "filler",
    ",",
    ";",
    "(",
    ")",
    "/",
]
"""A placeholder stands for an argument ("something"); a filler means nothing here ("the", "etc.")."""


class Tag(NamedTuple):
    """What one word is."""

    kind: Kind
    lemma: str = ""
    """Folded. For words other than infinitives a stem will do. A placeholder has one only if it can precede a noun."""
    oblique: bool = False
    """True for a noun or adjective whose case keeps it from being an object."""
    before: int = 0
    after: int = 0
    """How many neighbouring words belong to the verb: one before in "se lever", one after in "give up"."""
    plain: str = ""
    """The verb without those words; or, where the lemma is only a stem, the word."""


def table(**rows: str) -> dict[str, Tag]:
    """Tags for closed classes of words, each given as one string. A trailing underscore in a kind is dropped."""
    return {word: Tag(kind.rstrip("_"), word) for kind, row in rows.items() for word in row.split()}  # type: ignore[arg-type]


def words(row: str) -> frozenset[str]:
    """A set of words from one string. An underscore joins the words of a phrase."""
    return frozenset(word.replace("_", " ") for word in row.split())


class Language(ABC):
    """The rules of one language. To add a language, subclass this in a file named after its code."""

    code: str
    vectors: Literal["navec", "wordllama"] = "wordllama"
    """The default vectors."""
    light: frozenset[str]
    """Verbs that say little without their complement: "make" in "make a noise"."""
    supports: frozenset[str]
    """Verbs that are light only before an abstract noun: "give" in "give assistance"."""
    empty: frozenset[str]
    """Verbs too broad ever to be a hypernym by themselves: "do"."""
    states: frozenset[str] = frozenset()
    """Light verbs that the language's wordnets nonetheless put above all states: "be"."""
    abstract: Pattern[str]
    """Nouns that name an action or a state."""
    causative: frozenset[str]
    """Verbs that open a definition of causing something: "cause", "make"."""
    inchoative: frozenset[str]
    """Verbs that open a definition of what happens to the subject: "become"."""
    phasal: frozenset[str]
    """Verbs of beginning and ending."""
    change: tuple[str, str]
    """The verbs for changing something and for being changed. "Make red" and "become red" are kinds of these."""
    changing: frozenset[str]
    """The verbs that name such a change together with an adjective."""
    factitive: Pattern[str]
    """Verbs whose suffix says "make so": "solidify"."""
    sense_number: Pattern[str] = re.compile(r" (\d{1,2})(?:[.,;]|$)")
    """How a definition says, just after a verb, which of its senses is meant."""
    pointers: ClassVar[Mapping[RedirectKind, Pattern[str]]] = {}
    """Wording that ends just before a verb, and makes it the target of a redirect."""

    @abstractmethod
    def tag(self, tokens: Sequence[str], headwords: Container[str]) -> list[Tag]:
        """Tag the folded tokens of a definition. ``headwords`` are verbs known to the dictionary."""

    @abstractmethod
    def root(self, word: str) -> str:
        """What a word shares with the words derived from it, roughly."""

    @abstractmethod
    def is_reflexive(self, verb: str) -> bool:
        """Whether a folded verb is reflexive or pronominal in form."""

    @abstractmethod
    def bases(self, verb: str) -> list[str]:
        """What a folded verb may be without its prefix or particle. Not all need be words."""

    def counterpart(self, verb: str) -> str:
        """The reflexive of a plain verb, or the plain verb of a reflexive. It need not be a word."""
        return ""

    def aspect(self, verb: str) -> Aspect:
        """The aspect of a folded verb, in languages that have it."""
        return ""

    def is_transitive(self, verb: str) -> bool | None:
        """Whether a folded verb takes an object, where its form tells."""
        return False if self.is_reflexive(verb) else None

    def imperfectives(self, verb: str) -> list[str]:
        """The imperfective partners that regular suffixes give a perfective verb."""
        return []

    def forms(self, word: str) -> list[str]:
        """The forms of a folded word that together stand for it in a model of word forms."""
        return [word]

    def parser_prefix(self, text: str) -> str:
        """What to put before a definition so that a parser trained on sentences finds its head."""
        return ""
