"""The guide, style and favourites for Neo4j Browser, made from the queries of ``cypher/``."""

import json
import re
import shutil
import zipfile
from collections.abc import Callable, Mapping
from html import escape
from pathlib import Path

from ...files import replacing
from ...graph import queries
from ...graph.queries import Query

GUIDE = "lexgraph.html"
STYLE = "lexgraph.grass"
FAVOURITES = "lexgraph-queries.zip"

# The guide opens with these, from the plainest. Any other query follows by its name.
_FIRST = [
    *("hyponyms", "paths_to_top", "co_hyponyms", "common_hypernym", "link_evidence"),
    *("largest_trees", "weakest_links", "disagreements", "cycles"),
    *("verb_classes", "stable_classes"),
]


def literal(value: object) -> str:
    r"""A value as Cypher. In text, ``&`` and ``#`` are escaped too, since Browser cuts a query in a URL at them.

    >>> print(literal('s\'en "aller" & co'), literal(5))
    "s'en \"aller\" \u0026 co" 5
    """
    return json.dumps(value, ensure_ascii=False).replace("&", "\\u0026").replace("#", "\\u0023")


def runnable(query: Query, values: Mapping[str, object]) -> str:
    """The query without its comments, and with ``values``, or else its examples, in place of its parameters."""
    return _fill(_body(query), query.examples | dict(values), lambda _, value: literal(value))


def guide(values: Mapping[str, object]) -> str:
    """The guide's HTML: an introduction, then a page for each query."""
    introduction = (queries.folder() / "browser" / "introduction.html").read_text(encoding="utf-8")
    pages = "".join(_page(query, query.examples | dict(values)) for query in _in_order())
    return f'<article class="guide"><carousel>\n{_slide(introduction)}{pages}</carousel></article>\n'


def write_pages(folder: Path, values: Mapping[str, object] | None = None) -> None:
    """Write the guide and the style."""
    with replacing(folder / STYLE) as scratch:
        shutil.copyfile(queries.folder() / "browser" / STYLE, scratch)
    with replacing(folder / GUIDE) as scratch:
        scratch.write_text(guide(values or {}), encoding="utf-8", newline="\n")


def write_favourites(folder: Path, values: Mapping[str, object]) -> None:
    """Write the queries as an archive that Browser imports. It names each favourite after its first comment."""
    with replacing(folder / FAVOURITES) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        for query in _in_order():
            text = f"// {_question(query)[0]}\n{runnable(query, values)}\n"
            archive.writestr(zipfile.ZipInfo(f"lexgraph/{query.name}.cypher"), text)


def _in_order() -> list[Query]:
    places = {name: place for place, name in enumerate(_FIRST)}
    return sorted(queries.named_queries(), key=lambda query: places.get(query.name, len(places)))


def _question(query: Query) -> list[str]:
    """The first sentence of a query's comment, and the rest."""
    return [*re.split(r"(?<=[?.]) ", query.about, maxsplit=1), ""][:2]


def _body(query: Query) -> str:
    return "\n".join(line for line in query.text.splitlines() if not line.lstrip().startswith("//"))


def _fill(text: str, values: Mapping[str, object], show: Callable[[str, object], str]) -> str:
    return re.sub(r"\$(\w+)", lambda found: show(found[1], values[found[1]]) if found[1] in values else found[0], text)


def _page(query: Query, values: Mapping[str, object]) -> str:
    def typed(value: object) -> str:
        return _html(literal(value)[1:-1] if isinstance(value, str) else literal(value))

    def slot(name: str, value: object) -> str:
        # Browser copies what is typed into a field to the spans that have its key.
        span = f'<span value-key="{query.name}.{name}">{typed(value)}</span>'
        return f"&quot;{span}&quot;" if isinstance(value, str) else span

    question, answer = map(_html, _question(query))
    fields = "".join(
        f'  <p><label>{name}:&ensp;<input value-for="{query.name}.{name}" value="{typed(values[name])}"></label></p>\n'
        for name in query.examples
    )
    code = _fill(_html(_body(query)), values, slot)
    box = f'<pre class="code runnable" style="max-height: 24em; overflow: auto">{code}</pre>'
    return _slide(f"  <h3>{question}</h3>\n  <p>{answer}</p>\n{fields}  {box}\n")


def _slide(content: str) -> str:
    return f'<slide><div style="padding: 0 18px">\n{content}</div></slide>\n'


def _html(text: str) -> str:
    # Browser removes whatever looks like an event handler, such as " one = 1", even from text.
    return escape(text).replace("=", "&#61;")
