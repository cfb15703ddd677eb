"""Gathering the lines of running text into articles."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from lexgraph.model import Problem, Sense

from ..articles import NOT_AN_ARTICLE, Article, Item, LeftOut
from ..headwords import clean_lemma

DASH = re.compile(r"\s(?:--?|[–—―−])(?:\s|$)|[—―]|\t")
_BULLET = re.compile(r"\A(?:\d+[.)]|[-*•])\s+")
_NUMBERED = re.compile(r"\d{1,2}[.)]\s")


def spread(lines: Sequence[Article]) -> list[Article]:
    """Lines from all parts of a text to judge it by, since a book opens with a preface."""
    filled = [line for line in lines if line.raw.strip()]
    # An odd step does not fall in with rows and definitions that take turns.
    return filled[:: len(filled) // 3000 * 2 + 1]


def gather_articles(lines: Iterable[Article], opening: Callable[[Article], tuple[str, str] | None]) -> Iterator[Item]:
    """Start an article at each line in which ``opening`` finds a headword and the start of a body."""
    first, headword, body = None, "", list[str]()
    for line in lines:
        if found := opening(line):
            if first:
                yield Article(first.place, (headword,), "\n".join(body), group=first.group)
            first, headword, body = line, found[0], [found[1]]
        elif first:
            body.append(line.raw)
        elif line.raw.strip():
            yield LeftOut(NOT_AN_ARTICLE)
    if first:
        yield Article(first.place, (headword,), "\n".join(body), group=first.group)


def dashed(lines: Iterable[Article]) -> Iterator[Item]:
    """Articles from "headword — definition" lines. An indented line with no dash goes on with the one above."""
    pending: list[str] = []
    for line in lines:
        text = line.raw.strip()
        parts = DASH.split(_BULLET.sub("", text), maxsplit=1)
        if pending and text and len(parts) == 1 and (line.raw[0].isspace() or _NUMBERED.match(text)):
            pending.append(text)
            continue
        if pending:
            yield _article(*pending)
        pending = []
        if text.startswith("#"):
            yield LeftOut("a comment")
        elif len(parts) == 2:
            pending = [line.place, parts[0].strip(), parts[1].strip()]
        elif text:
            lemma = clean_lemma(text) if text.isalpha() else ""
            yield Problem(line.place, "it has no dash between a headword and a definition", lemma)
    if pending:
        yield _article(*pending)


def _article(place: str, headword: str, *lines: str) -> Item:
    text = " ".join(lines).strip()
    if not (headword and text):
        return Problem(place, f"it has no {'definition' if headword else 'headword'}", clean_lemma(headword))
    headwords = [headword] if "(" in headword else [word.strip() for word in re.split("[,/]", headword) if word.strip()]
    senses = None if _NUMBERED.match(text) else [Sense(word, "", text) for word in headwords]
    return Article(place, headwords, text, senses=senses)
