"""XDXF, in its old visual form and in the logical revisions 33 and 34."""

from collections.abc import Iterator
from pathlib import Path

from lexgraph.model import Problem, Reference, ReferenceKind, Sense

from ..articles import EXAMPLE, NO_DEFINITION, Article, Contents, Item, LeftOut, marked_up
from ..grammar import aspect_in, language_code, names_verb, transitivity_in
from ..redirects import split_redirect
from ..safe_xml import Element, children, entity_text, language_of, local_name, place_of, stream_xml, text_of

_LINKS: dict[str, ReferenceKind] = {"hpr": "hypernym", "syn": "synonym", "ant": "antonym"}
_NOT_DEFINITION = ("ex", "co", "tr", "etm", "abbr", "abr", "gr", "pos", "sr", "def", "categ", "rref", "k")


def read(path: Path) -> Contents:
    """Open a dictionary."""
    return Contents("xdxf", map(_item, stream_xml(path, "ar")))


def _item(article: Element) -> Item:
    headwords = [word for key in children(article, "k") if (word := text_of(key, ("opt",)))]
    if not headwords:
        return Problem(place_of(article), "it has no headword (k)")
    root = article.getroottree().getroot()
    declared = root.get("lang_from") or language_of(children(article, "k")[0])
    lang = language_code(declared)
    if not children(article, "def"):
        return Article(place_of(article), headwords, "".join(_loose_text(article)), lang=lang)
    found = list(_senses(article, "", ()))
    verbs = [sense for sense in found if not sense[0] or names_verb(sense[0])]
    senses = [_sense(headword, *verb) for headword in headwords for verb in verbs]
    if not senses:
        return LeftOut() if found else LeftOut(NO_DEFINITION)
    return marked_up(place_of(article), senses, True if verbs[0][0] else None, lang)


def _loose_text(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        name = local_name(child)
        if name == "ex":
            yield f"\n{EXAMPLE} {text_of(child)}\n"
        elif name and name not in ("k", "tr", "etm", "rref", "co"):
            edge = "\n" if name in ("br", "blockquote") else ""
            yield from (edge, *_loose_text(child), edge)
        elif not name:
            yield entity_text(child)
        yield child.tail or ""


def _senses(element: Element, grammar: str, labels: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...], Element]]:
    """Each ``def`` that has text of its own, with the grammar and labels that it inherits."""
    own = " ".join(text_of(note) for note in children(element, "gr", "pos"))
    # An inner note such as "tr." or "pl." adds to the part of speech; it does not replace it.
    grammar = f"{grammar} {own}".strip()
    parts = [element, *children(element, "deftext", "co")]
    labels += tuple(text_of(label) for part in parts for label in children(part, "abbr", "abr", "categ"))
    if local_name(element) == "def" and _definition(element):
        yield grammar, labels, element
    for inner in children(element, "def"):
        yield from _senses(inner, grammar, labels)


def _definition(element: Element) -> str:
    """The text, without a link that only states a relation, and with an abbreviation that opens a redirect."""
    parts = children(element, "deftext") or [element]
    if any(link.get("type") in _LINKS for link in children(element, "kref")):
        return "; ".join(text_of(part, (*_NOT_DEFINITION, *(["kref"] if part is element else []))) for part in parts)
    whole = "; ".join(
        text_of(part, tuple(name for name in _NOT_DEFINITION if name not in ("abbr", "abr"))) for part in parts
    )
    return whole if split_redirect(whole)[0] else "; ".join(text_of(part, _NOT_DEFINITION) for part in parts)


def _sense(headword: str, grammar: str, labels: tuple[str, ...], element: Element) -> Sense:
    parts = [element, *children(element, "sr", "deftext")]
    links = [link for part in parts for link in children(part, "kref") if link.get("type") in _LINKS]
    return Sense(
        headword,
        "",
        _definition(element),
        labels,
        tuple(text_of(example, ("ex_tran",)) for part in parts for example in children(part, "ex")),
        aspect=aspect_in(grammar),
        transitivity=transitivity_in(grammar),
        references=tuple(Reference(_LINKS[link.get("type", "")], text_of(link)) for link in links),
    )
