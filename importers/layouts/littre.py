"""Littré's Dictionnaire de la langue française."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from lexgraph.model import Sense

from ..articles import EXAMPLE, NO_DEFINITION, Article, Item, LeftOut
from ..grammar import transitivity_in
from ..headwords import clean_lemma
from ..redirects import split_redirect
from .french import GRAMMAR, defines, explanation, labelled, sentences
from .lines import gather_articles
from .prose import masked

_HEAD_LINE = re.compile(r"([A-ZÀ-ÝŒ][A-ZÀ-ÝŒ' -]{1,60}?(?: \(S[E']\))?(?:\.\d)?),?\s*(\(.*|)$")
_VERBAL_KEY = re.compile(r"(?i)(?:er|[iï]r|re)\b")
_OTHER_GRAMMAR = re.compile(r"\b(?:s\. ?[mf]|adj|adv|prép|part|loc|interj)\b")
_NOUN = re.compile(r"[^()\n]*\([^()\n]*\) (?:s\. [mf]|adj)\.")
_APPENDIX = re.compile(r"\n(?:HISTORIQUE|ÉTYMOLOGIE|REMARQUES?|SYNONYMES?|PROVERBES?|SUPPLÉMENT AU DICTIONNAIRE)\b")
_NUMBER = re.compile(r"(\d{1,3})°\s*")
_PRONOMINAL = re.compile(r"(S'|Se )([\w'-]+)[,.]? +[vV]\. ?(?:réfl?|refl|pron|récipr|n|a)\b[.,]*\s*")
_AUTHOR = re.compile(r", (?=[A-ZÉ]{2}|[A-Z]\. |Mme|Mlle|, )")
_CROSS_REFERENCE = re.compile(r" ?\([vV]oy\.[^()]*\)| ?[,;] voy\. .*")
_EXAMPLES_KEPT = 5


def gather(lines: Iterable[Article]) -> Iterator[Item]:
    """Articles from running text, in which a headword in capitals comes before its pronunciation."""

    def opening(line: Article) -> tuple[str, str] | None:
        found = _HEAD_LINE.match(line.raw)
        return (found[1], found[2]) if found and not _APPENDIX.match("\n" + line.raw) else None

    return gather_articles(lines, opening)


def parse(article: Article) -> Iterator[Sense | LeftOut]:
    """A verb article's senses and shades. Those of "Se X, v. réfl." go to the verb ``se x``."""
    if not (keys := [key for key in article.headwords if _VERBAL_KEY.search(key)]):
        return
    if _NOUN.match(article.raw):
        return
    text = _APPENDIX.split(article.text_before("<b><big>"), maxsplit=1)[0].strip()
    head, _, body = text.partition("\n")
    if head.upper().strip() in map(str.upper, keys):
        head, _, body = body.strip().partition("\n")
    stated = GRAMMAR.search(masked(head)) or GRAMMAR.search(head, head.rfind(")") + 1)
    if not stated and (_OTHER_GRAMMAR.search(masked(head)) or not re.search(r"\b[Vv]\. (?:a|n|réfl)\.", body)):
        return
    lemma, *variants = _lemmas(keys)
    homonym = next((found[1] for key in keys if (found := re.search(r"\.(\d+)", key))), "")
    lines = [line.strip() for line in body.split("\n") if line.strip()] or [head[stated.end() if stated else 0 :]]
    senses = _Reader(lemma, stated[0] if stated else "").read(_without_contents(lines))
    senses += [replace(sense, lemma=variant) for variant in variants for sense in senses if sense.lemma == lemma]
    yield from (replace(sense, homonym=homonym) if homonym else sense for sense in senses)
    if not senses:
        yield LeftOut(NO_DEFINITION)


def _lemmas(keys: Sequence[str]) -> list[str]:
    """Each spelling once. Of the keys for one spelling, the fullest has the accents and the pronoun."""
    spellings: dict[str, list[str]] = {}
    for key in keys:
        lemma = clean_lemma(re.sub(r"\.\d+", "", key).replace("(S)", "(S')").partition(",")[0])
        bare = unicodedata.normalize("NFD", _without_pronoun(lemma)).encode("ascii", "ignore").decode()
        spellings.setdefault(bare, []).append(lemma)
    return [max(found, key=lambda lemma: len(lemma.encode())) for found in spellings.values()]


