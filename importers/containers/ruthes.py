"""RuThes-lite: ``concepts.xml``, ``text_entry.xml``, ``synonyms.xml`` and ``relations.xml`` in one folder."""

from collections.abc import Iterator
from pathlib import Path

from lexgraph.errors import InputError

from ..articles import Contents, Item, LeftOut
from ..headwords import is_infinitive
from ..safe_xml import Element, place_of, stream_xml, text_of
from ..unpacking import sibling
from .wordnets import Synset, articles

_VERBAL = ("V", "VG", "VGprep")


def read(path: Path) -> Contents:
    """Open the thesaurus by any of its files."""
    return Contents("ruthes", _items(path), "ru", numbered=True, layout="ruthes")


def _elements(path: Path, file_name: str, tag: str) -> Iterator[Element]:
    if not (file := sibling(path, file_name)):
        raise InputError(f"{path} is part of RuThes, and needs {file_name} in the same folder. Put it there.")
    return stream_xml(file, tag)


def _field(element: Element, name: str) -> str:
    return text_of(element.find(name)) or element.get(name, "")


def _items(path: Path) -> Iterator[Item]:
    concepts = {
        concept.get("id", ""): Synset(
            f"concepts.xml, {place_of(concept)}", _field(concept, "gloss"), group=_field(concept, "domain")
        )
        for concept in _elements(path, "concepts.xml", "concept")
    }
    verbs = {}
    for entry in _elements(path, "text_entry.xml", "entry"):
        name, kind = _field(entry, "name") or _field(entry, "lemma"), _field(entry, "synt_type")
        if kind in _VERBAL or (not kind and is_infinitive(name.lower().partition(" ")[0])):
            verbs[entry.get("id")] = name
        else:
            yield LeftOut()
    for link in _elements(path, "synonyms.xml", "entry_rel"):
        if (concept := concepts.get(link.get("concept_id", ""))) and link.get("entry_id") in verbs:
            concept.lemmas.append(verbs[link.get("entry_id")])
    for relation in _elements(path, "relations.xml", "rel"):
        # "A ВЫШЕ B" is read from A's article: B is what stands above.
        name, lower, upper = (relation.get(key, "") for key in ("name", "from", "to"))
        if name == "НИЖЕ":
            lower, upper = upper, lower
        if name in ("ВЫШЕ", "НИЖЕ") and lower in concepts:
            concepts[lower].links.append(("hypernym", upper))
    yield from articles(concepts)
