"""Pointers to another verb that stand in place of a definition."""

import re

from lexgraph.model import RedirectKind, Reference, ReferenceKind

from .headwords import INFINITIVE, arabic, clean_lemma

_TO = r"\s*(?:к|от)\b:?\s*(?:(?:гл|глаг)\.:?\s*|глагол[уа]\s+)?"
_ASPECT = r"(?:не)?сов(?:ер|ерш)?\.(?:\s*вид)?|(?:не)?совершенный вид"
_RUSSIAN: dict[RedirectKind, str] = {
    # Страд. к вклеивать; Возвр. и страд. к мыть
    "passive": rf"(?:возвр\.\s*и\s*)?(?:страд(?:ат)?\.(?:\s*залог)?|страдательный залог)(?:\s*и\s*возвр\.)?{_TO}",
    # Однокр. к чихать; Сов. и однокр. к махать
    "semelfactive": rf"(?:сов(?:ер)?\.\s*(?:и\s*)?)?однокр(?:атн?)?\.{_TO}",
    "frequentative": rf"(?:многокр(?:атн?)?|учащ)\.{_TO}",
    "reflexive": rf"(?:возвр(?:атн?)?|взаимн?)\.{_TO}",
    "aspect": rf"(?:{_ASPECT}){_TO}",
    "same_as": r"то\s?же,?\s*(?:самое,?\s*)?что\b:?\s*(?:и\s+)?",
    "see": r"(?:см\.|смотри\b):?\s*",
}
_LATIN: dict[RedirectKind, str] = {
    "aspect": r"(?i:(?:im)?perfective (?:form )?of)\s+",
    "passive": r"(?i:passive (?:form )?of)\s+",
    "semelfactive": r"(?i:semelfactive (?:form )?of)\s+",
    "frequentative": r"(?i:(?:frequentative|iterative) (?:form )?of)\s+",
    "reflexive": r"(?i:reflexive (?:form )?of|forme pronominale d[e'’])\s*",
    "same_as": r"(?i:(?:the )?same as\s+(?:to\s+)?|synonym of\s+|(?:synonyme|variante(?: orthographique)?) d(?:e\s+|['’]))",
    # In lower case, "see" and "voir" open real definitions: "see again".
    "see": r"(?:See(?: also)?\s+(?!\w+ly\b|again\b|through\b|off\b)|[Vv]oy(?:\.|ez)\s+|→\s*(?:voir\s+)?|Voir\s+(?=[A-ZÉ]))",
}


def _either(table: dict[RedirectKind, str]) -> str:
    return "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in table.items())


_RUSSIAN_OPENING = re.compile(rf"(?:{_either(_RUSSIAN)})", re.IGNORECASE)
_LATIN_OPENING = re.compile(_either(_LATIN))
_LATER = re.compile(rf"[;,.]\s+(?={_RUSSIAN['same_as']}|{_RUSSIAN['passive']}|{_RUSSIAN['aspect']})", re.IGNORECASE)
_HINT = re.compile(r" к[ :]|о ?же\b")

_NUMBERS = r"\d{1,2}(?:-?[а-я]{1,2}\b(?<!и))?(?:\s*(?:,|и|[-–—])\s*(?:во?\s+)?\d{1,2})*"
_SENSE = r"(?:знач(?:\.|ени\w+|\b)|зн\.)"
_RUSSIAN_TARGET = re.compile(
    rf"""(?P<lemma>(?:не\s)?[а-яё-]+)
    (?: (?P<glued>[1-9¹²³⁴⁵]) | \s(?P<roman>(?-i:[IV]{{1,4}}))\b | \s?\((?P<starred>\d)\*(?P<within>[\d,\s]*)\) )?
    (?: \s*\((?:во?\s+)?(?P<bracketed>{_NUMBERS})\s*{_SENSE}?\s*\)
      | \s+во?\s+(?P<worded>{_NUMBERS})\s*{_SENSE}
      | \s*\(?во\ всех\ {_SENSE}\)?
      | \s+(?P<bare>{_NUMBERS})(?!\w) )?""",
    re.VERBOSE | re.IGNORECASE,
)
_LATIN_TARGET = re.compile(
    r"""(?P<lemma>(?i:s['’]|se\ )?[^\W\d_]+(?:-[^\W\d_]+)*(?:\ (?:up|down|in|out|on|off|over|away))?)
    (?:\ \((?i:se|s['’])\))? (?:,?\ v\.(?:\ [ti]\.)?)? (?:,?\ (?:n°\ ?)?(?P<bare>\d{1,2}))? (?=\s*(?:[.;,(]|$))""",
    re.VERBOSE,
)
_ASIDE = re.compile(r"\s*\((?:во?\s|\d)[^()]*\)")


