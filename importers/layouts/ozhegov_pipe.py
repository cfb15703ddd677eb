"""Ozhegov's dictionary as a file of eight columns parted by ``|``, with a row for each sense."""

import re
from collections.abc import Iterable, Iterator

from lexgraph.model import Problem, Reference, Sense

from ..articles import NO_DEFINITION, Article, Item, LeftOut, Unreadable
from ..headwords import INFINITIVE, clean_lemma, looks_like_verb
from ..redirects import redirects_at
from ..rows import split_rows
from .russian_sense import labels_in

_COLUMNS = ("VOCAB", "BASEFORM", "PHONGL", "GRCLASSGL", "STYLGL", "DEF", "ANTI", "LEGLEXAM")
_LATIN_LABEL = re.compile(r"\b[A-Z][a-z]{2,}(?:-[A-Za-z]+)?\b")
_HOMONYM_ALONE = re.compile(r"^((?:==|<=) ?[а-яё-]+) (\d)\b")
_EXAMPLE_END = re.compile(r"(?<=[.!?])(?<!\b[А-Я]\.) +(?=[А-ЯЁ])")


def gather(lines: Iterable[Article]) -> Iterator[Item]:
    """An article for each row, with the columns in their usual order."""
    header: list[str] = []
    for line in lines:
        _, cells = next(split_rows([line.raw], "|"))
        if {"VOCAB", "DEF"} <= {cell.upper() for cell in cells}:
            header = [cell.upper() for cell in cells]
        elif any(cells) and (header or len(cells) == len(_COLUMNS)):
            names = header or _COLUMNS
            if len(cells) <= names.index("DEF") or any(cells[len(names) :]):
                yield Problem(line.place, f"it has {len(cells)} cells, not {len(names)}", clean_lemma(cells[0]))
            else:
                row = dict(zip(names, cells, strict=False))
                yield Article(line.place, (row.get("VOCAB", ""),), "|".join(row.get(name, "") for name in _COLUMNS))


def parse(article: Article) -> Iterator[Sense | LeftOut]:
    """The senses of the article's rows."""
    for line in filter(str.strip, article.text.split("\n")):
        cells = [cell.strip() for cell in line.split("|")]
        if len(cells) != len(_COLUMNS):
            raise Unreadable(f"it has {len(cells)} cells, not {len(_COLUMNS)}")
        yield _row(*cells)


def _row(
    headword: str, base: str, _sound: str, _grammar: str, style: str, text: str, opposite: str, examples: str
) -> Sense | LeftOut:
    if not headword:
        raise Unreadable("it has no headword")
    lemma = clean_lemma(headword)
    if not INFINITIVE.search(lemma):
        return LeftOut()
    if re.search("[а-яё]{2}", base, re.IGNORECASE):
        return LeftOut("an idiom")
    labels = [*_LATIN_LABEL.findall(f"{style} {text}"), *labels_in(style), *re.findall(r"\((об? [^()]*)\)", style)]
    # The style column may hold the first words of the definition, which a label never is.
    opening = re.sub(r"\([^()]*\)|\S+\.(?<!-н\.)|[A-Za-z!\d]+", "", style).strip(" ,;")
    text = _LATIN_LABEL.sub("", text).strip(" ,;")
    if not text or text.startswith(("=>", "+")):
        return LeftOut(NO_DEFINITION)
    if len(opening) > 3 and not text.startswith(("==", "<=")):
        text = f"{opening} {text}"
    text = _HOMONYM_ALONE.sub(r"\1\2", text)
    if text.startswith(("==", "<=")) and not redirects_at(text, 0):
        return LeftOut(NO_DEFINITION)
    if not looks_like_verb(lemma, text, "ru"):
        return LeftOut()
    return Sense(
        lemma,
        "",
        text,
        tuple(labels),
        tuple(_EXAMPLE_END.split(examples)),
        base if base.isdigit() else "",
        references=tuple(
            Reference("antonym", word) for word in re.findall("[а-яё-]+", opposite) if INFINITIVE.search(word)
        ),
    )
