"""What containers hand to layouts. A plug-in needs only this module and ``lexgraph.model``."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lexgraph.model import Problem, Sense

NOT_A_VERB = "not a verb"
NO_DEFINITION = "no definition"
NOT_AN_ARTICLE = "not an article"

EXAMPLE = "□"
"""Opens a line of an article's text that the container marks as an example or a quotation."""


class Unreadable(Exception):
    """Raised by a layout for an article that it cannot make out. The message is the cause."""


@dataclass(slots=True)
class Article:
    """One entry of a container. In running text it is one line, and has no headwords yet."""

    place: str
    headwords: Sequence[str]
    raw: str
    """The body as the container stores it."""
    to_text: Callable[[str], str] | None = None
    """Takes the markup out of ``raw``. It runs only when ``text`` is asked for, since most articles are not verbs."""
    senses: Sequence[Sense] | None = None
    """The senses, where the container marks them up."""
    is_verb: bool | None = None
    """``None`` where the container does not say."""
    group: str = ""
    lang: str = ""
    """The headword's language, where the container gives one for each article."""

    @property
    def text(self) -> str:
        """The body as plain lines."""
        if self.to_text:
            self.raw, self.to_text = self.to_text(self.raw), None
        return self.raw

    def text_before(self, markup: str) -> str:
        """The body as far as some markup, or whole. It is quicker where the rest is long and not wanted."""
        return self.to_text(self.raw.partition(markup)[0]) if self.to_text else self.raw


def marked_up(place: str, senses: Sequence[Sense], is_verb: bool | None, lang: str = "") -> Article:
    """The article of a container that tells senses apart itself. There must be at least one."""
    text = "\n".join(dict.fromkeys(sense.text for sense in senses))
    return Article(place, list(dict.fromkeys(sense.lemma for sense in senses)), text, None, senses, is_verb, "", lang)


@dataclass(frozen=True, slots=True)
class LeftOut:
    """An article that is passed over on purpose."""

    reason: str = NOT_A_VERB


Item = Article | Problem | LeftOut


@dataclass(frozen=True)
class Contents:
    """An opened container."""

    container: str
    items: Iterable[Item]
    lang: str = ""
    """The headwords' language, where the file declares it."""
    running: bool = False
    """True for running text, which the layout must gather into articles."""
    numbered: bool = False
    """True where the senses' own numbers are to be kept."""
    layout: str = ""
    """The layout's name, where the format settles it."""


@dataclass(frozen=True)
class Container:
    """A file format."""

    name: str
    recognises: Callable[[Path, bytes], bool]
    """Given the path and the first unpacked bytes, without NULs, a byte order mark and leading spaces."""
    open: Callable[[Path], Contents]


@dataclass(frozen=True)
class Layout:
    """How one dictionary arranges an article."""

    name: str
    parse: Callable[[Article, str], Iterable[Sense | LeftOut]]
    """Given an article and its language; yields nothing for what is not a verb. Numbers are the printed ones."""
    lang: str = ""
    signs: str = ""
    """A regular expression for what this dictionary's articles have and others lack. Empty: only chosen by name."""
    gather: Callable[[Iterable[Article]], Iterable[Item]] | None = None
    """Joins the lines of running text into articles. Without it, each line is "headword — body"."""
