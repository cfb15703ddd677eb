"""A layout that a user describes in a TOML file of regular expressions."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from lexgraph.errors import InputError
from lexgraph.model import Reference, ReferenceKind, Sense

from ..articles import EXAMPLE, Article, Item, Layout, Unreadable
from ..grammar import LANGUAGES, aspect_in, transitivity_in
from ..headwords import looks_like_verb, split_homonym
from ..unpacking import read_text
from .lines import dashed, gather_articles

_LISTS: dict[str, ReferenceKind] = {
    "partners": "partner",
    "synonyms": "synonym",
    "antonyms": "antonym",
    "hypernyms": "hypernym",
}
_PATTERNS = ("headword", "verb", "stop", "sense", "drop", "example", "label", "group", *_LISTS)


def read_layout(path: Path) -> Layout:
    """The layout that a file describes."""
    try:
        settings = tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}. Put each pattern in 'single quotes'.") from error
    patterns = {}
    for key, value in settings.items():
        if key not in (keys := ("name", "lang", *_PATTERNS)):
            raise InputError(f"{path} has the unknown key {key}. The keys are {', '.join(keys)}.")
        if not isinstance(value, str) or not value:
            raise InputError(f"{path}: {key} must be text in quotes.")
        if key in _PATTERNS:
            try:
                patterns[key] = re.compile(value, re.MULTILINE)
            except (re.error, RecursionError, OverflowError) as error:
                raise InputError(f"{path}: {key} is not a regular expression: {error}. Mend it.") from error
    if settings.get("lang", LANGUAGES[0]) not in LANGUAGES:
        raise InputError(f"{path}: lang must be one of {', '.join(LANGUAGES)}.")
    described = _Described(patterns)
    return Layout(settings.get("name", path.stem), described.parse, settings.get("lang", ""), gather=described.gather)


def _value(found: re.Match[str]) -> str:
    """The first group that took part, or else the whole match."""
    return next(filter(None, found.groups()), found[0]).strip()


@dataclass(frozen=True)
class _Described:
    patterns: Mapping[str, re.Pattern[str]]

    def gather(self, lines: Iterable[Article]) -> Iterator[Item]:
        if "headword" not in self.patterns:
            return dashed(lines)
        return gather_articles(lines, self._opening)

    def _opening(self, line: Article) -> tuple[str, str] | None:
        found = self.patterns["headword"].match(line.raw) if line.raw.strip() else None
        return (_value(found), line.raw[found.end() :]) if found else None

    def parse(self, article: Article, lang: str) -> Iterator[Sense]:
        text = article.text
        if "stop" in self.patterns and (stop := self.patterns["stop"].search(text)):
            text = text[: stop.start()]
        grammar = ""
        if "verb" in self.patterns:
            if not (verb := self.patterns["verb"].search(text)):
                return
            grammar, text = verb[0], text[: verb.start()] + text[verb.end() :]
        marks = list(self.patterns["sense"].finditer(text)) if "sense" in self.patterns else []
        ends = [*(mark.start() for mark in marks), len(text)]
        head = text[: ends[0]] if marks else ""
        parts = [(_value(mark), text[mark.end() : end]) for mark, end in zip(marks, ends[1:], strict=True)]
        senses = [self._sense(article, number, head, body, grammar) for number, body in parts or [("", text)]]
        senses = [sense for sense in senses if sense.text]
        for headword in article.headwords:
            if grammar or looks_like_verb(split_homonym(headword)[0], senses[0].text if senses else "", lang):
                if not senses:
                    raise Unreadable("it has no definition")
                yield from (replace(sense, lemma=headword) for sense in senses)

    def _sense(self, article: Article, number: str, head: str, body: str, grammar: str) -> Sense:
        """One sense. What the patterns find before the first sense holds for all."""
        found: dict[str, list[str]] = {key: [] for key in _PATTERNS}
        for key in ("drop", "example", *_LISTS, "group", "label"):
            if pattern := self.patterns.get(key):
                found[key] = [_value(match) for text in (head, body) for match in pattern.finditer(text)]
                head, body = pattern.sub(" ", head), pattern.sub(" ", body)
        definition, *marked = body.split(EXAMPLE)
        return Sense(
            "",
            number if number.isdigit() else "",
            definition.strip(" \t\n.,;:"),
            tuple(found["label"]),
            (*found["example"], *marked),
            aspect=aspect_in(grammar),
            transitivity=transitivity_in(grammar),
            group="; ".join(found["group"]),
            references=tuple(
                Reference(kind, word)
                for key, kind in _LISTS.items()
                for words in found[key]
                for word in re.split("[,;]", words)
            ),
        )
