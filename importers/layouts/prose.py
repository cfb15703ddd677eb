"""Tools for the running prose of an article: brackets, sense numbers and a repeated headword."""

import re
from collections.abc import Sequence

from lexgraph.words import fold

from ..articles import EXAMPLE, Article
from ..headwords import clean_text, split_homonym

_INNERMOST = re.compile(r"\([^()\[\]\n]*\)|\[[^()\[\]\n]*\]")
_NUMBER = re.compile(r"(?:^|(?<=[.;:,!?)\]»…\"]) +)(\d{1,2})([.)])(?: +|$|(?=[^\W\d]))(?!знач|зн\.|л\.)", re.MULTILINE)
_REPEATED = re.compile(r"[^\W\d_](?:[^\W\d_]|[-'’ ])*?[\d¹²³⁴]?(?=,|\n|$| [-–—(\[/\d]| \w+\.| [IV]+\b)")


def masked(text: str) -> str:
    """The text with the inside of brackets blanked, so that a search sees only the top level at the same offsets.

    >>> masked("go (on. foot) [a (b)]")
    'go (________) [_____]'
    """
    edges = {}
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
        above = lines[-1][-1] if lines else ""
        goes_on = (
            line[0].islower() or line[0] in "(-" or not (above[-1:] in ".;!?:" or re.match(r"[\dIV]+[.) ]|\W", line))
        )
        if len(above) > 45 and goes_on and not lines[-1][0].startswith(EXAMPLE) and not re.match(r"\w\) ", line):
            lines[-1].append(line)
        else:
            lines.append([line])
    return "\n".join(" ".join(parts) for parts in lines)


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
        if (not marks or mark[2] == marks[0][2]) and (opens_line or 0 < int(mark[1]) - last <= (2 if marks else 1)):
            marks.append(mark)
    ends = [*(mark.start() for mark in marks), len(text)]
    return text[: ends[0]].strip(), [
        (mark[1], text[mark.end() : end].strip()) for mark, end in zip(marks, ends[1:], strict=True)
    ]
