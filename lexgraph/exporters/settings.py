"""What a user says about an export: how it is described, and what goes into it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..errors import InputError
from ..model import REVIEW

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def one_line(text: str) -> str:
    """Text without line breaks and control characters, which the formats cannot hold.

    >>> one_line("to walk\\x07\\r\\n  slowly")
    'to walk slowly'
    """
    return text.strip() if text.isprintable() else " ".join(_NOT_IN_XML.sub("", text).split())


@dataclass(frozen=True)
class LexiconInfo:
    """How an exported wordnet describes itself. What is left empty is not stated."""

    id: str = ""
    name: str = ""
    version: str = ""
    license: str = ""
    email: str = ""
    url: str = ""
    citation: str = ""

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            object.__setattr__(self, name, one_line(value))
        if self.id and not re.fullmatch(r"[A-Za-z]([A-Za-z0-9_.-]*[A-Za-z0-9])?", self.id):
            raise InputError(
                f"“{self.id}” cannot be a lexicon's id. Use Latin letters, digits and hyphens, and start with a letter."
            )
        if re.search(r"[\s:*]", self.version):
            raise InputError(f"“{self.version}” cannot be a lexicon's version. Use one word, such as 1.0 or 2026-a.")
        if self.url and not re.fullmatch(r'https?://[^\s<>"{}|^`\\]+', self.url):
            raise InputError(f"“{self.url}” is not a web address. Give one that starts with https://, without spaces.")

    def of_language(self, lang: str, alone: bool) -> "LexiconInfo":
        """The description of one language's wordnet, which needs an id of its own if it shares the file.

        >>> LexiconInfo().of_language("ru", alone=True).id, LexiconInfo(id="verbs").of_language("ru", alone=False).id
        ('lexgraph-ru', 'verbs-ru')
        """
        return replace(
            self,
            id=self.id if self.id and alone else f"{self.id or 'lexgraph'}-{lang}",
            name=self.name if self.name and alone else f"{self.name or 'Verb taxonomy'} ({lang})",
            version=self.version or "1.0",
        )


@dataclass(frozen=True)
class Selection:
    """What goes into an export. By default, everything."""

    lang: str | None = None
    sources: Sequence[str] = ()
    roots: Sequence[str] = ()
    """Verbs or senses, as ``VERB[:NUMBER][@SOURCE]``, to export with all that is below them."""
    min_score: float | None = None
    """The least score of a link that no reviewer has accepted."""
    reviewed_only: bool = False
    glosses_from: Sequence[str] | None = None
    examples_from: Sequence[str] | None = None
    """The sources whose text may be copied. ``None`` allows all; for examples, it follows ``glosses_from``."""

    def __post_init__(self) -> None:
        for name in ("sources", "roots", "glosses_from", "examples_from"):
            if isinstance(value := getattr(self, name), str):
                object.__setattr__(self, name, [value])

    def may_gloss(self, source: str) -> bool:
        """Whether a source's definitions may be copied. What reviewers wrote is the user's own."""
        return self.glosses_from is None or source in self.glosses_from or source == REVIEW

    def may_exemplify(self, source: str) -> bool:
        """Whether a source's examples may be copied."""
        return self.may_gloss(source) if self.examples_from is None else source in self.examples_from

    @property
    def filters_links(self) -> bool:
        """Whether ``admits`` can refuse a link."""
        return bool(self.sources) or self.reviewed_only or self.min_score is not None

    def admits(self, source: str, score: float | None, reviewed: bool) -> bool:
        """Whether to export a link from a definition of this source."""
        if self.sources and source not in self.sources:
            return False
        if reviewed or self.reviewed_only:
            return reviewed
        return self.min_score is None or (score is not None and score >= self.min_score)
