"""The GNU Collaborative International Dictionary of English, as dictd has it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from lexgraph.model import Reference, Sense

from ..articles import NO_DEFINITION, Article, Item, LeftOut
from ..grammar import transitivity_in
from ..headwords import clean_lemma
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
_PARAGRAPH = re.compile(r"\n(?:[ \t]*\n|(?= {0,4}\d{1,2}\. | {3,7}\([a-z]\) ))")
_NUMBER = re.compile(r"(?:(\d{1,2})\.|\(([a-z])\))\s+(?:1 )?")
_OPENING_LABEL = re.compile(
    r"(?:\(([^()]{1,60})\)|\[([^\[\]]{1,80})\]|((?:Fig|Lit|Specif|Esp|Specifically|Hence|Also|Figuratively|Literally"
    r"|Especially|Originally|Formerly|Primarily|Properly|In general|By extension)\b\.?(?:, \w+\.?)?[:,]))[\s.:,;]*"
)
_BRACKETED = re.compile(r" ?\[([^\[\]]*)\]")
_END = re.compile(
    r"""[;,:.!?-](?: (?<=[;,:.])\ as, | (?<=[;:])\ as\ (?=to\b) | (?<=-)- | (?<!-)\ " | \ (?:Note|Syn):
    | (?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:St|Mr|Dr)\.)\ (?=[A-Z({]) )""",
    re.VERBOSE,
)
_PARENTHESIS = re.compile(r"\([^()]*\)")
_NOT_SPELLING = re.compile(r'^(?:or|and) |["*`]')
_FIRST_SENSE = re.compile(r"\n {3}(?:1\. |To [a-z])")
_HEAD_LABEL = re.compile(r"\[(?:Obs|R\.|Colloq|Archaic|Prov|Scot\.\]|Slang|Low|Poetic)")
# "To …" or "Of a ship, to …", but not a note such as "Used in the phrase …".
_INFINITIVE = re.compile(r"^[Tt]o \w|[,:;] to [a-z]")
_AS = re.compile(r'[;,:.] as,? ([^"]*?)(?:\. |\.?$| --)')
_QUOTED = re.compile(r'"([^"]{8,})"')
_SEE_NTH = re.compile(r"^See \d\w+ (?:and \d\w+ )?")
_ACCENT = re.compile(r"\[(?:(['`\"^~,=.*-])([a-zA-Z])|([a-zA-Z])[\^,.]|([ao]e|AE|OE))\]")
_NOTES = 12
_MARKS = {"'": "\u0301", "`": "\u0300", '"': "\u0308", "^": "\u0302", "~": "\u0303", ",": "\u0327"}


@dataclass(slots=True)
class _Draft:
    """A sense to which later paragraphs still add."""

    number: str
    text: str
    labels: list[str]
    examples: list[str]
    synonyms: tuple[Reference, ...] = ()


def gather(lines: Iterable[Article]) -> Iterator[Item]:
    """Articles from the unpacked ``.dict`` file."""
    return gather_articles(lines, lambda line: (found[1], line.raw) if (found := _HEAD_LINE.match(line.raw)) else None)


def parse(article: Article) -> Iterator[Sense | LeftOut]:
    """A verb article's senses. The index also lists inflected forms, so the lemma is taken from the article."""
    text = article.text
    if not (head := _HEAD.match(text)):
        return
    drafts = _drafts(_after_notes(text[head.end() :]))
    if head["other"]:  # "n. & v.": only some of the senses are the verb's.
        drafts = [draft for draft in drafts if draft.text.startswith("To ") or split_redirect(draft.text)[0]]
    if not drafts:
        yield LeftOut(NO_DEFINITION)
    transitivity = transitivity_in(" ".join(head["grammar"].split()))
    for lemma in _lemmas(head["spellings"]):
        for draft in drafts:
            labels, examples = tuple(draft.labels), tuple(draft.examples)
            yield Sense(
                lemma, draft.number, draft.text, labels, examples, transitivity=transitivity, references=draft.synonyms
            )


def _lemmas(head: str) -> Iterable[str]:
    """The spellings, without the syllables and the pronunciation that follow each."""
    words = _PARENTHESIS.sub("", "|".join(head.split("\\")[:-1:2])).split("|")
    lemmas = (_NOT_SPELLING.sub("", " ".join(_accented(word).split()).strip(" ,;.)")) for word in words)
    return dict.fromkeys(clean_lemma(lemma) for lemma in lemmas if lemma)


def _accented(text: str) -> str:
    """Text with letters in place of their bracketed codes."""
    return _ACCENT.sub(_letter, text) if "[" in text else text


def _letter(code: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", (code[2] or code[3] or code[4]) + _MARKS.get(code[1], ""))


def _after_notes(text: str) -> str:
    """What follows the bracketed forms and etymology. A short note is a label, and stays."""
    labels = ""
    for _ in range(_NOTES):
        if not (text := text.lstrip(" \n.,;:")).startswith("["):
            break
        depth, end = 0, 0
        for bracket in _BRACKET.finditer(text, 0, 3000):
            depth += 1 if bracket[0] == "[" else -1
            if not depth:
                end = bracket.end()
                break
        # A bracket that is never closed must not swallow the definition.
        if opening := _FIRST_SENSE.search(text, 0, end or len(text)):
            end = end if end and "\n\n" not in text[:end] and "Webster" not in text[:end] else opening.start()
        if not end:
            break
        if _HEAD_LABEL.match(text):
            labels += text[:end] + " "
        text = text[end:]
    return "   " + (text if text.startswith("1.") else labels + text)


def _drafts(body: str) -> list[_Draft]:
    drafts: list[_Draft] = []
    number, is_open, paragraphs = "1", True, _PARAGRAPH.split(body)
    borrowed = _from_wordnet(paragraphs) if "WordNet" in body else set()
    for index, paragraph in enumerate(paragraphs):
        indent = len(paragraph.lstrip("\n")) - len(paragraph.lstrip())
        if indent >= 8:  # A quotation.
            if is_open and drafts and (quotation := _flat(paragraph.partition("--")[0])):
                drafts[-1].examples.append(quotation)
            continue
        text = _flat(paragraph)
        if (mark := _NUMBER.match(text)) and mark[1]:
            number, is_open = mark[1], True
        if text.startswith("Syn:") and drafts:
            drafts[-1 if index in borrowed else 0].synonyms += _synonyms(text)
        elif text.startswith("{") and index:
            is_open = False  # A phrase, whose (a) and (b) are not the verb's.
        elif is_open and (mark or not index or (not drafts and indent < 5 and text.startswith("To "))):
            is_shade = mark and mark[2] and drafts and drafts[-1].number.partition(".")[0] == number
            printed = f"{number}.{ord(mark[2]) - ord('a') + 1}" if mark and is_shade else number
            if draft := _draft(printed, text[mark.end() if mark else 0 :], index in borrowed):
                drafts.append(draft)
    return drafts


def _flat(paragraph: str) -> str:
    return " ".join((_accented(_SOURCE.sub("", paragraph)) if "[" in paragraph else paragraph).split())


def _from_wordnet(paragraphs: list[str]) -> set[int]:
    """Which paragraphs are WordNet's. A source is named after its paragraph, or after a later one."""
    found, source = set(), ""
    for index in reversed(range(len(paragraphs))):
        source = " ".join(_SOURCE.findall(paragraphs[index])) or source
        if "WordNet" in source:
            found.add(index)
    return found


def _draft(number: str, text: str, from_wordnet: bool) -> _Draft | None:
    labels, start = [], 0
    while label := _OPENING_LABEL.match(text, start):
        labels.append(label[label.lastindex or 0].strip(":,"))
        start = label.end()
    text = text[start:].replace("{", "").replace("}", "")
    if "[" in text:
        labels += [note for note in _BRACKETED.findall(text) if len(note) < 30]
        text = _BRACKETED.sub("", text)
    if text.startswith("See "):
        text = _SEE_NTH.sub("See ", text)
    end = found.start() if (found := _END.search(text, 4)) else len(text)
    definition = text[:end].strip(" .;:,")
    # WordNet's definitions leave out "to".
    if not (_INFINITIVE.search(definition) or (from_wordnet and definition) or split_redirect(definition)[0]):
        return None
    example = _AS.match(text, end)
    examples = [*(map(str.strip, example[1].split(";")) if example else ()), *_QUOTED.findall(text, end)]
    labels = [label for label in labels if len(label) > 1] + ["WordNet"] * from_wordnet
    return _Draft(number, definition, labels, examples)


def _synonyms(paragraph: str) -> tuple[Reference, ...]:
    listed = re.sub(r"[{}]", "", paragraph.removeprefix("Syn:")).partition(".")[0]
    words = (word.strip(" -") for word in re.split("[;,]", listed))
    return tuple(
        Reference("synonym", word.lower().removeprefix("to "))
        for word in words
        if re.fullmatch(r"(?:To )?[A-Za-z-]+(?: [a-z]+)?", word)
    )
