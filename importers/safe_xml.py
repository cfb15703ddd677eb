"""XML that loads no DTD and no external entity. libxml2 itself bounds nesting (256 levels) and entity growth."""

import html.entities
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

from lxml import etree

from lexgraph.errors import InputError

from .unpacking import chunks, read_bytes

Element = etree._Element

_SAFE: dict[str, Any] = {
    "resolve_entities": False,
    "load_dtd": False,
    "no_network": True,
    "remove_comments": True,
    "remove_pis": True,
    "collect_ids": False,
}


class _NothingOutside(etree.Resolver):
    """Without the table of ids, which lets a file repeat one, libxml2 asks for the DTD even when told not to."""

    def resolve(self, url: str, public_id: str, context: Any) -> Any:  # type: ignore[override]
        return self.resolve_string("", context, base_url=None)


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except etree.XMLSyntaxError as error:
        cause = " ".join(error.msg.split())
        raise InputError(f"{path} cannot be read as XML: {cause}. Mend it there, or export it again.") from error


def read_xml(path: Path) -> Element:
    """The root of a whole file."""
    parser = etree.XMLParser(**_SAFE)
    parser.resolvers.add(_NothingOutside())
    with _reporting(path):
        return etree.fromstring(read_bytes(path).lstrip(b" \t\r\n"), parser)


def stream_xml(path: Path, *names: str) -> Iterator[Element]:
    """The outermost elements with these local names, in any namespace. Each is emptied once it has been used."""
    tags = [f"{{*}}{name}" for name in names]
    parser = etree.XMLPullParser(["end"], tag=tags, **_SAFE)
    parser.resolvers.add(_NothingOutside())
    with _reporting(path):
        for index, chunk in enumerate(chunks(path)):
            parser.feed(chunk if index else chunk.lstrip(b" \t\r\n"))
            for _, found in parser.read_events():
                element = cast(Element, found)
                if next(element.iterancestors(*tags), None) is None:
                    yield element
                    element.clear()
        parser.close()


def local_name(element: Element) -> str:
    """The tag without its namespace; empty for an entity that was left unexpanded."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def children(element: Element, *names: str) -> list[Element]:
    """The children with these local names."""
    return [child for child in element if local_name(child) in names]


def text_of(element: Element | None, without: tuple[str, ...] = ()) -> str:
    """An element's text on one line, leaving out the descendants with the given local names."""
    return "" if element is None else " ".join(lines_of(element, without).split())


def lines_of(element: Element, without: tuple[str, ...] = ()) -> str:
    """An element's text with its line ends."""
    return "".join(_pieces(element, without))


def _pieces(element: Element, without: tuple[str, ...]) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if (name := local_name(child)) and name not in without:
            yield from _pieces(child, without)
        elif not name:
            yield entity_text(child)
        yield child.tail or ""


def entity_text(entity: Element) -> str:
    """What an entity stands for, if the file itself or HTML declares it. One from outside stands for nothing."""
    declarations: Any = entity.getroottree().docinfo.internalDTD
    for declared in declarations.iterentities() if declarations else ():
        if f"&{declared.name};" == entity.text:
            return html.unescape(declared.content or "")
    return html.entities.html5.get((entity.text or "")[1:], "")


def place_of(element: Element) -> str:
    """Where an element is, for a message."""
    return f"line {element.sourceline}"


def language_of(element: Element) -> str:
    """The ``xml:lang`` that an element has or inherits."""
    stated = (
        holder.get("{http://www.w3.org/XML/1998/namespace}lang") for holder in (element, *element.iterancestors())
    )
    return next(filter(None, stated), "")
