"""Babenko's Dictionary of Synonyms: topics, parts of speech, then rows of synonyms, each with one definition."""

import re
from collections.abc import Iterable, Iterator

from lexgraph.model import Reference, Sense, digest

from ..articles import NOT_AN_ARTICLE, Article, Item, LeftOut, Unreadable
from ..grammar import aspect_in
from ..headwords import INFINITIVE, clean_lemma, clean_text, looks_like_verb
from .prose import masked
from .russian_sense import QUESTION, labels_in, trimmed

_TOPIC = re.compile(r"\d+(?:\.\d+)*\.? +(\S.*)")
_PART_OF_SPEECH = re.compile(
    r"(?:Глаголы?|Имена \w+|Наречия|Прилагательные|Существительные|Местоимения)\W*", re.IGNORECASE
)
_ROW = re.compile(r"(?:[а-яё.,-]+ ){0,6}([А-ЯЁ][А-ЯЁ-]+)(?![а-яё])")
# Labels come before a word, and the questions that it governs after it.
_ITEM = re.compile(r"((?:[а-яё.-]+\. *(?:и +)?|\(_*\) *)*)(.*)", re.IGNORECASE)
_GOVERNMENT = re.compile(rf"(?: (?:[а-я]{{1,5}}(?:-[а-я]+)? )?(?:{QUESTION}|инф|неопр)\b(?!-(?:л|н|то))| ?\().*")


def gather(lines: Iterable[Article]) -> Iterator[Item]:
    """An article for each row and the definition after it."""
    topic, is_verb, row = "", None, None
    for line in lines:
        if not (text := clean_text(line.raw)):
            continue
        heading, part, main = _TOPIC.fullmatch(text), _PART_OF_SPEECH.fullmatch(text), _ROW.match(text)
        if row and not (heading or part or main):
            row.raw += "\n" + text
            if text.endswith((".", ")")) and (text[0].isupper() or row.raw.count("\n") > 2):
                yield row
                row = None
            continue
        if row:
            yield row
        row = Article(line.place, (main[1],), text, is_verb=is_verb, group=topic) if main and not heading else None
        if heading:
            topic, is_verb = heading[1].strip(" ."), None
        elif part:
            is_verb = text.lower().startswith("глагол")
        elif not row:
            yield LeftOut(NOT_AN_ARTICLE)
    if row:
        yield row


def parse(article: Article) -> Iterator[Sense]:
    """A sense for each verb of the row."""
    if article.is_verb is False:
        return
    row, *definitions = re.split(r"\s+(?=[А-ЯЁ][а-яё ])", clean_text(article.text), maxsplit=1)
    definition = trimmed("".join(definitions))
    members = list(_members(row))
    if not members or not (article.is_verb or looks_like_verb(members[0][1][0], definition, "ru")):
        return
    if not definition:
        raise Unreadable("its row of synonyms has no definition")
    for notes, pair in members:
        for index, lemma in enumerate(pair):
            yield Sense(
                lemma,
                "",
                definition,
                tuple(labels_in(notes)),
                aspect=aspect_in(notes) or ("" if len(pair) == 1 else "perfective" if index else "imperfective"),
                group=article.group,
                row=digest(row, definition),
                references=tuple(Reference("partner", other) for other in (pair[:1] if index else pair[1:])),
            )


def _members(row: str) -> Iterator[tuple[str, list[str]]]:
    """Each verb or aspect pair, with the labels before it."""
    notes, seen = "", set()
    for item in re.split("[,;]", masked(row)):
        if found := _ITEM.fullmatch(item.strip()):
            notes += f" {found[1]}"
            words = [clean_lemma(word.strip(" .")) for word in _GOVERNMENT.sub("", found[2]).split("/")]
            if not found[2] and INFINITIVE.search(last := notes.split()[-1].lower() if notes.split() else ""):
                words = [clean_lemma(last)]  # The row's full stop made its last word look like a label.
            if pair := [word for word in words if INFINITIVE.search(word) and word not in seen]:
                seen.update(pair)
                yield notes, pair
            if any(words):
                notes = ""
