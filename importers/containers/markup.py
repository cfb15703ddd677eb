"""The light markup of StarDict articles (HTML, Pango, XDXF, wiki) as plain lines."""

import html
import re

from ..articles import EXAMPLE

_HIDDEN = re.compile(r"<(script|style|k|tr|rref|etm)\b[^<>]*>[^<]*(?:<(?!/?\1\b)[^<]*)*+</\1>", re.IGNORECASE)
_EXAMPLE = re.compile(
    r"""<(ex|(?:span|div|i|p)(?=[^<>]*class=["']?(?:ex|example)\b))\b[^<>]*>((?:[^<]|<(?!/?\1\b))*+)</\1>""",
    re.IGNORECASE,
)
_BREAK = re.compile(r"<(?:br|hr|/?(?:p|div|li|dd|dt|def|[ou]l|h\d|blockquote))\b[^<>]*>", re.IGNORECASE)
_LIST_TAG = re.compile(r"<(/?ol|li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<(?:/?[a-zA-Z]|!--)[^<>]*+>")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")
# Pango has no tag for a quotation: dictionaries give it a colour and a line of its own.
_COLOURED_LINE = re.compile(r"\n<span [^<>]*>(?=[^<]*</span>, <span)")


def _untagged(markup: str) -> str:
    return html.unescape(_TAG.sub("", markup))


def from_pango(markup: str) -> str:
    """Pango text as plain lines."""
    return _untagged(_COLOURED_LINE.sub(f"\n{EXAMPLE} ", markup))


def from_xdxf(markup: str) -> str:
    """Markup in which line ends count, as plain lines."""
    markup = _EXAMPLE.sub(lambda found: f"\n{EXAMPLE} {' '.join(found[2].split())}\n", _HIDDEN.sub("", markup))
    return _untagged(_BREAK.sub("\n", markup))


def from_html(markup: str) -> str:
    """HTML as plain lines, with the numbers that a browser would give a list.

    >>> from_html("<ol><li>to go</li><li>to <b>run</b></li></ol>").split()
    ['1.', 'to', 'go', '2.', 'to', 'run']
    """
    counts: list[int] = []

    def numbered(tag: re.Match[str]) -> str:
        if tag[1].lower() == "ol":
            counts.append(0)
        elif tag[1].lower() == "/ol":
            del counts[-1:]
        elif len(counts) == 1:
            counts[0] += 1
            return f"\n{counts[0]}. "
        return "\n"

    return from_xdxf(_LIST_TAG.sub(numbered, markup))


def from_wiki(markup: str) -> str:
    """Wiki text as plain lines."""
    markup = _WIKI_LINK.sub(r"\1", re.sub(r"''+|\{\{[^{}]*\}\}", "", markup))
    markup = re.sub(r"(?m)^#[:*]+", EXAMPLE, markup)
    return from_html("<ol>" + re.sub(r"(?m)^#", "<li>", markup))
