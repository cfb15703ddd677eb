"""What dictionaries call parts of speech, aspects, transitivity and languages."""

import re
from collections.abc import Sequence
from functools import lru_cache

from lexgraph.model import Aspect, Transitivity

from .headwords import FRENCH_INFINITIVE

_VERB = re.compile(
    r"(?<![\w-])(?:v|vb|vt|vi|vti|vtr|vr|vp|vpr|vn|va|verbs?|verbe|verbo|verbum|гл|глаг|глагол|глаголы|infn"
    r"|(?:не)?сов|(?:не)?совер|н?св|(?:не)?перех|v?(?:in)?tr)(?![\w-])"
)
_IMPERFECTIVE = re.compile(r"\b(?:несов|нсв\b|imperf|impf\b|ipf\b)", re.IGNORECASE)
_PERFECTIVE = re.compile(r"\b(?:сов(?:\b|ер)|св\b|perf|pf\b)", re.IGNORECASE)
_BIASPECTUAL = re.compile(r"двувид|biaspect|\bboth\b", re.IGNORECASE)
_TRANSITIVE = re.compile(
    r"\b(?:перех|transiti|v\.? ?(?:t|a|tr)\b|tr\b|(?:i|n)\. (?:&|et|and|or) [ta]\b)", re.IGNORECASE
)
_INTRANSITIVE = re.compile(
    r"\b(?:неперех|intransiti|v\.? ?(?:i|n|intr)\b|intr\b|(?:t|a)\. (?:&|et|and|or) [in]\b)", re.IGNORECASE
)
_LANGUAGES = {
    "ru": ("rus", "russian", "русский", "russe"),
    "en": ("eng", "english", "английский", "anglais"),
    "fr": ("fra", "fre", "french", "французский", "français", "francais"),
}
LANGUAGES = tuple(_LANGUAGES)
_COMMON_WORDS = {
    "ru": re.compile(r"[а-яё]{2,}"),
    "en": re.compile(
        r"\b(?:to|the|of|or|an|with|in|and|by|from|into|for|make|be|something|someone|one|up|\w+(?:ly|ing))\b"
    ),
    "fr": re.compile(
        r"\b(?:de|le|la|les|une?|en|et|ou|se|du|des|dans|avec|par|pour|sur|faire|quelque|[dlsu]['’]\w+|\w*[éèêàçîôû]\w*)\b"
    ),
    "": re.compile(
        r"\b(?:der|das|und|oder|etwas|sich|mit|ein\w*|el|los|las|una|algo|con|di|che|para|por|\w*[äößñíóúã]\w*)\b"
    ),
}


@lru_cache(maxsize=1024)
def names_verb(part_of_speech: str) -> bool:
    """Whether a free-text part of speech is a verb.

    >>> [names_verb(text) for text in ("v. a.", "transitiveVerb", "глагол", "adverb", "adv.")]
    [True, True, True, False, False]
    """
    return bool(_VERB.search(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", part_of_speech).lower()))


@lru_cache(maxsize=1024)
def aspect_in(grammar: str) -> Aspect:
    """The aspect that a grammar note names."""
    imperfective, perfective = _IMPERFECTIVE.search(grammar), _PERFECTIVE.search(grammar)
    if (imperfective and perfective) or _BIASPECTUAL.search(grammar):
        return "both"
    return "imperfective" if imperfective else "perfective" if perfective else ""


@lru_cache(maxsize=1024)
def transitivity_in(grammar: str) -> Transitivity:
    """The transitivity that a grammar note names."""
    transitive, intransitive = _TRANSITIVE.search(grammar), _INTRANSITIVE.search(grammar)
    if (transitive and intransitive) or grammar in ("both", "ambitransitive"):
        return "both"
    return "transitive" if transitive else "intransitive" if intransitive else ""


def language_code(name: str) -> str:
    """``ru``, ``en`` or ``fr`` for any usual name of them; other names come back in lower case.

    >>> language_code("Russian"), language_code("fr-CA"), language_code("de")
    ('ru', 'fr', 'de')
    """
    name = re.split("[-_]", name.strip().lower())[0]
    return next((code for code, names in _LANGUAGES.items() if name in names), "" if name in ("und", "zxx") else name)


def language_of(texts: Sequence[str]) -> str:
    """The language that most of some definitions are in, or nothing where they do not tell."""
    text = " ".join(text[:300] for text in texts).lower()
    counts = sorted((len(words.findall(text)), code) for code, words in _COMMON_WORDS.items())
    (runner_up, _), (best, code) = counts[-2:]
    return code if best > 1.5 * runner_up and best >= 0.05 * text.count(" ") else ""


def guess_language(headwords: Sequence[str], texts: Sequence[str]) -> str:
    """The language of some articles' headwords, or nothing where they do not tell."""
    if 2 * sum(bool(re.search("[а-яА-Я]", word)) for word in headwords) > len(headwords):
        return "ru"
    lang = language_of([*headwords, *texts])
    # A handful of terse English rows may hold no common word at all.
    is_terse = len(words := " ".join([*headwords, *texts])) < 300 and words.isascii()
    if not lang and is_terse and not any(pattern.search(words) for pattern in _COMMON_WORDS.values()):
        return "fr" if all(FRENCH_INFINITIVE.search(word) for word in headwords) else "en"
    return lang
