"""WN-LMF 1.4, the Global WordNet Association's XML.

The lines are formatted directly: the layout is fixed, and building elements would take most of an export's time.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from pathlib import Path

from .wordnet import Link, Synset, Word, Wordnet

HEAD = """\
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
"""


def write_lmf(wordnets: Sequence[Wordnet], path: Path) -> None:
    """Write one ``Lexicon`` for each language."""
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(HEAD)
        for wordnet in wordnets:
            file.writelines(_lexicon(wordnet))
        file.write("</LexicalResource>\n")


@lru_cache(maxsize=1 << 12)
def _attribute(name: str, value: str) -> str:
    """An attribute, or nothing for an empty value."""
    return f' {name}="{escape(value)}"' if value else ""


def _lexicon(wordnet: Wordnet) -> Iterator[str]:
    about = wordnet.lexicon
    yield (
        f'  <Lexicon id="{about.id}" label="{escape(about.name)}" language="{escape(wordnet.lang)}"'
        f' email="{escape(about.email)}" license="{escape(about.license)}" version="{escape(about.version)}"'
        f"{_attribute('url', about.url)}{_attribute('citation', about.citation)}"
        f"{_attribute('dc:source', '; '.join(wordnet.sources))}>\n"
    )
    for word in wordnet.words:
        yield _entry(word, wordnet.frames)
    written: set[str] = set()
    for synset in wordnet.synsets:
        yield _synset(synset, written)
    for frame, frame_id in wordnet.frames.items():
        yield f'    <SyntacticBehaviour id="{frame_id}" subcategorizationFrame="{escape(frame)}"/>\n'
    yield "  </Lexicon>\n"


def _entry(word: Word, frames: dict[str, str]) -> str:
    xml = f'    <LexicalEntry id="{word.id}">\n      <Lemma writtenForm="{escape(word.lemma)}" partOfSpeech="v"/>\n'
    subcat = f' subcat="{" ".join(frames[frame] for frame in word.frames)}"' if word.frames else ""
    for number, sense in enumerate(word.senses, 1):
        inside = ""
        for name, detail, target in sense.links:
            inside += f'        <SenseRelation relType="{name}" target="{target.id}"{_attribute("dc:type", detail)}/>\n'
        for text, source in sense.examples:
            inside += f"        <Example{_attribute('dc:source', source)}>{escape(text, False)}</Example>\n"
        xml += (
            f'      <Sense id="{sense.id}" synset="{sense.synset.id}" n="{number}"{subcat}'
            f"{_attribute('dc:source', '; '.join(sense.sources))}{_attribute('note', ', '.join(sense.labels))}"
        )
        xml += f">\n{inside}      </Sense>\n" if inside else "/>\n"
    return xml + "    </LexicalEntry>\n"


def _synset(synset: Synset, written: set[str]) -> str:
    members = " ".join([member.id for member in synset.members])
    status = ' status="placeholder"' if synset.placeholder else ""
    xml = f'    <Synset id="{synset.id}" ili="" partOfSpeech="v" members="{members}"{status}>\n'
    for text, source in synset.glosses:
        gloss = _distinct(text, synset, written) if text in written else text
        written.add(gloss)
        xml += f"      <Definition{_attribute('dc:source', source)}>{escape(gloss, False)}</Definition>\n"
    for name, links in (("hypernym", synset.hypernyms), ("hyponym", synset.hyponyms)):
        for link in links:
            xml += f'      <SynsetRelation relType="{name}" target="{link.target.id}"{_evidence(link)}/>\n'
    return xml + "    </Synset>\n"


def _distinct(text: str, synset: Synset, written: set[str]) -> str:
    """Validators want no gloss in two synsets, so a repeated one gains its verb in brackets."""
    lemma, count = synset.members[0].lemma, 1
    gloss = f"{text} [{lemma}]"
    while gloss in written:
        count += 1
        gloss = f"{text} [{lemma} {count}]"
    return gloss


def _evidence(link: Link) -> str:
    score = "" if link.confidence is None else f' confidenceScore="{link.confidence}"'
    return score + ' status="reviewed"' * link.reviewed + _attribute("dc:source", link.source)
