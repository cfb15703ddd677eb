"""TEI dictionaries: P5, Lex-0, and the TEI-like copy of MAS."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from lexgraph.model import Problem, Reference, ReferenceKind, Sense

from ..articles import NO_DEFINITION, Article, Contents, Item, LeftOut, marked_up
from ..grammar import aspect_in, language_code, names_verb, transitivity_in
from ..safe_xml import Element, children, language_of, lines_of, local_name, place_of, stream_xml, text_of

_NOT_DEFINITION = ("cit", "usg", "num", "pc", "metamark", "note", "eg", "gramGrp", "bibl")
_GRAMMAR = ("gram", "pos", "subc", "iType", "asp", "transit")
_LINKS: dict[str, ReferenceKind] = {"hyper": "hypernym", "syn": "synonym", "ant": "antonym"}


@dataclass(frozen=True)
class _Inherited:
    """What an entry or sense passes on to those inside it."""

    lemmas: tuple[str, ...] = ()
    homonym: str = ""
    part_of_speech: str = ""
    grammar: str = ""
    labels: tuple[str, ...] = ()
    number: str = ""


def read(path: Path) -> Contents:
    """Open a dictionary."""
    return Contents("tei", map(_item, stream_xml(path, "entry", "entryFree")))


def _item(entry: Element) -> Item:
    outer = _Inherited(_shared_lemmas(entry))
    place, lang = place_of(entry), language_code(language_of(entry))
    is_mas = local_name(entry.getroottree().getroot()) == "xml"
    if is_mas or (local_name(entry) == "entryFree" and entry.find(".//{*}def") is None):
        if not (lemmas := _lemmas(entry) or outer.lemmas):
            return Problem(place, "it has no headword (form/orth)")
        return Article(place, lemmas, _mas_text(entry) if is_mas else lines_of(entry, ("orth",)), lang=lang)
    found = list(_senses(entry, outer))
    if found and not any(inherited.lemmas for inherited, _ in found):
        return Problem(place, "it has no headword (form/orth)")
    verbs = [pair for pair in found if not pair[0].part_of_speech or names_verb(pair[0].part_of_speech)]
    senses = [_sense(lemma, inherited, element) for inherited, element in verbs for lemma in inherited.lemmas]
    if not senses:
        stated = _inherit(entry, outer).part_of_speech
        return LeftOut() if found or (stated and not names_verb(stated)) else LeftOut(NO_DEFINITION)
    return marked_up(place, senses, True if verbs[0][0].part_of_speech else None, lang)


def _shared_lemmas(entry: Element) -> tuple[str, ...]:
    """The headwords that open the ``superEntry`` around an entry, which may hold a whole dictionary."""
    parent = entry.getparent()
    first = None if parent is None or local_name(parent) != "superEntry" else next(iter(parent))
    return _lemmas(first) if first is not None and local_name(first) == "form" else ()


def _mas_text(entry: Element) -> str:
    """The printed article again, since this copy does not part definitions from examples."""
    head = [
        text_of(part)
        for form in children(entry, "form")
        for part in form.iterfind(".//*")
        if not len(part) and local_name(part) != "orth"
    ]
    loose = [text.strip() for group in entry.iterfind("form/gramGrp") for part in group if (text := part.tail)]
    lines = ["; ".join(head), *loose]
    for index, sense in enumerate(children(entry, "sense")):
        text, number = text_of(sense, ("gramGrp", "re")), sense.get("n", "")
        if index and not number:  # An idiom.
            continue
        grammar = " ".join(text_of(group) for group in children(sense, "gramGrp"))
        lines.append(f"{number}. {grammar} {text.removeprefix(f'{number}.')}" if number else f"{grammar} {text}")
    return "\n".join(filter(None, lines))


def _lemmas(element: Element) -> tuple[str, ...]:
    forms = [form for form in children(element, "form") if form.get("type", "lemma") in ("lemma", "headword", "simple")]
    spellings = [orth for form in (element, *forms) for orth in children(form, "orth")]
    spellings = spellings or [orth for form in forms for orth in form.iterfind(".//{*}orth")][:1]
    return tuple(filter(None, (text_of(orth, ("lbl", "pc", "note")) for orth in spellings)))


def _inherit(element: Element, outer: _Inherited) -> _Inherited:
    holders = [element, *(form for form in children(element, "form") if form.get("type") != "inflected")]
    holders += [group for holder in holders for group in children(holder, "gramGrp")]
    notes = [note for holder in holders for note in children(holder, *_GRAMMAR)]
    values = [" ".join(filter(None, (note.get("norm"), note.get("value"), text_of(note)))) for note in notes]
    parts = [value for note, value in zip(notes, values, strict=True) if "pos" in (local_name(note), note.get("type"))]
    labels = [label for holder in (element, *children(element, "def")) for label in children(holder, "usg")]
    number, is_sense = element.get("n", "").strip(".) "), local_name(element) == "sense"
    return replace(
        outer,
        lemmas=_lemmas(element) or outer.lemmas,
        homonym=number if not is_sense and re.fullmatch(r"\d|[IV]+", number) else outer.homonym,
        part_of_speech=" ".join(parts) or outer.part_of_speech,
        grammar=" ".join([outer.grammar, *values]),
        labels=(*outer.labels, *filter(None, map(text_of, labels))),
        number=outer.number if not is_sense else f"{outer.number}.1" if outer.number else number,
    )


def _senses(element: Element, outer: _Inherited) -> Iterator[tuple[_Inherited, Element]]:
    """Each element that defines or redirects, with all that it inherits."""
    inherited = _inherit(element, outer)
    inner = [
        part for part in children(element, "sense", "hom", "entry", "dictScrap") if part.get("type") != "relatedEntry"
    ]
    if _definition(element) or (not inner and _redirect(element)):
        yield inherited, element
        inherited = replace(inherited, number=inherited.number or ("1" if local_name(element) == "sense" else ""))
    else:
        inherited = replace(inherited, number=outer.number)
    for part in inner:
        yield from _senses(part, inherited)


def _definition(element: Element) -> str:
    return "; ".join(filter(None, (text_of(part, _NOT_DEFINITION).strip(" ;") for part in children(element, "def"))))


def _links(element: Element) -> Iterator[tuple[ReferenceKind | None, str]]:
    for link in children(element, "xr"):
        kind = next((kind for start, kind in _LINKS.items() if link.get("type", "").lower().startswith(start)), None)
        if kind or link.get("type", "see") in ("see", "related", "cf"):
            for target in children(link, "ref") or [link]:
                yield kind, text_of(target, ("lbl", "pc"))


def _redirect(element: Element) -> Reference | None:
    """A cross-reference that stands in place of a definition."""
    links = (
        Reference("same_as" if kind else "see", word)
        for kind, word in _links(element)
        if word and kind in (None, "synonym")
    )
    return next(links, None)


def _sense(lemma: str, inherited: _Inherited, element: Element) -> Sense:
    text = _definition(element)
    citations = [cit for cit in children(element, "cit", "eg") if not cit.get("type", "").startswith("trans")]
    return Sense(
        lemma,
        inherited.number,
        text,
        inherited.labels,
        tuple(text_of(quote) for citation in citations for quote in children(citation, "quote", "q")),
        inherited.homonym,
        aspect=aspect_in(inherited.grammar),
        transitivity=transitivity_in(inherited.grammar),
        redirect=None if text else _redirect(element),
        references=tuple(Reference(kind, word) for kind, word in _links(element) if kind),
    )
