"""FictionBook: a book's paragraphs as running text."""

from collections.abc import Iterator
from pathlib import Path

from ..articles import Article, Contents
from ..safe_xml import Element, children, entity_text, local_name, read_xml

_BLOCKS = ("p", "v", "subtitle", "title", "section", "td", "text-author", "empty-line")


def read(path: Path) -> Contents:
    """Open a book. Its later bodies that have a name hold footnotes."""
    bodies = [body for index, body in enumerate(children(read_xml(path), "body")) if not (index and body.get("name"))]
    lines = (line for body in bodies for line in "".join(_pieces(body)).split("\n") if line.strip())
    paragraphs = (Article(f"paragraph {number}", (), " ".join(line.split())) for number, line in enumerate(lines, 1))
    return Contents("fb2", paragraphs, running=True)


def _pieces(element: Element) -> Iterator[str]:
    """The text with a line end around each block. Real books nest paragraphs, and leave text between them."""
    yield (element.text or "").replace("\n", " ")
    for child in element:
        name = local_name(child)
        if name and child.get("type") != "note":
            edge = "\n" if name in _BLOCKS else ""
            yield from (edge, *_pieces(child), edge)
        elif not name:
            yield entity_text(child)
        yield (child.tail or "").replace("\n", " ")
