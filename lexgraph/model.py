"""The records that pass between reading, analysis and storage."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from .words import fold, number_order, verb_id

RedirectKind = Literal["aspect", "passive", "semelfactive", "frequentative", "reflexive", "same_as", "see"]
ReferenceKind = Literal[RedirectKind, "partner", "synonym", "antonym", "hypernym"]
"""A redirect stands in place of a definition; ``partner`` is an aspect partner that the grammar names."""

Aspect = Literal["", "imperfective", "perfective", "both"]
Transitivity = Literal["", "transitive", "intransitive", "both"]

STATED = "stated"
"""The method of a hypernym that the source itself gives."""

REVIEW = "review"
"""The method of a link, and the source of a sense, that a person added."""


def digest(*parts: str) -> str:
    """A short, stable name for some content."""
    return hashlib.blake2b("\x1f".join(parts).encode(), digest_size=8).hexdigest()


@dataclass(frozen=True, slots=True)
class Reference:
    """A dictionary's pointer to another verb, as printed: ``X II 2`` has homonym ``"2"`` and numbers ``("2",)``."""

    kind: ReferenceKind
    lemma: str
    homonym: str = ""
    numbers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Sense:
    """One meaning of a verb, as read from a dictionary."""

    lemma: str
    number: str
    """Unique within the verb and source: it runs on through homonyms."""
    text: str
    """The definition alone. Empty where the sense is only a redirect."""
    labels: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    homonym: str = ""
    """The printed homonym number, in Arabic digits."""
    printed_number: str = ""
    """The sense's number within its homonym, where that differs from ``number``."""
    aspect: Aspect = ""
    transitivity: Transitivity = ""
    group: str = ""
    """The semantic group."""
    row: str = ""
    """A key that the senses of one synonym row or synset of the source share."""
    redirect: Reference | None = None
    references: tuple[Reference, ...] = ()


@dataclass(frozen=True, slots=True)
class Problem:
    """An article or row that could not be read."""

    place: str
    cause: str
    lemma: str = ""
    """The headword, where it could be made out. A rebuild keeps that verb's stored senses."""


@dataclass(frozen=True)
class Dictionary:
    """What was read from one file."""

    path: Path
    lang: str
    container: str
    layout: str
    senses: tuple[Sense, ...]
    problems: tuple[Problem, ...] = ()
    left_out: Mapping[str, int] = field(default_factory=dict)
    """How many articles were passed over on purpose, by reason ("not a verb")."""


@dataclass(frozen=True, slots=True)
class Definition:
    """A sense with its place in the graph."""

    id: str
    verb: str
    """The id of its Verb."""
    source: str
    lang: str
    sense: Sense

    def order(self) -> tuple[str, str, tuple[str | int, ...], str]:
        """A sort key that does not depend on how the definitions arrived."""
        return self.verb, self.source, number_order(self.sense.number), self.id


def identify(senses: Iterable[Sense], source: str, lang: str) -> list[Definition]:
    """Give senses ids that come from their content, so that they outlive edits elsewhere in the file."""
    seen: Counter[tuple[str, ...]] = Counter()
    definitions = []
    for sense in senses:
        verb, to = verb_id(lang, sense.lemma), sense.redirect
        redirect = " ".join((to.kind, fold(to.lemma), to.homonym, *to.numbers)) if to else ""
        content = (source, verb, sense.text, redirect)
        seen[content] += 1
        definitions.append(Definition("d" + digest(*content, str(seen[content])), verb, source, lang, sense))
    return definitions


@dataclass(frozen=True, slots=True)
class Method:
    """How hypernyms are found. ``None`` takes the method's default."""

    name: str = "ranker"
    threshold: float | None = None
    udpipe: str | None = None
    vectors: str | None = None
    weights: str | None = None
    markers: str | None = None

    def changed(self, **options: Any) -> "Method":
        """A copy with other options. A threshold does not carry over to another method, whose scores differ."""
        if options.get("name", self.name) != self.name:
            options.setdefault("threshold", None)
        return replace(self, **options)


@dataclass(frozen=True, slots=True)
class Candidate:
    """A possible hypernym of one definition. There is at most one per definition, hypernym and method."""

    definition: str
    hypernym: str
    """A lemma, or a phrase that maps to no verb."""
    method: str
    score: float | None
    accepted: bool
    similarity: float | None = None
    sense: str | None = None
    """The id of the hypernym's Definition; ``None`` where no source defines it."""
    phrase: str | None = None
    """The words of the definition that name the hypernym, where they are more than the verb."""
    start: int | None = None
    end: int | None = None
    """``start`` and ``end`` place the candidate in the definition's text, unless it was inherited."""
    reasons: tuple[str, ...] = ()
    """Short codes for the evidence."""


@dataclass(frozen=True, slots=True)
class Relation:
    """A link from a definition to a verb that is not its hypernym. One per definition, kind and verb."""

    definition: str
    kind: ReferenceKind
    lemma: str
    senses: tuple[str, ...] = ()
    """The ids of the Definitions meant, where they are known."""
    stated: bool = True
    """False where lexgraph inferred it."""


@dataclass(frozen=True)
class Analysis:
    """All that is inferred about the definitions of one language."""

    candidates: tuple[Candidate, ...]
    relations: tuple[Relation, ...]
    leaders: Mapping[str, str]
    """For each definition's id, the least id in its synset."""
