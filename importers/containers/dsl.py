"""Lingvo DSL."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from lexgraph.errors import InputError
from lexgraph.model import Problem

from .. import limits
from ..articles import EXAMPLE, Article, Contents, Item
from ..grammar import language_code
from ..headwords import clean_lemma
from ..unpacking import decode, plain_name, read_bytes

_CODE_PAGES = {b"cyrillic": "cp1251", b"latin": "cp1252", b"easterneuropean": "cp1250"}
_CODE_PAGE = re.compile(rb'(?im)^#SOURCE_CODE_PAGE\s+"?(\w+)')
_DIRECTIVE = re.compile(r'#(\w+)\s+"?([^"]*)')
_LANGUAGE = re.compile(r'(?im)^#INDEX_LANGUAGE\s+"?(\w+)')
# An escaped character waits in the private use area until the markup is gone.
_ESCAPE = re.compile(r"\\(.)|(\[)\[(?![a-z/*!']{1,5}[\] ])|(?<![a-z\d*'])(\])\]")
_SHIFT = 0xF0000
_ESCAPED = re.compile("[\U000f0000-\U000f007f]")
_COMMENT = re.compile(r"\{\{(?:[^{}]|\{(?!\{)|\}(?!\}))*+\}\}")
_SUB_CARD = re.compile(r"(?m)^(?:[ \t]|\[[^\[\]\n]*\])*+@(.*)\n?")
_UNWANTED = re.compile(r"\[(s|video|t|url)\][^\[]*\[/\1\]|\[\*\](?:\[\w+\])?\[com\].*")
_EXAMPLE = re.compile(r"\[ex\]((?:[^\[\n]|\[(?!/?ex\])|\n(?![ \t]*\[m))*+)(?:\[/ex\])?")
_AFTER_DEFINITION = re.compile(r"(?<=\[/trn\])[ \t]*\[com\](?!(?:\[\w\])?\()(?:[^\[\n]|\[(?!/?com\]))*+(?:\[/com\])?")
_TAG = re.compile(r"\[/?(?:m\d?|[bicupt*']|trn1?|!trs|ex|com|ref|lang|su[bp]|br|preview)(?: [^\[\]]*)?\]|<<|>>")


def read(path: Path) -> Contents:
    """Open a dictionary with the files that it includes."""
    if plain_name(path).endswith("_abrv.dsl"):
        raise InputError(f"{path} lists a dictionary's abbreviations. Name the file beside it that has no _abrv.")
    text = _text(path)
    declared = _LANGUAGE.search(text, 0, 4096)
    return Contents("dsl", _items(text, (path.resolve(),), set()), language_code(declared[1]) if declared else "")


def _text(path: Path) -> str:
    data = read_bytes(path)
    declared = _CODE_PAGE.search(data, 0, 4096)
    text = decode(data, path, _CODE_PAGES.get(declared[1].lower()) if declared else None, lossy=True)
    text = _ESCAPE.sub(_hidden, text)
    # A comment keeps its line ends, so that places stay right; those lines must not look like headwords.
    return _COMMENT.sub(lambda comment: "\n\t" * comment[0].count("\n"), text)


def _hidden(escape: re.Match[str]) -> str:
    character = escape[1] or escape[2] or escape[3]
    return chr(_SHIFT + ord(character)) if character.isascii() else character


def _shown(text: str) -> str:
    return _ESCAPED.sub(lambda hidden: chr(ord(hidden[0]) - _SHIFT), text)


def _items(text: str, files: tuple[Path, ...], included: set[Path]) -> Iterator[Item]:
    """The cards of the last of ``files``, each of which includes the next."""
    prefix = f"{files[-1].name}, " if len(files) > 1 else ""
    place, headwords, body = "", list[str](), list[str]()
    for number, line in enumerate(text.split("\n"), 1):
        if line[:1] in " \t\u00a0" or not line.strip():
            if line.strip():
                place = place or f"{prefix}line {number}"
                body.append(line.strip())
            continue
        if body:
            yield _card(place, headwords, body)
            place, headwords, body = "", [], []
        if not line.startswith("#"):
            place = place or f"{prefix}line {number}"
            headwords.append(line)
        elif (directive := _DIRECTIVE.match(line)) and directive[1].upper() == "INCLUDE":
            yield from _included(f"{prefix}line {number}", directive[2], files, included)
    if place:
        yield _card(place, headwords, body)


def _included(place: str, name: str, files: tuple[Path, ...], included: set[Path]) -> Iterator[Item]:
    name = _shown(re.sub("[\U000f0000-\U000f007f](?<!\U000f005c)", r"/\g<0>", name)).replace("\\", "/").strip()
    path = (files[-1].parent / name).resolve()
    if not path.is_relative_to(files[0].parent) or re.match("[A-Za-z]:", name):
        yield Problem(place, f"the included file {name} is outside the dictionary's folder; move it there")
    elif not path.is_file():
        yield Problem(place, f"the included file {name} is missing")
    elif path in files or path in included:
        yield Problem(place, f"{name} has been included already")
    elif len(files) >= limits.NESTING:
        yield Problem(place, f"includes nest deeper than the limit of {limits.NESTING}")
    else:
        included.add(path)
        yield from _items(_text(path), (*files, path), included)


def _card(place: str, lines: list[str], body: list[str]) -> Item:
    if not lines:
        return Problem(place, "it is indented, but no headword comes before it")
    if any(len(line) > 2 * limits.HEADWORD_CHARACTERS or line.count("(") > limits.OPTIONAL_PARTS for line in lines):
        return Problem(
            place,
            f"its headword is past the limit of {limits.HEADWORD_CHARACTERS} characters "
            f"or {limits.OPTIONAL_PARTS} optional parts",
        )
    headwords = list(dict.fromkeys(spelling for line in lines for spelling in spellings(line)))
    if not body or not headwords:
        cause = "it has no indented body" if headwords else "it has no headword"
        return Problem(place, cause, clean_lemma(headwords[0]) if headwords else "")
    return Article(place, headwords, "\n".join(body), lambda raw: _plain(raw, headwords[0]))


def spellings(headword: str) -> list[str]:
    """All that a headword line stands for.

    >>> spellings("(от)шлифов{[']}а{[/']}ть {что-л.}")
    ['отшлифовать', 'шлифовать']
    """
    parts = re.split(r"\(([^()]*)\)", _TAG.sub("", re.sub(r"\{[^{}]*\}", "", headword)))
    choices = [(part, "") if index % 2 else (part,) for index, part in enumerate(parts)]
    return [word for chosen in product(*choices) if (word := " ".join(_shown("".join(chosen)).split()))]


def _plain(body: str, headword: str) -> str:
    if "@" in body:
        # Text, then pairs of a sub-card's headword and the text after it. A lone @ goes back to the card.
        first, *rest = _SUB_CARD.split(body)
        body = first + "".join(
            text for name, text in zip(rest[::2], rest[1::2], strict=True) if not _TAG.sub("", name).strip()
        )
    body = _AFTER_DEFINITION.sub("", _UNWANTED.sub("", body))
    body = _EXAMPLE.sub(lambda example: f"\n{EXAMPLE} {' '.join(example[1].split())}\n", body)
    body = _TAG.sub("", body.replace("[br]", "\n"))
    body = body.replace("^~", headword[0].swapcase() + headword[1:]).replace("~", headword)
    return _shown(body)
