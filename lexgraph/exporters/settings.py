"""What a user says about an export: how it is described, and what goes into it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..errors import InputError


@dataclass(frozen=True)
class Lexicon:
    """How an exported wordnet describes itself. What is left empty is not stated."""

    id: str = ""
    name: str = ""
    version: str = "1.0"
    license: str = ""
    email: str = ""
    url: str = ""
    citation: str = ""

    def __post_init__(self) -> None:
        if self.id and not re.fullmatch(r"[A-Za-z]([A-Za-z0-9_.-]*[A-Za-z0-9])?", self.id):
            raise InputError(
                f"“{self.id}” cannot be a lexicon's id. Use Latin letters, digits and hyphens, and start with a letter."
            )
        if not re.fullmatch(r"[^\s:*]+", self.version):
            raise InputError(f"“{self.version}” cannot be a lexicon's version. Use one word, such as 1.0 or 2026-a.")
        if self.url and not re.fullmatch(r'https?://[^\s<>"{}|^`\\]+', self.url):
            raise InputError(f"“{self.url}” is not a web address. Give one that starts with https://, without spaces.")

    def of_language(self, lang: str, alone: bool) -> "Lexicon":
        """The description of one language's wordnet, which needs an id of its own if it shares the file.

        >>> Lexicon().of_language("ru", alone=True).id, Lexicon(id="verbs").of_language("ru", alone=False).id
        ('lexgraph-ru', 'verbs-ru')
        """
        return replace(
            self,
            id=self.id if self.id and alone else f"{self.id or 'lexgraph'}-{lang}",
            name=self.name if self.name and alone else f"{self.name or 'Verb taxonomy'} ({lang})",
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

    def admits(self, score: float | None, reviewed: bool) -> bool:
        """Whether a link is good enough."""
        if reviewed or self.reviewed_only:
            return reviewed
        return self.min_score is None or (score is not None and score >= self.min_score)
