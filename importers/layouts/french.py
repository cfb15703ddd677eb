"""Telling a French definition from the labels before it, and from the unmarked examples after it."""

import re

from ..headwords import FRENCH_INFINITIVE

GRAMMAR = re.compile(r"\b[vV]\. ?[a-zé]{1,6}\b\.?(?: (?:et|ou) (?:v\. )?[an]\.)?")

_LABEL = re.compile(
    r"""(?P<label>[vV]\.\ ?(?:a|n|réfl|impers)\b\.?
    |(?:Fig|Absol|Famil|Pop)\.(?:\ et\ [^.,]{1,30}?(?=[.,]))?
    |(?:(?:Ancien|Vieux|En|Dans\ les?)\ )?(?i:termes?|mot|langage|style|néologisme|locution|expression)\b
        [^.]{0,90}?(?=\.|,\ (?:se\ |s')?\w+(?:er|ir|re)\b|\ pour\ dire\ )
    |(?:Par\ (?:extension|analogie|exagération|plaisanterie|ironie|menace|dénigrement|antiphrase|métaphore)
       |Au\ (?:propre|figuré|sens\ \w+)|(?:Plus\ |Très-)?\w{1,30}(?:[aeéiu]|am|em)ment|Autrefois|Aujourd'hui
       |En\ général|En\ particulier|Dans\ le\ même\ sens)(?:\ et\ [^.,]{1,30})?(?=[.,]))
    (?:[.,]|\ pour\ dire)?\s*""",
    re.VERBOSE,
)
_SENTENCE_END = re.compile(r" (?:(?<=[.!?] )(?<!\b[A-Z]\. )(?<!\b[Vv]oy\. ) *(?=[A-ZÀ-ÝŒ\[])|: )")
_OPENING = re.compile(
    r"(?:(?:ne|n'|pas|plus|point|se|s'|y|en|lui|leur|les?|la|l'|bien|mal|trop|tout|mieux|\w{1,30}ment)\b\s*){0,5}"
    r"([^\W\d_]+(?:[-'][^\W\d_]+)*)",
    re.IGNORECASE,
)
_NOT_VERBS = re.compile(
    r"(?:hi|premi|derni|papi|f|m|hiv|ch|enti|particuli|lég|offici|ouvri|méti)er|cuir|air|noir|soir|désir|plaisir|cire"
    r"|c'est-à-dire|peut-être|maître|prêtre|ordre|livre|cuivre|\w+(?:toire|naire|laire|taire|saire)|pire|gloire|outre"
)
_WORD = re.compile(r"[\w-]+")
_SETTING = re.compile(r"(?:En|Dans|Avec|Au|Aux|À|Chez|Sur|Pour|Se dit|Il se dit)\b[^,.;]{1,70}, ")
_JOINT = re.compile(r", (?:c'est(?:-à-dire)? )?|\b(?:signifie|se dit (?:\w+ )?pour) ")
_DESCRIPTION = re.compile(r"(?:[^,.]{1,60}, )?(?:Il |qui )?(?:[Ss]e dit|[Ss]e disait|[Ss]'est dit)\b")


def labelled(text: str) -> tuple[list[str], str]:
    """The labels that open a sense, and the rest.

    >>> labelled("Terme de marine. Fig. Tirer à soi.")
    (['Terme de marine', 'Fig.'], 'Tirer à soi.')
    """
    labels, start = [], 0
    while label := _LABEL.match(text, start):
        labels.append(label["label"])
        start = label.end()
    return labels, text[start:]


def sentences(text: str) -> list[str]:
    """At least one sentence, which may be empty."""
    return _SENTENCE_END.split(text)


def defines(sentence: str, verb: str) -> bool:
    """Whether a sentence is a definition. An example or a phrase uses the verb itself, or opens with no infinitive."""
    setting = _SETTING.match(sentence)
    word = found[1].lower() if (found := _OPENING.match(sentence, setting.end() if setting else 0)) else ""
    if not (word.endswith(("r", "re")) and FRENCH_INFINITIVE.search(word[-6:])) or _NOT_VERBS.fullmatch(word):
        return False
    return verb not in (lower := sentence.lower()) or verb not in _WORD.findall(lower)


def explanation(text: str, verb: str) -> str:
    """What explains a verb inside a phrase ("Ferrer un lacet, le garnir de métal") or describes it ("Se dit de …")."""
    for sentence in sentences(text)[:5]:
        for start in (0, *(joint.end() for joint in _JOINT.finditer(sentence, 0, 300))):
            if defines(sentence[start:], verb):
                return sentence[start:]
        if _DESCRIPTION.match(sentence):
            return sentence
    return ""
