"""Tools for the running prose of an article: brackets, sense numbers and a repeated headword."""

import re
from collections.abc import Sequence

from lexgraph.words import fold

from ..articles import EXAMPLE, Article
from ..headwords import clean_text, split_homonym

_INNERMOST = re.compile(r"\([^()\[\]\n]*\)|\[[^()\[\]\n]*\]")
_NUMBER = re.compile(r"(?:^|(?<=[.;:,!?)\]»…\"]) +)(\d{1,2})([.)])(?: +|$|(?=[^\W\d]))(?!знач|зн\.|л\.)", re.MULTILINE)
_OPENS_A_PART = re.compile(rf"\d{{1,2}}[.)](?!\S)|[IV]+\b|\w\) |{EXAMPLE}|\[[^\[\]]*\]$")
_BEFORE_A_FIGURE = re.compile(r"(?<![\w-])(?:гл|т|ч|стр|кн|явл|ст|p|ch|vol)\. ?$")
_REPEATED = re.compile(r"[^\W\d_](?:[^\W\d_]|[-'’ ])*?[\d¹²³⁴]?(?=,|\n|$| [-–—(\[/\d]| \w+\.| [IV]+\b)")


def masked(text: str) -> str:
    """The text with the inside of brackets blanked, so that a search sees only the top level at the same offsets.

    >>> masked("go (on. foot) [a (b)]")
    'go (________) [_____]'
    """
    edges: dict[int, re.Match[str]] = {}
    for _ in range(4):
        if not (found := list(_INNERMOST.finditer(text))):
            break
        edges |= {match.start(): match for match in found}
        text = _INNERMOST.sub(lambda match: "_" * len(match[0]), text)
    if not edges:
        return text
    pieces, done = [], 0
    for start, match in sorted(edges.items()):
        if start >= done:
            pieces += [text[done:start], match[0][0], "_" * (len(match[0]) - 2), match[0][-1]]
            done = match.end()
    return "".join(pieces) + text[done:]


def clean_lines(text: str) -> str:
    """An article without stress marks and empty lines, with its hard-wrapped lines joined."""
    lines: list[list[str]] = []
    for line in filter(None, map(clean_text, text.split("\n"))):
        if lines and not lines[-1][0].startswith(EXAMPLE) and _is_wrapped(lines[-1][-1], line):
            lines[-1].append(line)
        else:
            lines.append([line])
    return "\n".join(" ".join(parts) for parts in lines)


def _is_wrapped(above: str, line: str) -> bool:
    """Whether a line only goes on with the one above, which was full."""
    if _OPENS_A_PART.match(line):
        return bool(_BEFORE_A_FIGURE.search(above[-8:]))
    if above[-1] in ".;!?:":
        return len(above) > 45 and (line[0].islower() or not line[0].isalpha())
    return len(above) > 25


def headwords_and_body(article: Article) -> tuple[Sequence[str], str]:
    """The article's text without the headword that may open it. That one is then the only headword."""
    text = clean_lines(article.text)
    if found := _REPEATED.match(text[:120]):
        lemma, homonym = split_homonym(found[0])
        for headword in article.headwords:
            if fold(lemma) == fold(split_homonym(headword)[0]) and text[found.end() :].strip():
                return [found[0] if homonym else headword], text[found.end() :].lstrip(" ,–—\n")
    return article.headwords, text


def numbered_parts(text: str) -> tuple[str, list[tuple[str, str]]]:
    """What stands before the first sense, and each sense with its printed number.

    >>> numbered_parts("v. 1) go (see 2) far; 2) run")
    ('v.', [('1', 'go (see 2) far;'), ('2', 'run')])
    """
    marks: list[re.Match[str]] = []
    for mark in _NUMBER.finditer(masked(text)):
        last = int(marks[-1][1]) if marks else 0
        opens_line = not mark.start() or text[mark.start() - 1] == "\n"
        is_next = int(mark[1]) == last + 1 and not _BEFORE_A_FIGURE.search(
            text[max(0, mark.start() - 8) : mark.start()]
        )
        if (not marks or mark[2] == marks[0][2]) and (opens_line or is_next):
            marks.append(mark)
    ends = [*(mark.start() for mark in marks), len(text)]
    return text[: ends[0]].strip(), [
        (mark[1], text[mark.end() : end].strip()) for mark, end in zip(marks, ends[1:], strict=True)
    ]
