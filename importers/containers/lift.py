"""LIFT, the lexicon format of FieldWorks and WeSay."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from lexgraph.model import Problem, Reference, ReferenceKind, Sense

from ..articles import NO_DEFINITION, Contents, Item, LeftOut, marked_up
from ..grammar import LANGUAGES, aspect_in, language_code, names_verb, transitivity_in
from ..safe_xml import Element, children, place_of, read_xml, text_of

# FieldWorks calls a hypernym "Generic", and MDF calls it "Gen".
_LINKS: dict[str, ReferenceKind] = {"hyper": "hypernym", "gen": "hypernym", "syn": "synonym", "ant": "antonym"}

Targets = Mapping[str, tuple[str, str, tuple[str, ...]]]
"""For each id, the lemma, homonym and sense numbers that it stands for."""


def read(path: Path) -> Contents:
    """Open a lexicon."""
    entries = [entry for entry in children(read_xml(path), "entry") if not entry.get("dateDeleted")]
    targets = {}
    for entry in entries:
        lemma, homonym = text_of(entry.find("lexical-unit/form/text")), entry.get("order", "")
        for number, element in [("", entry), *((number, sense) for number, sense, _ in _senses(entry))]:
            for key in filter(None, (element.get("id"), element.get("guid"))):
                targets[key] = (lemma, homonym, (number,) if number else ())
    return Contents("lift", (_item(entry, targets) for entry in entries))


def _senses(element: Element, number: str = "", grammar: str = "") -> Iterator[tuple[str, Element, str]]:
    """All senses, each with its number and the part of speech that it has or inherits."""
    for count, sense in enumerate(children(element, "sense", "subsense"), 1):
        own_number = f"{number}.{count}" if number else str(count)
        own_grammar = next((info.get("value", "") for info in children(sense, "grammatical-info")), grammar)
        yield own_number, sense, own_grammar
        yield from _senses(sense, own_number, own_grammar)


def _in_best_language(forms: list[Element], lang: str) -> str:
    """The text in the headword's language, or else in one that lexgraph knows."""
    codes = [language_code(form.get("lang", "")) for form in forms]
    best = min(codes, key=lambda code: (code != lang, code not in LANGUAGES), default="")
    return "; ".join(text_of(form.find("text")) for form, code in zip(forms, codes, strict=True) if code == best)


def _references(holders: list[Element], targets: Targets) -> Iterator[Reference]:
    for relation in (relation for holder in holders for relation in children(holder, "relation")):
        name, key = relation.get("type", "").lower(), relation.get("ref", "")
        if kind := next((kind for start, kind in _LINKS.items() if name.startswith(start)), None):
            # By custom an id is the lemma, an underscore, and something to make it unique.
            yield Reference(kind, *targets.get(key, (re.sub("_.*", "", key), "", ())))


def _item(entry: Element, targets: Targets) -> Item:
    form = entry.find("lexical-unit/form")
    if form is None or not (lemma := text_of(form.find("text"))):
        return Problem(place_of(entry), "it has no headword (lexical-unit)")
    lang, found = language_code(form.get("lang", "")), list(_senses(entry))
    verbs = [(number, sense, grammar) for number, sense, grammar in found if not grammar or names_verb(grammar)]
    senses = [
        Sense(
            lemma,
            number,
            text,
            tuple(trait.get("value", "") for trait in sense.iterfind("trait[@name='usage-type']")),
            tuple(_in_best_language(children(example, "form"), lang) for example in children(sense, "example")),
            entry.get("order", ""),
            aspect=aspect_in(grammar),
            transitivity=transitivity_in(grammar),
            group="; ".join(
                trait.get("value", "") for trait in children(sense, "trait") if "domain" in trait.get("name", "")
            ),
            references=tuple(_references([sense, entry], targets)),
        )
        for number, sense, grammar in verbs
        if (text := _in_best_language(sense.findall("definition/form") or children(sense, "gloss"), lang))
    ]
    if not senses:
        return (
            LeftOut()
            if any(grammar for *_, grammar in found) and not any(grammar for *_, grammar in verbs)
            else LeftOut(NO_DEFINITION)
        )
    return marked_up(place_of(entry), senses, True if any(grammar for *_, grammar in verbs) else None, lang)
