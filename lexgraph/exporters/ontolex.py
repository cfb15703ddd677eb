"""OntoLex-Lemon in Turtle, with the Global WordNet Association's vocabulary."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from .wordnet import Member, Synset, Text, Word, Wordnet

PREFIXES = {
    "dc": "http://purl.org/dc/terms/",
    "lime": "http://www.w3.org/ns/lemon/lime#",
    "ontolex": "http://www.w3.org/ns/lemon/ontolex#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "schema": "http://schema.org/",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "synsem": "http://www.w3.org/ns/lemon/synsem#",
    "vartrans": "http://www.w3.org/ns/lemon/vartrans#",
    "wn": "https://globalwordnet.github.io/schemas/wn#",
}

# A JSON string is also a Turtle string.
_quote = json.JSONEncoder(ensure_ascii=False).encode


def write_ontolex(wordnets: Sequence[Wordnet], path: Path) -> None:
    """Write one ``lime:Lexicon`` for each language. Names are under the lexicon's URL, or else ``urn:lexgraph:``."""
    url = wordnets[0].lexicon.url.partition("#")[0]
    prefixes = {"": f"{url}#" if url else "urn:lexgraph:"} | PREFIXES
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"@prefix {prefix}: <{address}> .\n" for prefix, address in prefixes.items())
        for wordnet in wordnets:
            file.write(_subject(wordnet.lexicon.id, _lexicon(wordnet)))
            for word in wordnet.words:
                file.write(_subject(word.id, _entry(word, wordnet)))
                for number, sense in enumerate(word.senses, 1):
                    file.write(_subject(sense.id, _sense(sense, number, wordnet.lang)))
                    for name, detail, target in sense.links:
                        file.write(_relation(sense.id, name, target.id, _literals({"dc:type": detail})))
            for synset in wordnet.synsets:
                file.write(_subject(synset.id, _concept(synset, wordnet)))
                file.writelines(_taxonomy(synset))
            for frame, frame_id in wordnet.frames.items():
                file.write(_subject(frame_id, ["a synsem:SyntacticFrame", f"rdfs:label {_quote(frame)}"]))


def _subject(name: str, facts: Iterable[str]) -> str:
    return f"\n:{name} " + " ;\n  ".join(facts) + " .\n"


def _relation(source: str, name: str, target: str, more: Iterable[str]) -> str:
    facts = [f"vartrans:source :{source}", f"vartrans:category wn:{name}", f"vartrans:target :{target}", *more]
    return f"[] {' ; '.join(facts)} .\n"


def _literals(values: dict[str, str]) -> list[str]:
    return [f"{predicate} {_quote(value)}" for predicate, value in values.items() if value]


def _text(text: Text, lang: str) -> str:
    return f"[ rdf:value {_quote(text.text)}@{lang} ; dc:source {_quote(text.source)} ]"


def _lexicon(wordnet: Wordnet) -> Iterator[str]:
    about = wordnet.lexicon
    yield "a lime:Lexicon, ontolex:ConceptSet"
    yield from _literals(
        {
            "rdfs:label": about.name,
            "dc:language": wordnet.lang,
            "lime:language": wordnet.lang,
            "owl:versionInfo": about.version,
            "dc:rights": about.license,
            "schema:email": about.email,
            "schema:url": about.url,
            "schema:citation": about.citation,
        }
    )
    yield from (f"dc:source {_quote(source)}" for source in wordnet.sources)
    yield from (f"lime:entry :{word.id}" for word in wordnet.words)


def _entry(word: Word, wordnet: Wordnet) -> Iterator[str]:
    yield "a ontolex:LexicalEntry"
    yield f"ontolex:canonicalForm [ ontolex:writtenRep {_quote(word.lemma)}@{wordnet.lang} ]"
    yield "wn:partOfSpeech wn:verb"
    yield from (f"ontolex:sense :{sense.id}" for sense in word.senses)
    yield from (f"synsem:synBehavior :{wordnet.frames[frame]}" for frame in word.frames)


def _sense(sense: Member, number: int, lang: str) -> Iterator[str]:
    yield "a ontolex:LexicalSense"
    yield f"ontolex:reference :{sense.synset.id}"
    yield f"wn:n {number}"
    yield from (f"dc:source {_quote(source)}" for source in sense.sources)
    yield from (f"wn:note {_quote(label)}" for label in sense.labels)
    yield from (f"wn:example {_text(example, lang)}" for example in sense.examples)


def _concept(synset: Synset, wordnet: Wordnet) -> Iterator[str]:
    yield "a ontolex:LexicalConcept"
    yield "wn:partOfSpeech wn:verb"
    yield f"skos:inScheme :{wordnet.lexicon.id}"
    if synset.placeholder:
        yield 'wn:status "placeholder"'
    # The specification's text asks for the first property, and its vocabulary for the second.
    for gloss in synset.glosses:
        yield f"skos:definition {_quote(gloss.text)}@{wordnet.lang}"
        yield f"wn:definition {_text(gloss, wordnet.lang)}"


def _taxonomy(synset: Synset) -> Iterator[str]:
    for name, links in (("hypernym", synset.hypernyms), ("hyponym", synset.hyponyms)):
        for link in links:
            facts = _literals({"dc:source": link.source, "wn:status": "reviewed" if link.reviewed else ""})
            if link.confidence is not None:
                facts.append(f"wn:confidenceScore {link.confidence:.4f}")
            yield _relation(synset.id, name, link.target.id, facts)
