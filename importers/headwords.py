"""Headwords: their clean spelling, and whether they are verbs."""

import re
from functools import lru_cache

from lexgraph.words import unstress

INFINITIVE = re.compile(r"(?:[аеёиоуыя]ть|[аея]сть|зть|[сзйд]ти|[еиоя]чь)(?:ся|сь)?(?![а-яё])")
"""The ending of a Russian infinitive, and of a few nouns."""

FRENCH_INFINITIVE = re.compile(
    r"(?:er|[iï]r|[nru]dre|[aeu]ttre|[aoê]î?tre|[iu]vre|ire|clo?u?re|ompre|aincre|outre|ichtre)\b"
)

# Words that end like Russian infinitives. Some, such as печь, are verbs as well, so the definition decides.
_LOOKALIKE = re.compile(
    r"""(?:бого|пра)?мать|кровать|\w*печать|благодать|рать|гать|тать|стать|знать|исполать|зять|рукоять|ять|подать
    |дескать|\w*память|опять|вспять|\w*(?:дцать|десять|девять)|пять|(?:моно)?нить|прыть|(?:нея)?сыть|сныть|выть
    |(?:\w+[ое])?сеть|плеть|(?:под)?клеть|треть|мечеть|поветь|нежить|пажить|путь|суть|муть|жуть|ртуть|(?:ни|чуть-)?чуть
    |плоть|\w*(?:коть|готь|хоть)|лапоть|ломоть|щепоть|\w*часть|(?:об|в|с)ласть|\w*масть|\w*(?:страсть|снасть)|пясть
    |(?:на|про|ло)?пасть|\w*(?:[жшщлв]|[уюя]ч)есть|(?:го|п)?ресть|горесть|[мт]есть|(?:по|не)?честь
    |(?:пол[у]?)?ночь|дочь|(?:не|по|нев)?мочь|(?:на)?прочь|щ[её]лочь|мелочь|сволочь|бестолочь|навзничь|дичь|(?:си)?речь
    |(?:электро)?печь|течь|горечь|картечь|сечь|точь-в-точь|\w*ости|прости|травести|двести|сласти|страсти|отчасти""",
    re.VERBOSE,
)
_ASIDES = re.compile(r"\([^()]*\)|\b(?:чтобы|котор|где\b(?!-)|способн|возможност|умени).*")
_APOSTROPHE_STRESS = re.compile(r"\[/?'\]|[’'`´](?=[аеёиоуыэюяАЕЁИОУЫЭЮЯ])(?:(?<=[а-яёА-ЯЁ].)|(?=.[А-ЯЁ]))")
_STRESS = re.compile("[\u0300-\u036fѐѝЀЍ'’`´](?<![a-zA-Z]['’])")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PLAIN_LEMMA = re.compile(r"[а-яё]+|[a-zà-ÿ]+")
_PRONOUN = re.compile(r"(.+?),? ?\((se|s')\)")
_HOMONYM = re.compile(r"(.*?[^\W\d_]\)?)(?:[ .]?([1-9¹²³⁴⁵⁶⁷⁸⁹])| \(([1-9])\)| ([IV]{1,4}))\.?")
_ROMAN = {"I": "1", "II": "2", "III": "3", "IV": "4", "V": "5", "VI": "6", "VII": "7", "VIII": "8"}
_SUPERSCRIPTS = str.maketrans("¹²³⁴⁵⁶⁷⁸⁹", "123456789")
# Typed or scanned Russian often has Latin letters that look the same.
_TWINS = str.maketrans("aceopxyáéóýë", "асеорхуаеоуё")
_MIXED_WORD = re.compile(r"\b(?=\w*[а-яё])\w*[aceopxyáéóýë]\w*")
_NOT_A_VERB_GLOSS = re.compile(
    r"(?:an?|the|one who|of or|une?|le|la|les|celui|celle|qui|action d\w*|personne|sorte d\w*)\s|l['’]", re.IGNORECASE
)


def clean_text(text: str) -> str:
    """Text on one line, without stress marks and invisible characters."""
    # Most text needs none of this, and the checks are many times as quick as the changes.
    if not text.isprintable():
        text = " ".join(_INVISIBLE.sub("", text).split())
    if not text.isascii() and _STRESS.search(text):
        text = unstress(_APOSTROPHE_STRESS.sub("", text))
    return " ".join(text.split()) if "  " in text else text.strip()


def clean_lemma(headword: str) -> str:
    """The spelling under which a verb is stored.

    >>> [clean_lemma(word) for word in ("’УХАТЬ", "ABSTENIR (S')", "to give_up")]
    ['ухать', "s'abstenir", 'give up']
    """
    if _PLAIN_LEMMA.fullmatch(lower := headword.lower()):
        return lower
    lemma = " ".join(clean_text(headword).replace("’", "'").replace("_", " ").split()).strip(" ,:;*")
    lemma = lemma.removesuffix(".") if lemma.count(".") == 1 else lemma
    # A capital that opens the headword is typography. Later ones are names: "go Dutch".
    first, space, rest = lemma.removeprefix("to ").removeprefix("To ").removeprefix("TO ").partition(" ")
    lemma = first.lower() + space + (rest.lower() if lemma.isupper() or lemma.istitle() else rest)
    lemma = _MIXED_WORD.sub(lambda word: word[0].translate(_TWINS), lemma)
    lemma = re.sub(r"(?<=[а-яё])'|'(?=[а-яё])", "", lemma)
    if pronominal := _PRONOUN.fullmatch(lemma):
        return ("se " if pronominal[2] == "se" else "s'") + pronominal[1]
    return lemma


def arabic(number: str) -> str:
    """A homonym's number in plain digits."""
    return _ROMAN.get(number) or number.translate(_SUPERSCRIPTS)


@lru_cache(maxsize=256)
def split_homonym(headword: str) -> tuple[str, str]:
    """A printed headword's lemma and homonym number.

    >>> split_homonym("ЗРЕТЬ2"), split_homonym("топить II")
    (('зреть', '2'), ('топить', '2'))
    """
    if _PLAIN_LEMMA.fullmatch(lower := headword.lower()):
        return lower, ""
    if found := _HOMONYM.fullmatch(clean_text(headword)):
        return clean_lemma(found[1]), arabic(found[2] or found[3] or found[4])
    return clean_lemma(headword), ""


def is_infinitive(word: str) -> bool:
    """Whether a Russian word in lower case can only be an infinitive."""
    return bool(INFINITIVE.search(word)) and not _LOOKALIKE.fullmatch(word)


def looks_like_verb(lemma: str, definition: str, lang: str) -> bool:
    """Tell a verb from other words, for sources that give no part of speech."""
    if lang == "ru":
        if _LOOKALIKE.fullmatch(lemma):
            words = re.findall(r"[а-яё-]+", _ASIDES.sub("", definition[:300].lower()))
            return not words or bool(INFINITIVE.search(words[0])) or any(map(is_infinitive, words[:5]))
        return bool(INFINITIVE.search(lemma.lower()))
    if lang == "fr" and not FRENCH_INFINITIVE.search(lemma):
        return False
    return not _NOT_A_VERB_GLOSS.match(definition) and bool(re.search("[a-zA-Z]", lemma))
