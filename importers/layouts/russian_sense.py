"""One sense of a Russian explanatory dictionary: grammar and labels, then the definition, then examples."""

import re
from dataclasses import dataclass, field

from lexgraph.model import Reference, ReferenceKind

from ..articles import EXAMPLE
from ..headwords import INFINITIVE, is_infinitive
from ..redirects import redirects_at, reference_at
from .prose import masked

ASPECT = r"(?:не)?сов(?:ер)?\.|н?св\."
NOMINAL = r"(?:м|ж|ср|мн|муж|жен|нареч|межд|прил|числ|мест|предик|нескл)\.|частица|союз\b|предлог\b|предикатив"
PART_OF_SPEECH = rf"(?:{ASPECT}|{NOMINAL})"
QUESTION = r"к(?:ого|ому|ем|ом)|ч(?:то|его|ему|[её]м)|куда|где|откуда|как"

_WORD = re.compile(r"(?<![\w«-])[^\W\d_]+(?:\.?-[^\W\d_]+)*|[=<]=?")
_ABBREVIATION = re.compile(r"(?<![\w-])(?:[а-яё]+\.?-)*[а-яё]+\.", re.IGNORECASE)
# Abbreviations and pronouns that give grammar, and so are not labels.
_GRAMMAR = re.compile(
    rf"""(?:{ASPECT}|(?:не)?перех\.|.\.|(?:прич|страд|прош|наст|буд|вр|повел?|накл|деепр|действ|кр|употр|преим|доп|инф
    |неопр|знач|зн|ед|мн|ср|жен|муж|род|см|гл|глаг|придат|дополн|нареч|сущ|отриц|соотв|обычно|также|союзом|д\.н\.в|нет)\.
    |(?:\w+-)?(?:{QUESTION}|[лн])\.|\w+(?:[шт]ь|ся|сь|[ую]|ет|ит|ый)\.)""",
    re.VERBOSE | re.IGNORECASE,
)
_ETYMOLOGY = re.compile(r"\[[^\[\]]*\]")
_USAGE = re.compile(r"Употр\. (?:для|как|при|в знач|в качестве|в составе)")
_BEFORE_LOWER_CASE = re.compile(r"(?<!-[лн])(?<! т)(?<!т\. [пд])\.[,;:]?\s+|^(?:[(\[]_*[)\]][.,;:]?\s*)+|\n")
_SUBJECT = re.compile(r"\(об? [^()]*\) $")
_BRACKETS = re.compile(r"(?:[(\[]_*[)\]][.,;:]?\s*)*")
_OPENING_GRAMMAR = re.compile(r"(?:[(\[]_*[)\]]|-[\w-]+|[\w-]+\.|[\s,;.]|(?:\w+[,;] ){1,9}(?=-|\w+\.\W))*+")
_END = re.compile(
    r"""\n|(?<=\.)(?<!\ [А-Я]\.)\ (?=[А-ЯЁA-Z«"„\[*/]|[-—–]\ ?[А-ЯЁ]|\.\.\.|…|\(_+\)\.?\ [А-Я])
    |\ ?\[_+\]\.?$|:\ (?=[«"])""",
    re.VERBOSE,
)
_LABELS_ASIDE = re.compile(r"\s*\((?:(?:[а-яё]+\.?-)*[а-яё]{2,}\.[\s,;]*(?:и\s)?)+\)")
_PARTNER = re.compile(rf"(?:\((?:к|(?:{ASPECT})(?: к)?)|(?:{ASPECT}) к|, (?:{ASPECT})) (?=[а-яё])")
_LISTED = re.compile(r"[;.]?\s*\b(?P<kind>[сc]ин|ант|противоп)\.:?\s+(?P<words>[^.;\[\n]*)", re.IGNORECASE)
_TRANSLATION = re.compile(r"\s*\[(?:impf|pf)\b[^\[\]]*\]?")
_SENTENCE = re.compile(rf"\n|{EXAMPLE}| \* |(?<=[.!?»])(?<!\b[А-Я]\.)(?<!\b[А-Я]л\.) +(?=[А-ЯЁ«]|— [А-Я])")
_SOURCE = re.compile(r"(?:[А-Я][а-я]?\.\s?)*[А-Я][а-яё-]+(?:[- ][А-Я][а-яё]+)?(?:\.?|, [А-Я«].*)")


@dataclass
class Parts:
    """What a stretch of an article says."""

    grammar: str = ""
    """All that stands before the definition."""
    text: str = ""
    labels: list[str] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)