def _without_pronoun(lemma: str) -> str:
    return lemma.removeprefix("s'").removeprefix("se ")


def _without_contents(lines: list[str]) -> list[str]:
    """A long article lists its senses in short before it gives them."""
    for index, line in enumerate(lines):
        if index > 5 and line.startswith("1°") and not any(above.startswith(EXAMPLE) for above in lines[:index]):
            return lines[index:]
    return lines


def _with_quotations(lines: list[str]) -> list[tuple[str, list[str]]]:
    """The dictionary's own lines, each with the quotations under it."""
    grouped: list[tuple[str, list[str]]] = []
    for line in lines:
        if not line.startswith(EXAMPLE):
            grouped.append((line, []))
        elif grouped:
            grouped[-1][1].append(line[1:])
    return grouped


@dataclass
class _Reader:
    """Goes through an article's lines. A mark such as "V. n." or "Se X, v. réfl." holds until the next one."""

    headword: str
    grammar: str
    lemma: str = ""
    number: str = "1"
    shades: int = 0
    senses: list[Sense] = field(default_factory=list)

    def read(self, lines: list[str]) -> list[Sense]:
        self.lemma, grammar = self.headword, self.grammar
        for line, quotations in _with_quotations(lines):
            self._read_line(line, quotations)
        if not any(sense.lemma == self.headword for sense in self.senses):
            self.lemma, self.grammar = self.headword, grammar
            self.senses[:0] = self._last_resort(lines)
        return self.senses

    def _read_line(self, line: str, quotations: list[str]) -> None:
        """Add the line's sense, if it defines one."""
        if number := _NUMBER.match(line):
            self.number, self.shades, line = number[1], 0, line[number.end() :]
        labels, text = labelled(line)
        if pronominal := _PRONOMINAL.match(text):
            self._turn_to(clean_lemma(pronominal[1] + pronominal[2]), "")
            more, text = labelled(text[pronominal.end() :])
            labels += more
        elif grammar := next(filter(GRAMMAR.match, labels), None):
            bare = _without_pronoun(self.headword)
            pronoun = "" if "réfl" not in grammar else "s'" if bare[0] in "aâeéêiîoôu" else "se "
            self._turn_to(pronoun + bare, grammar)
            text = re.sub(rf"(?i)^{re.escape(self.lemma)}[,.] ", "", text)
        definition, *examples = sentences(text)
        if not (
            defines(definition, _without_pronoun(self.headword)) or (not self.senses and split_redirect(definition)[0])
        ):
            return
        examples += [_AUTHOR.split(quotation, maxsplit=1)[0] for quotation in quotations[:_EXAMPLES_KEPT]]
        printed = f"{self.number}.{self.shades}" if self.shades else self.number
        self.senses.append(self._sense(printed, definition, labels, examples))
        self.shades += 1

    def _turn_to(self, lemma: str, grammar: str) -> None:
        self.lemma, self.grammar, self.shades = lemma, grammar, 0

    def _sense(self, number: str, definition: str, labels: list[str], examples: list[str]) -> Sense:
        return Sense(
            self.lemma,
            number,
            (_CROSS_REFERENCE.sub("", definition) if "oy." in definition else definition).strip(" .,;:"),
            tuple(label for label in labels if not GRAMMAR.match(label)),
            tuple(map(str.strip, examples[:_EXAMPLES_KEPT])),
            transitivity=transitivity_in(self.grammar),
        )

    def _last_resort(self, lines: list[str]) -> list[Sense]:
        """The first explanation of any kind, for a verb that has no plain definition."""
        for line in lines:
            labels, text = labelled(_NUMBER.sub("", line, count=1))
            if _PRONOMINAL.match(text):
                break
            if not line.startswith(EXAMPLE) and (found := explanation(text, _without_pronoun(self.headword))):
                return [self._sense("1", found, labels, [])]
        return []
