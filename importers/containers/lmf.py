"""WN-LMF, the Global WordNet Association's XML."""

from collections.abc import Iterator
from pathlib import Path

from lexgraph.model import Problem, ReferenceKind

from ..articles import Contents, Item, LeftOut
from ..grammar import language_code
from ..headwords import clean_lemma
from ..safe_xml import Element, children, local_name, place_of, stream_xml, text_of
from .wordnets import Synset, articles

_LINKS: dict[str, ReferenceKind] = {"hypernym": "hypernym", "antonym": "antonym"}


def read(path: Path) -> Contents:
    """Open a wordnet."""
    return Contents("lmf", _items(path), numbered=True, layout="generic")


def _items(path: Path) -> Iterator[Item]:
    synsets: dict[str, Synset] = {}
    senses: list[tuple[str, str, str]] = []
    sense_synsets: dict[str, str] = {}
    opposites: list[tuple[str, str]] = []
    hyponyms: list[tuple[str, str]] = []
    for element in stream_xml(path, "LexicalEntry", "Synset"):
        if local_name(element) == "Synset":
            if element.get("partOfSpeech", "v") == "v":
                synsets[element.get("id", "")] = _synset(element)
                hyponyms += [(element.get("id", ""), target) for target in _targets(element, "hyponym")]
        elif (lemma := element.find("{*}Lemma")) is None or not lemma.get("writtenForm"):
            yield Problem(place_of(element), "it has no Lemma")
        elif lemma.get("partOfSpeech") != "v":
            yield LeftOut()
        else:
            for sense in children(element, "Sense"):
                key = sense_synsets[sense.get("id", "")] = sense.get("synset", "")
                senses.append((place_of(element), lemma.get("writtenForm", ""), key))
                opposites += [(key, target) for target in _targets(sense, "antonym")]
    for place, written, key in senses:
        if key not in synsets:
            yield Problem(place, f"its synset {key} is not in the file", clean_lemma(written))
    for key, target in opposites:
        if key in synsets and target in sense_synsets:
            synsets[key].links.append(("antonym", sense_synsets[target]))
    for key, target in hyponyms:
        if target in synsets:
            synsets[target].links.append(("hypernym", key))
    yield from articles(synsets, [(written, key) for _, written, key in senses if key in synsets])


def _targets(element: Element, relation: str) -> list[str]:
    links = children(element, "SynsetRelation", "SenseRelation")
    return [link.get("target", "") for link in links if link.get("relType") == relation]


def _synset(element: Element) -> Synset:
    lexicon = element.getparent()
    return Synset(
        place_of(element),
        text_of(element.find("{*}Definition")),
        examples=tuple(map(text_of, children(element, "Example"))),
        group=element.get("lexfile", ""),
        lang="" if lexicon is None else language_code(lexicon.get("language", "")),
        links=[(kind, target) for name, kind in _LINKS.items() for target in _targets(element, name)],
    )
