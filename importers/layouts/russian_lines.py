"""Finding where articles start in the running text of a Russian dictionary."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from lexgraph.model import Problem

from ..articles import NOT_AN_ARTICLE, Article, Item, LeftOut
from ..headwords import clean_text
from .lines import gather_articles, spread
from .russian_sense import ASPECT, PART_OF_SPEECH

_CAPITALS = re.compile(
    r"\s*((?:[А-ЯЁ]{2}|[А-ЯЁ](?=[,\d]))[А-ЯЁ-]*(?: [А-ЯЁ]{2,})*(?:[\d¹²³⁴⁵]| \d(?=,))?)(?=[,.;:… ]|$)[, ]*(.*)"
)
_ALONE = re.compile(r"(?:[^\W\d_]|[- ]){1,40}\d?")
_INLINE = re.compile(rf"([^\W\d_][\w-]*)(?:,| [-–—])? +((?:[IV]+ |\d\. )?(?:{PART_OF_SPEECH}|-[а-я]|см\. ).*)")
_BODY = re.compile(rf"[IV]+\b|1[.)]|-[а-я]|{PART_OF_SPEECH}")
_ANY_WORD = re.compile(r"([^\W\d_][\w-]*)(?:\.\.\.|…)?(?:,| [-–—])? +(.*)")
_HEADING = re.compile(r"\d+(?:\.\d+)+\.? +[А-Я].{2,200}|\d+\. +(?:Глаголы\b.{0,200}|[А-ЯЁ ,]{8,200})")
_HEADLESS = re.compile(rf"[^А-Я\d|(]{{0,40}}[;,] (?:{ASPECT})")


def gather(lines: Iterable[Article]) -> Iterator[Item]:
    """Articles from running text. Headwords are in capitals, or alone on a line, or each line is an article."""
    lines = [Article(line.place, (), clean_text(line.raw)) for line in lines]
    texts = [line.raw for line in spread(lines) if not re.match(r"[IV]+\b", line.raw)]
    capitals = sum(bool(_CAPITALS.match(text)) for text in texts)
    alone, inline = (sum(bool(pattern.fullmatch(text)) for text in texts) for pattern in (_ALONE, _INLINE))
    pattern = _CAPITALS if 2 * capitals >= max(alone, inline) else _ANY_WORD if 2 * inline > len(texts) else _INLINE
    headwords = _lone_headwords(lines) if pattern is _INLINE else set()

    def opening(line: Article) -> tuple[str, str] | None:
        if line.place in headwords:
            return line.raw, ""
        found = pattern.match(line.raw)
        if not found or re.fullmatch("[IV]+|[а-з]", found[1]):
            return None
        return found[1], found[2]

    strays: list[Item] = []
    yield from gather_articles(_grouped(lines, strays, pattern is _CAPITALS), opening)
    yield from strays


def _lone_headwords(lines: Sequence[Article]) -> set[str]:
    """The places of words that stand alone, and are not a short definition that lacks its full stop."""
    filled = [(index, line) for index, line in enumerate(lines) if line.raw]
    return {
        line.place
        for (index, line), (_, below) in pairwise(filled)
        if _ALONE.fullmatch(line.raw)
        and not _BODY.fullmatch(line.raw)
        and (_BODY.match(below.raw) or (line.raw.islower() and not (index and lines[index - 1].raw)))
        and (line.raw.islower() or not re.match(r"II|IV|[2-9]", below.raw))
    }


def _grouped(lines: Iterable[Article], strays: list[Item], in_capitals: bool) -> Iterator[Article]:
    """The lines, each with the heading above it. Headings, and articles that lost their headword, are set aside."""
    group, above = "", ""
    for line in lines:
        if _HEADING.fullmatch(line.raw):
            group = line.raw.partition(" ")[2].strip(" .")
            strays.append(LeftOut(NOT_AN_ARTICLE))
        elif in_capitals and above[-1:] in "." and _HEADLESS.match(line.raw):
            strays.append(Problem(line.place, "it has a verb's grammar, but no headword in capitals"))
        else:
            line.group = group
            yield line
        above = line.raw
