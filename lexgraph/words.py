"""How spellings are compared."""

import re
import unicodedata
from functools import lru_cache

# Composition (NFC) comes first, so that "é" keeps its accent; only ѐ and ѝ compose with a stress mark in Cyrillic.
_STRESS = re.compile("[\u0300\u0301]")
_COMPOSED_STRESS = re.compile("[ѐѝЀЍ]")
_UNSTRESSED = {"ѐ": "е", "ѝ": "и", "Ѐ": "Е", "Ѝ": "И"}
_FOLDED = re.compile("[a-zа-я]+")
_DIGITS = re.compile(r"(\d+)")


def unstress(text: str) -> str:
    """Remove stress marks, and keep й, ё and French accents.

    >>> unstress("идти\u0301"), unstress("pe\u0301cher")
    ('идти', 'pécher')
    """
    text = _STRESS.sub("", unicodedata.normalize("NFC", text))
    return _COMPOSED_STRESS.sub(lambda found: _UNSTRESSED[found[0]], text)


def fold(text: str) -> str:
    """The form under which spellings are one: without case, stress, ё, underscores or curly apostrophes.

    >>> fold("Переплётать"), fold("give_up"), fold("s’en aller")
    ('переплетать', 'give up', "s'en aller")
    """
    if _FOLDED.fullmatch(text):
        return text
    return " ".join(unstress(text).lower().replace("ё", "е").replace("_", " ").replace("’", "'").split())


@lru_cache(maxsize=1 << 18)
def verb_id(lang: str, lemma: str) -> str:
    """The id of a Verb node.

    >>> verb_id("ru", "Идти\u0301")
    'ru:идти'
    """
    return f"{lang}:{fold(lemma)}"


@lru_cache(maxsize=1 << 12)
def number_order(number: str) -> tuple[str | int, ...]:
    """A sort key for sense numbers.

    >>> sorted(["10", "2.1", "2"], key=number_order)
    ['2', '2.1', '10']
    """
    return tuple(int(part) if index % 2 else part for index, part in enumerate(_DIGITS.split(number)))