def labels_in(grammar: str) -> list[str]:
    """The abbreviations that are not grammar.

    >>> labels_in("-аю; несов., кого-что. Трад.-поэт. (разг.)")
    ['трад.-поэт.', 'разг.']
    """
    words = (word.lower() for word in _ABBREVIATION.findall(_ETYMOLOGY.sub("", grammar)))
    return [word for word in words if not _GRAMMAR.fullmatch(word) and not INFINITIVE.search(word)]


def partners_in(grammar: str) -> list[Reference]:
    """The aspect partners that a note such as "(сов. открыть и отворить)" names."""
    partners = []
    for opening in _PARTNER.finditer(grammar):
        start = opening.end()
        while found := reference_at("partner", grammar, start):
            partners.append(found[0])
            joint = re.compile(r",? (?:и |или )?(?:к )?").match(grammar, found[1])
            start = joint.end() if joint else len(grammar)
    return partners


def _start(text: str, mask: str) -> tuple[int, int]:
    """Where the definition starts, and from where its end is to be sought."""
    for word in _WORD.finditer(mask):
        start, name, after = word.start(), word[0], mask[word.end() : word.end() + 3]
        if redirect := redirects_at(text, start):
            return start, redirect[1] - 1
        if name.isupper() and len(name) > 2:  # Another spelling of the headword.
            continue
        if name[0].isupper():
            if not after.startswith(".") or INFINITIVE.search(name.lower()) or _USAGE.match(text, start):
                return start, start + len("Употр. ") * name.startswith("Употр")
        elif INFINITIVE.search(name) and after != ", -" and (is_infinitive(name) or after[:1] == " "):
            opening = max((found.end() for found in _BEFORE_LOWER_CASE.finditer(mask, 0, start)), default=0)
            brackets = _BRACKETS.match(mask, opening)
            opening = brackets.end() if brackets else opening
            subject = _SUBJECT.search(text, max(0, opening - 100), opening)
            return subject.start() if subject else opening, start
    grammar = _OPENING_GRAMMAR.match(mask)
    return (grammar.end(), grammar.end()) if grammar else (0, 0)


def _take_lists(text: str) -> tuple[str, list[Reference]]:
    """The text without its lists of synonyms and antonyms, and their words."""
    references = []
    for found in _LISTED.finditer(text):
        kind: ReferenceKind = "synonym" if found["kind"].endswith("ин") else "antonym"
        words = re.sub(r"\([^()]*\)", "", found["words"]).split(",")
        references += [Reference(kind, word.strip()) for word in words if INFINITIVE.search(word)]
    return _LISTED.sub("", text), references


def _examples(text: str) -> list[str]:
    """The sentences, without the names of authors and works."""
    sentences = (sentence.strip(" ;,").lstrip(". ") for sentence in _SENTENCE.split(text))
    return [sentence for sentence in sentences if len(sentence) > 3 and not _SOURCE.fullmatch(sentence)]


def trimmed(definition: str) -> str:
    """A definition as it reads inside a sentence: no capital, and no full stop but an abbreviation's."""
    definition = definition.strip(" ;,:—–")
    if not re.search(r"(?:-[лн]|\bт\. ?[пд]|\b[дп]р|\bзнач|\bзн)\.$", definition):
        definition = definition.rstrip(". ")
    return (
        definition
        if definition[:2].isupper() and definition[1:2].isalpha()
        else definition[:1].lower() + definition[1:]
    )


def split_sense(text: str) -> Parts:
    """Take a sense apart.

    >>> parts = split_sense("что. Разг. Тереть до блеска (спец.). Драить палубу.")
    >>> parts.text, parts.labels, parts.examples
    ('тереть до блеска', ['разг.', 'спец.'], ['Драить палубу.'])
    """
    text, references = _take_lists(_TRANSLATION.sub("", text))
    text, mark, marked = text.partition(EXAMPLE)
    mask = masked(text)
    start, body = _start(text, mask)
    end = found.start() if (found := _END.search(mask, body)) else len(text)
    grammar, definition = text[:start], text[start:end]
    asides = "".join(_LABELS_ASIDE.findall(definition))
    return Parts(
        grammar,
        trimmed(_LABELS_ASIDE.sub(lambda aside: "" if labels_in(aside[0]) else aside[0], definition)),
        labels_in(f"{grammar} {asides}"),
        _examples(text[end:] + mark + marked),
        partners_in(grammar) + references,
    )
