"""The GNU Collaborative International Dictionary of English, as dictd has it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace

from lexgraph.model import Reference, Sense

from ..articles import NO_DEFINITION, Article, Item, LeftOut
from ..grammar import transitivity_in
from ..redirects import split_redirect
from .lines import gather_articles

_HEAD_LINE = re.compile(r"(\S[^\\\n]{0,80}?) ?\\[^\\]*(?:\\|$)")
_SPELLING = r"[^\\\[\]().;]{0,60}(?:\[[^\s\[\]]{1,7}\][^\\\[\]().;]{0,30}){0,3}\\[^\\]{1,120}\\"
_SOUND = r"(?:[\s,;.]|\((?:[^()]|\([^()]*\)){0,200}+\))*+"
_HEAD = re.compile(
    rf"\s*(?P<spellings>(?:{_SPELLING}{_SOUND}){{1,6}})"
    r"(?P<other>(?:(?:[na]|adv|interj)\.,?\s*(?:&|and|or)?\s*)*)"
    r"(?P<grammar>v(?:\.|\b)(?!\s*n\.)(?:[\s,.]*(?:&|or\b|and\b|v\.|[tin]\b\.?(?!\w)))*)"
)
_BRACKET = re.compile(r"[\[\]]")
_SOURCE = re.compile(r"\[[^\[\]\n]{0,30}(?:Webster|WordNet|PJC|Century|RDH|AS|CM|GG|JG|MW10)[^\[\]\n]{0,30}\]")
_PARAGRAPH = re.compile(r"\n[ \t]*\n|\n(?= {0,4}\d{1,2}\. | {3,7}\([a-z]\) )")
_NUMBER = re.compile(r"(?:(\d{1,2})\.|\(([a-z])\))\s+(?:1 )?")
_OPENING_LABEL = re.compile(
    r"(?:\(([^()]{1,60})\)|\[([^\[\]]{1,80})\]|((?:Fig|Lit|Specif|Esp|Specifically|Hence|Also|Figuratively|Literally"
    r"|Especially|Originally|Formerly|Primarily|Properly|In general|By extension)\b\.?(?:, \w+\.?)?[:,]))[\s.:,;]*"
)
_BRACKETED = re.compile(r" ?\[([^\[\]]*)\]")
_END = re.compile(
    r"""[;,:.]\s+as,|[;:]\s+as\ (?=to\b)|\ ?--|(?<=[.;:!?,])\ "|\s(?:Note|Syn):
    |(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:St|Mr|Dr)\.)\ (?=[A-Z({])""",
    re.VERBOSE,
)
_SEE_NTH = re.compile(r"^See \d\w+ (?:and \d\w+ )?")
_ACCENT = re.compile(r"\[(?:(['`\"^~,=.*-])([a-zA-Z])|([a-zA-Z])[\^,.]|([ao]e|AE|OE))\]")
_MARKS = {"'": "\u0301", "`": "\u0300", '"': "\u0308", "^": "\u0302", "~": "\u0303", ",": "\u0327"}


def gather(lines: Iterable[Article]) -> Iterator[Item]:
    """Articles from the unpacked ``.dict`` file."""
    return gather_articles(lines, lambda line: (found[1], line) if (found := _HEAD_LINE.match(line)) else None)


def parse(article: Article) -> Iterator[Sense | LeftOut]:
    """A verb article's senses. The index also lists inflected forms, so the lemma is taken from the article."""
    head = _HEAD.match(article.text)
    if not head:
        return
    spellings = re.sub(r"\([^()]*\)", "", re.sub(r"\\[^\\]*\\", "|", head["spellings"])).split("|")[:-1]
    lemmas = [
        re.sub(r"^(?:or|and) |[\"*`]", "", " ".join(_accented(word).split()).strip(" ,;.|)")) for word in spellings
    ]
    senses = _senses(_after_notes(article.text[head.end() :]))
    if head["other"]:  # "n. & v.": only some of the senses are the verb's.
        senses = [sense for sense in senses if sense.text.startswith("To ") or split_redirect(sense.text)[0]]
    if not senses:
        yield LeftOut(NO_DEFINITION)
    transitivity = transitivity_in(" ".join(head["grammar"].split()))
    for lemma in dict.fromkeys(filter(None, lemmas or article.headwords[:1])):
        yield from (replace(sense, lemma=lemma, transitivity=transitivity) for sense in senses)


def _accented(text: str) -> str:
    """Text with letters in place of their bracketed codes."""
    return _ACCENT.sub(
        lambda code: unicodedata.normalize("NFC", (code[2] or code[3] or code[4]) + _MARKS.get(code[1], "")), text
    )


def _after_notes(text: str) -> str:
    """What follows the bracketed forms and etymology. A short note is a label, and stays."""
    labels = ""
    while (text := text.lstrip(" \n.,;:")).startswith("["):
        depth, end = 0, 0
        for bracket in _BRACKET.finditer(text, 0, 3000):
            depth += 1 if bracket[0] == "[" else -1
            if not depth:
                end = bracket.end()
                break
        # A bracket that is never closed must not swallow the definition.
        if opening := re.compile(r"\n {3}(?:1\. |To [a-z])").search(text, 0, end or len(text)):
            end = end if end and "\n\n" not in text[:end] and "Webster" not in text[:end] else opening.start()
        if not end:
            break
        if re.match(r"\[(?:Obs|R\.|Colloq|Archaic|Prov|Scot\.\]|Slang|Low|Poetic)", text):
            labels += text[:end] + " "
        text = text[end:]
    return "   " + (text if re.match(r"1\.", text) else labels + text)


def _senses(body: str) -> list[Sense]:
    senses: list[Sense] = []
    number, is_open, paragraphs = "", True, _PARAGRAPH.split(body)
    for index, (paragraph, source) in enumerate(zip(paragraphs, _sources(paragraphs), strict=True)):
        text = " ".join(_accented(_SOURCE.sub("", paragraph)).split())
        indent = len(paragraph.lstrip("\n")) - len(paragraph.lstrip())
        mark = _NUMBER.match(text) if indent < 8 else None
        if mark and mark[1]:
            number, is_open = mark[1], True
        if text.startswith("Syn:") and senses:
            at = -1 if "WordNet" in source else 0
            senses[at] = replace(senses[at], references=senses[at].references + _synonyms(text))
        elif text.startswith("{") and index:
            is_open = False  # A phrase, whose (a) and (b) are not the verb's.
        elif is_open and (mark or not index or (not senses and indent < 5 and text.startswith("To "))):
            is_shade = bool(mark and mark[2] and senses and senses[-1].number.partition(".")[0] == (number or "1"))
            printed = f"{number or 1}.{ord(mark[2]) - ord('a') + 1}" if mark and is_shade else number or "1"
            if sense := _sense(printed, text[mark.end() if mark else 0 :], "WordNet" in source):
                senses.append(sense)
        elif is_open and indent >= 8 and senses and text:
            senses[-1] = replace(senses[-1], examples=(*senses[-1].examples, text.partition("--")[0]))
    return senses


def _sources(paragraphs: list[str]) -> list[str]:
    """Each paragraph's source, which is named after it or after a later one."""
    sources = [""]
    for paragraph in reversed(paragraphs):
        sources.append(" ".join(_SOURCE.findall(paragraph)) or sources[-1])
    return sources[:0:-1]


def _sense(number: str, text: str, from_wordnet: bool) -> Sense | None:
    labels, start = [], 0
    while label := _OPENING_LABEL.match(text, start):
        labels += [name for name in [label[label.lastindex or 0].strip(":,")] if len(name) > 1]
        start = label.end()
    text = text[start:].replace("{", "").replace("}", "")
    labels += [note for note in _BRACKETED.findall(text) if len(note) < 30]
    text = _SEE_NTH.sub("See ", _BRACKETED.sub("", text))
    end = found.start() if (found := _END.search(text, 4)) else len(text)
    definition = text[:end].strip(" .;:,")
    # "To …" or "Of a ship, to …", but not a note such as "Used in the phrase …". WordNet leaves out "to".
    if not (re.search(r"^[Tt]o \w|[,:;] to [a-z]", definition) or from_wordnet or split_redirect(definition)[0]):
        return None
    example = re.match(r"[;,:.]\s+as,? ([^\"]*?)(?:\. |\.?$| --)", text[end:])
    examples = [*(example[1].split(";") if example else ()), *re.findall(r'"([^"]{8,})"', text[end:])]
    return (
        Sense("", number, definition, (*labels, *(["WordNet"] if from_wordnet else [])), tuple(examples))
        if definition
        else None
    )


def _synonyms(paragraph: str) -> tuple[Reference, ...]:
    listed = re.sub(r"[{}]", "", paragraph.removeprefix("Syn:")).partition(".")[0]
    words = (word.strip(" -") for word in re.split("[;,]", listed))
    return tuple(
        Reference("synonym", word.lower()) for word in words if re.fullmatch(r"(?:To )?[A-Za-z-]+(?: [a-z]+)?", word)
    )