def sense_numbers(printed: str) -> tuple[str, ...]:
    """The numbers in a list of them, with ranges written out.

    >>> sense_numbers("1, 3–5 и 7")
    ('1', '3', '4', '5', '7')
    """
    ranges = re.findall(r"(\d{1,2})(?:\s*[-–—]\s*(\d{1,2}))?", printed)
    return tuple(str(number) for first, last in ranges for number in range(int(first), int(last or first) + 1))


def reference_at(kind: ReferenceKind, text: str, start: int = 0) -> tuple[Reference, int] | None:
    """The Russian verb named at a place in the text, with its homonym and senses, and where that ends."""
    found = _RUSSIAN_TARGET.match(text, start)
    if not found or not INFINITIVE.search(found["lemma"].lower()):
        return None
    homonym = arabic(found["glued"] or found["roman"] or found["starred"] or "")
    numbers = found["within"] or found["bracketed"] or found["worded"] or found["bare"] or ""
    return Reference(kind, clean_lemma(found["lemma"]), homonym, sense_numbers(numbers)), found.end()


def _russian(text: str, start: int) -> tuple[Reference, str] | None:
    opening = _RUSSIAN_OPENING.match(text, start)
    target = opening and reference_at(_kind(opening), text, opening.end())
    if not target:
        return None
    reference, end = target
    if aside := _ASIDE.match(text, end):
        end = aside.end()
    rest = text[end:]
    if phrase := re.match(r"(?: [а-яё-]+)+(?=[;,.]|$| \()", rest):
        if re.match(r" (?:в знач|и |или )", rest):
            rest = re.sub(r"^ (?:в знач\S*|и|или)", "", rest)
        elif len(phrase[0].split()) <= 3:  # то же, что снимать с должности
            reference, rest = Reference(reference.kind, reference.lemma + phrase[0]), rest[phrase.end() :]
    return reference, rest


def _latin(text: str) -> tuple[Reference, str] | None:
    opening = _LATIN_OPENING.match(text)
    target = opening and _LATIN_TARGET.match(text, opening.end())
    if not opening or not target:
        return None
    numbers = sense_numbers(target["bare"] or "")
    return Reference(_kind(opening), clean_lemma(target["lemma"]), "", numbers), text[target.end() :]


def _kind(opening: re.Match[str]) -> RedirectKind:
    return next(kind for kind in _RUSSIAN if kind == opening.lastgroup)


def split_redirect(text: str) -> tuple[Reference | None, str]:
    """A definition's redirect, and what is left of the definition.

    >>> split_redirect("Страд. к гл. мыть II 2; очищаться водой")
    (Reference(kind='passive', lemma='мыть', homonym='2', numbers=('2',)), 'очищаться водой')
    """
    if found := _russian(text, 0) or _latin(text):
        return found[0], _tidy(found[1])
    if _HINT.search(text) and (later := _LATER.search(text)) and (found := _russian(text, later.end())):
        return found[0], "; ".join(filter(None, (text[: later.start()], _tidy(found[1]))))
    return None, text


def _tidy(rest: str) -> str:
    rest = rest.lstrip(" .,;:—–-")
    whole = re.fullmatch(r"(?:\((?:в знач\S* )?([^()]*)\)|«([^«»]*)»)\.?", rest)
    return (whole[1] or whole[2] or "") if whole else rest
