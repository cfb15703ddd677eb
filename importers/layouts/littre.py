"""Littré's Dictionnaire de la langue française."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from lexgraph.model import Sense

from ..articles import EXAMPLE, NO_DEFINITION, Article, Item, LeftOut
from ..grammar import transitivity_in
from ..headwords import FRENCH_INFINITIVE, clean_lemma
from ..redirects import split_redirect
from .lines import gather_articles
from .prose import masked

_HEAD_LINE = re.compile(r"([A-ZÀ-ÝŒ][A-ZÀ-ÝŒ' -]+(?: \(S[E']\))?(?:\.\d)?),?\s*(\(.*|)$")
_VERBAL_KEY = re.compile(r"(?i)(?:er|[iï]r|re)\b")
_GRAMMAR = re.compile(
    r"\b[vV]\. ?(?:a|n|réfl?|refl|pron|impers|imp|unip|récipr|déf|[a-zé]{1,6})\b\.?(?: (?:et|ou) (?:v\. )?[an]\.)?"
)
_APPENDIX = re.compile(r"\n(?:HISTORIQUE|ÉTYMOLOGIE|REMARQUES?|SYNONYMES?|PROVERBES?|SUPPLÉMENT AU DICTIONNAIRE)\b")
_NUMBER = re.compile(r"\s*(\d{1,3})°\s*")
_PRONOMINAL = re.compile(r"(S'|Se )([\w'-]+)[,.]? +[vV]\. ?(?:réfl?|refl|pron|récipr|n|a)\b[.,]*\s*")
_LABEL = re.compile(
    r"""(?P<label>[vV]\.\ ?(?:a|n|réfl|impers)\b\.?
    |(?:Fig|Absol|Famil|Pop)\.(?:\ et\ (?:[^.,]{1,30}?)(?=[.,]))?
    |(?:(?:Ancien|Vieux|En|Dans\ les?)\ )?(?i:termes?|mot|langage|style|néologisme|locution|expression)\b[^.]{0,90}?
        (?=\.|,\ (?:se\ |s')?\w+(?:er|ir|re)\b)
    |(?:Par\ (?:extension|analogie|exagération|plaisanterie|ironie|menace|dénigrement|antiphrase|métaphore)
       |Au\ (?:propre|figuré|sens\ \w+)|(?:Plus\ |Très-)?[A-ZÉa-z]\w+(?:[aeéiu]|am|em)ment|Autrefois|Aujourd'hui|En\ général|En\ particulier)
        (?:\ et\ [^.,]{1,30})?(?=[.,]))[.,]?\s*""",
    re.VERBOSE,
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\bVoy\.)(?<!\bvoy\.)\s+(?=[A-ZÀ-ÝŒ])|\s:\s")
_CLITICS = r"(?:(?:ne|n'|pas|plus|point|se|s'|y|en|lui|leur|les?|la|l'|bien|mal|trop|tout|mieux|\w+ment)\b\s*)*"
_OPENING = re.compile(rf"(?i){_CLITICS}([^\W\d_]+(?:[-'][^\W\d_]+)*)")
_NOT_VERBS = re.compile(
    r"(?:hi|premi|derni|papi|f|m|hiv|ch|enti|particuli|lég|offici|ouvri|méti|ci)er|cuir|air|noir|soir|désir|plaisir"
    r"|c'est-à-dire|peut-être|maître|prêtre|ordre|livre|cuivre|\w*(?:toire|naire|laire|taire(?<!^taire)|saire)|cire|pire|gloire|outre"
)
_SETTING = re.compile(r"(?:En|Dans|Avec|Au|Aux|À|Chez|Sur|Pour|Se dit|Il se dit)\b[^,.;]{1,70}, ")


@dataclass
class _Verb:
    """The senses found so far for the headword, and for its pronominal form."""

    headword: str
    lemma: str
    grammar: str
    number: str = "1"
    senses: list[Sense] = field(default_factory=list)


def gather(lines: Iterable[Article]) -> Iterator[Item]:
    """Articles from running text, in which a headword in capitals comes before its pronunciation."""

    def opening(line: str) -> tuple[str, str] | None:
        found = _HEAD_LINE.match(line)
        return (found[1], found[2]) if found and not _APPENDIX.match("\n" + line) else None

    return gather_articles(lines, opening)


def _headword(keys: Sequence[str]) -> tuple[str, str]:
    """The lemma and homonym. Of an article's keys, the fullest has the accents and the pronoun."""
    spellings = [re.sub(r"\.\d+", "", key) for key in keys]
    best = max(
        spellings, key=lambda key: ("(S" in key.upper(), sum(not letter.isascii() for letter in key), "," not in key)
    )
    homonym = next((found[1] for key in keys if (found := re.search(r"\.(\d+)", key))), "")
    return clean_lemma(re.split(r",| ou | OU | et ", best)[0]), homonym


def parse(article: Article) -> Iterator[Sense | LeftOut]:
    """A verb article's senses and shades. Those of "Se X, v. réfl." go to the verb ``se x``."""
    if not any(map(_VERBAL_KEY.search, article.headwords)):
        return
    text = _APPENDIX.split(article.text, maxsplit=1)[0].strip()
    head, _, body = text.partition("\n")
    if head.upper().strip() in map(str.upper, article.headwords):
        head, _, body = body.strip().partition("\n")
    lemma, homonym = _headword(article.headwords)
    stated = _GRAMMAR.search(masked(head)) or _GRAMMAR.search(head[head.rfind(")") :] if ")" in head else "")
    is_other = re.search(r"\b(?:s\. ?[mf]|adj|adv|prép|part|loc|interj)\b", masked(head))
    if not stated and (is_other or not re.search(r"\b[Vv]\. (?:a|n|réfl)\.", body)):
        return
    verb = _Verb(re.sub("^s'|^se ", "", lemma), lemma, stated[0] if stated else "")
    lines = [line for line in body.split("\n") if line.strip()]
    if stated and not lines:
        lines = [head[stated.end() :]]
    for line in lines:
        _read_line(verb, line)
    if not any(sense.lemma == lemma for sense in verb.senses):
        verb.senses[:0] = _last_resort(verb, lemma, lines, stated[0] if stated else "")
    yield from (replace(sense, homonym=homonym) for sense in verb.senses) if verb.senses else [LeftOut(NO_DEFINITION)]


def _read_line(verb: _Verb, line: str) -> None:
    if line.startswith(EXAMPLE):
        if (
            verb.senses
            and verb.senses[-1].number.partition(".")[0] == verb.number
            and len(verb.senses[-1].examples) < 5
        ):
            quotation = re.split(r", (?=[A-ZÉ]{2}|[A-Z]\. |Mme|Mlle|, )", line[1:], maxsplit=1)[0]
            verb.senses[-1] = replace(verb.senses[-1], examples=(*verb.senses[-1].examples, quotation))
        return
    if number := _NUMBER.match(line):
        verb.number, line = number[1], line[number.end() :]
    labels, text = _labelled(line.strip())
    if pronominal := _PRONOMINAL.match(text):
        verb.lemma, verb.grammar = clean_lemma(pronominal[1] + pronominal[2]), ""
        more, text = _labelled(text[pronominal.end() :])
        labels += more
    elif grammar := next((label for label in labels if _GRAMMAR.match(label)), None):
        verb.lemma = verb.headword if "réfl" not in grammar else verb.lemma
        verb.grammar = grammar
    definition, *examples = _SENTENCE_END.split(text)
    if _defines(definition, verb) or (not verb.senses and split_redirect(definition)[0]):
        earlier = sum(
            sense.lemma == verb.lemma and sense.number.partition(".")[0] == verb.number for sense in verb.senses
        )
        verb.senses.append(
            _sense(verb, f"{verb.number}.{earlier}" if earlier else verb.number, definition, labels, examples)
        )


def _sense(verb: _Verb, number: str, definition: str, labels: list[str], examples: list[str]) -> Sense:
    return Sense(
        verb.lemma,
        number,
        re.sub(r"\s*\((?:voy|Voy)\.[^()]*\)|\s*[,;] voy\. .*", "", definition).strip(" .,;:"),
        tuple(label for label in labels if not _GRAMMAR.match(label)),
        tuple(examples[:5]),
        transitivity=transitivity_in(verb.grammar),
    )


def _labelled(text: str) -> tuple[list[str], str]:
    labels, start = [], 0
    while label := _LABEL.match(text, start):
        labels.append(label["label"])
        start = label.end()
    return labels, text[start:]


def _opens_with_infinitive(text: str) -> bool:
    word = found[1].lower() if (found := _OPENING.match(text)) else ""
    return bool(FRENCH_INFINITIVE.search(word[-6:])) and word.endswith(("r", "re")) and not _NOT_VERBS.fullmatch(word)


def _defines(sentence: str, verb: _Verb) -> bool:
    """Whether a sentence is a definition. An example or a phrase uses the verb itself, or has no infinitive."""
    setting = _SETTING.match(sentence)
    if not _opens_with_infinitive(sentence[setting.end() :] if setting else sentence):
        return False
    return not re.search(rf"(?<![\w-]){re.escape(verb.headword)}\b", sentence.lower())


def _last_resort(verb: _Verb, lemma: str, lines: list[str], grammar: str) -> list[Sense]:
    """For a verb explained only in a phrase, as in "Bronzer un fusil, lui donner …": the explanation."""
    for line in lines:
        labels, text = _labelled(_NUMBER.sub("", line, count=1).strip())
        if line.startswith(EXAMPLE) or _PRONOMINAL.match(text):
            continue
        for sentence in _SENTENCE_END.split(text):
            starts = [
                0,
                *(
                    joint.end()
                    for joint in re.finditer(
                        r", (?:c'est(?:-à-dire)? )?|\b(?:signifie|pour|de) (?=\w+(?:er|ir|re)\b)", sentence[:300]
                    )
                ),
            ]
            for start in starts:
                if _defines(sentence[start:], verb):
                    return [_sense(_Verb(verb.headword, lemma, grammar), "1", sentence[start:], labels, [])]
    return []
