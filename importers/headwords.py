"""Headwords: their clean spelling, and whether they are verbs."""

import re

from lexgraph.words import unstress

INFINITIVE = re.compile(r"(?:[аеёиоуыя]ть|[аея]сть|зть|[сзйд]ти|[еио]чь|[яо]чь)(?:ся|сь)?(?![а-яё])")
"""The ending of a Russian infinitive, and of a few nouns."""

FRENCH_INFINITIVE = re.compile(r"(?:er|[iï]r|[^\W\d_]re)\b")

# Words that end like Russian infinitives. Some, such as печь, are verbs as well, so the definition decides.
_LOOKALIKE = re.compile(
    r"""(?:бого|пра)?мать|кровать|(?:недо)?печать|благодать|рать|гать|тать|стать|знать|исполать|зять|рукоять|ять
    |(?:бес)?память|пядь|опять|вспять|\w*(?:дцать|десять)|пять|девять|шесть|нить|финифть|прыть|сыть|выть|сеть|плеть
    |клеть|треть|четверть|мечеть|подклеть|поветь|нежить|пажить|\w*сеть|путь|суть|муть|жуть|ртуть|чуть|ничуть|чуть-чуть
    |\w*(?:плоть|коть|готь|поть|моть|хоть)|\w*(?:часть|ласть|масть|расть|насть|[жчшщлвр]есть)|(?:на|про)?пасть|месть|пясть
    |(?:пол[у]?)?ночь|дочь|мочь|немочь|помочь|прочь|щ[её]лочь|мелочь|сволочь|навзничь|дичь|речь|печь|течь|желчь|горечь
    |картечь|сечь|точь-в-точь|почти|прости|травести|новости|сласти|снасти|страсти|почести""",
    re.VERBOSE,
)
_APOSTROPHE_STRESS = re.compile(r"\[/?'\]|[’'`´](?=[аеёиоуыэюяАЕЁИОУЫЭЮЯ])(?:(?<=[а-яёА-ЯЁ].)|(?=.[А-ЯЁ]))")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_UNUSUAL = re.compile(r"[^ -&(-Z\\^_a-~а-яёА-ЯЁ«»—]|  ")
_PLAIN_LEMMA = re.compile(r"[а-яё]+|[a-z]+")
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
    if _UNUSUAL.search(text):
        text = " ".join(unstress(_INVISIBLE.sub("", _APOSTROPHE_STRESS.sub("", text))).split())
    return text.strip()


def clean_lemma(headword: str) -> str:
    """The spelling under which a verb is stored.

    >>> [clean_lemma(word) for word in ("’УХАТЬ", "ABSTENIR (S')", "to give_up")]
    ['ухать', "s'abstenir", 'give up']
    """
    if _PLAIN_LEMMA.fullmatch(headword):
        return headword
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


def split_homonym(headword: str) -> tuple[str, str]:
    """A printed headword's lemma and homonym number.

    >>> split_homonym("ЗРЕТЬ2"), split_homonym("топить II")
    (('зреть', '2'), ('топить', '2'))
    """
    if _PLAIN_LEMMA.fullmatch(headword):
        return headword, ""
    if found := _HOMONYM.fullmatch(clean_text(headword)):
        return clean_lemma(found[1]), arabic(found[2] or found[3] or found[4])
    return clean_lemma(headword), ""


def looks_like_verb(lemma: str, definition: str, lang: str) -> bool:
    """Tell a verb from other words, for sources that give no part of speech."""
    if lang == "ru":
        if _LOOKALIKE.fullmatch(lemma):
            words = re.findall(r"[а-яё-]+", re.sub(r"\([^()]*\)", "", definition.lower()))
            return not words or any(INFINITIVE.search(word) and not _LOOKALIKE.fullmatch(word) for word in words[:5])
        return bool(INFINITIVE.search(lemma.lower()))
    if lang == "fr" and not FRENCH_INFINITIVE.search(lemma):
        return False
    return not _NOT_A_VERB_GLOSS.match(definition) and bool(re.search("[a-zA-Z]", lemma))
