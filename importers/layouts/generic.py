"""Articles of no particular dictionary: senses that the container marks up, or text with numbered senses."""

import re
from collections.abc import Iterable, Iterator

from lexgraph.model import Sense

from ..articles import EXAMPLE, Article, LeftOut, Unreadable
from ..grammar import names_verb, transitivity_in
from ..headwords import looks_like_verb, split_homonym
from .prose import headwords_and_body, numbered_parts

_PARTS_OF_SPEECH = (
    r"(?:(?:in)?transitive |phrasal )?verbe?(?: (?:in)?transitif| pronominal)?|noun|adjective|adverb|nom(?: [mf]\w+)?"
    r"|v\.? ?(?:tr|intr|pr|réfl|[tian])\b(?:\. (?:&|et) [tian])?|v[bti]?|[ns]\.? ?[mf]|n|adj|adv|prep|conj|interj"
)
_PRONUNCIATION = r"(?:[\[/][^\[\]/\n]{1,60}[\]/],?\s*)?"
_PART = re.compile(
    rf"^(?:[IV]+\.?\s|\d\. )?{_PRONUNCIATION}\(?({_PARTS_OF_SPEECH})"
    r"(?:\.\)?|\)|(?=$|\s+(?:\d|to |\(|[A-ZÉ]|\w+\.)|[,:]))[,:]?\s*",
    re.MULTILINE,
)
_LABEL = re.compile(
    r"(?:\(([^()]{1,40})\)|\[([^\[\]]{1,40})\]|([^\W\d]{2,6}\.)(?<![Vv]oy\.)(?<![ei]r\.)(?<!re\.)(?= \S)"
    r"|(informal|formal|slang|archaic|obsolete|dated|literary|colloquial|familier|vieilli|figuré)"
    r"(?=[,:]? (?:to |[A-Z])))[,:]?\s+"
)
_EXAMPLE = re.compile(rf'\n|{EXAMPLE}|(?<=[^\W\d]{{3}}\.)(?<!Voy\.) (?=[A-ZÉÀ"“«])|[;:] (?=["“«])|; as, |: (?=[A-Z])')


def parse(article: Article, lang: str) -> Iterable[Sense | LeftOut]:
    """The article's verb senses."""
    if article.senses is not None:
        if article.is_verb:
            return article.senses
        return [sense for sense in article.senses if looks_like_verb(split_homonym(sense.lemma)[0], sense.text, lang)]
    if lang == "ru":
        from .russian import generic

        return generic(article)
    return _from_text(article, lang)


def _from_text(article: Article, lang: str) -> Iterator[Sense]:
    headwords, text = headwords_and_body(article)
    before, *parts = _PART.split(text)
    sections = list(zip(parts[::2], parts[1::2], strict=True)) or [("", re.sub(rf"\A{_PRONUNCIATION}", "", before))]
    for grammar, section in sections:
        if grammar and not names_verb(grammar):
            continue
        senses = [_sense(number, body) for number, body in numbered_parts(section)[1] or [("", section)]]
        senses = [sense for sense in senses if sense[1]]
        if not senses and grammar:
            raise Unreadable("it has no definition")
        for headword in headwords:
            if grammar or (senses and looks_like_verb(split_homonym(headword)[0], senses[0][1], lang)):
                yield from (Sense(headword, *sense, transitivity=transitivity_in(grammar)) for sense in senses)


def _sense(number: str, body: str) -> tuple[str, str, tuple[str, ...], tuple[str, ...]]:
    labels, start = [], 0
    while label := _LABEL.match(body, start):
        labels.append(label[label.lastindex or 0])
        start = label.end()
    definition, *examples = _EXAMPLE.split(body[start:])
    return number, definition.strip(" ;:,."), tuple(labels), tuple(example.strip(' "“”') for example in examples)
