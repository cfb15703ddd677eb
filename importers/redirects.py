"""Pointers to another verb that stand in place of a definition."""

import re

from lexgraph.model import RedirectKind, Reference, ReferenceKind

from .headwords import INFINITIVE, arabic, clean_lemma

_TO = r"\s*(?:к|от)\b:?\s*(?:(?:гл|глаг)\.:?\s*|глагол[уа]\s+)?"
_ASPECT = r"(?:не)?сов(?:ер|ерш)?\.(?:\s*вид)?|н?св\.|(?:не)?совершенный вид"
_RUSSIAN: dict[RedirectKind, str] = {
    # Страд. к вклеивать; Возвр. и страд. к мыть
    "passive": rf"(?:возвр\.\s*и\s*)?(?:страд(?:ат)?\.(?:\s*залог)?|страдательный залог)(?:\s*и\s*возвр\.)?{_TO}",
    # Однокр. к чихать; Сов. и однокр. к махать
    "semelfactive": rf"(?:сов(?:ер)?\.\s*(?:и\s*)?)?однокр(?:атн?)?\.{_TO}",
    "frequentative": rf"(?:многокр(?:атн?)?|учащ)\.{_TO}",
    "reflexive": rf"(?:возвр(?:атн?)?|взаимн?)\.{_TO}",
    "aspect": rf"(?:{_ASPECT}){_TO}",
    "same_as": r"(?:то\s?же,?\s*(?:самое,?\s*)?что\b:?\s*(?:и\s+)?|==?\s*)",
    "see": r"(?:см\.|смотри\b|<=):?\s*",
}
_LATIN: dict[RedirectKind, str] = {
    "aspect": r"(?i:(?:im)?perfective (?:form )?of)\s+",
    "passive": r"(?i:passive (?:form )?of)\s+",
    "semelfactive": r"(?i:semelfactive (?:form )?of)\s+",
    "frequentative": r"(?i:(?:frequentative|iterative) (?:form )?of)\s+",
    "reflexive": r"(?i:reflexive (?:form )?of|forme pronominale d[e'’])\s*",
    "same_as": r"(?i:(?:the )?same as\s+(?:to\s+)?|synonym of\s+"
    r"|(?:an? |the )?(?:(?:obs\.|obsolete|old|archaic|alternative) (?:form|spelling)|variant) of\s+"
    r"|(?:synonyme|variante(?: orthographique)?) d(?:e\s+|['’])|le même que\s+)",
    # In lower case, "see" and "voir" open real definitions: "see again".
    "see": r"(?:See(?: also| under)?\s+(?!\w+ly\b|(?:again|through|off|well|someone|something)\b)"
    r"|[Vv]oy(?:\.|ez)\s+|→\s*(?:voir\s+)?|Voir\s+(?=[A-ZÉ]))",
}


def _either(table: dict[RedirectKind, str]) -> str:
    return "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in table.items())


_RUSSIAN_OPENING = re.compile(_either(_RUSSIAN), re.IGNORECASE)
_LATIN_OPENING = re.compile(_either(_LATIN))
_LATER = re.compile(rf"[;,.]\s+(?={'|'.join(_RUSSIAN[kind] for kind in _RUSSIAN if kind != 'see')})", re.IGNORECASE)
_HINT = re.compile(r"\. к[ :]|о ?же\b")

_NUMBERS = r"\d{1,2}(?:-?[а-я]{1,2}\b(?<!и))?(?:\s*(?:,|и|[-–—/])\s*(?:во?\s+)?\d{1,2}){0,30}"
_SENSE = r"(?:знач(?:\.|ени\w+|\b)|зн\.)"
_RUSSIAN_TARGET = re.compile(
    rf"""(?P<lemma>(?:не\s)?[а-яё-]+)
    (?: (?P<glued>[1-9¹²³⁴⁵]) | \s(?P<roman>(?-i:[IV]{{1,4}}))\b | \s?\((?P<starred>\d)\*(?P<within>[\d,\s-]*)\)
      | \s(?P<spaced>[1-9])(?=\s+(?:N|\(?во?\s)\d) )?
    (?: \s*\((?:во?\s+)?(?P<bracketed>{_NUMBERS})\s*{_SENSE}?\s*\)
      | \s+во?\s+(?P<worded>{_NUMBERS})\s*{_SENSE}
      | \s*\(?во\ всех\ {_SENSE}\)?
      | \s+N?(?P<bare>{_NUMBERS})(?!\w) )?""",
    re.VERBOSE | re.IGNORECASE,
)
_LATIN_TARGET = re.compile(
    r"""(?P<lemma>(?i:s['’]|se\ )?[^\W\d_]+(?:[-'][^\W\d_]+)*(?:\ (?:up|down|in|out|on|off|over|away))?
        (?:\ \((?i:se|s['’])\))?)
    (?:,?\ v\.(?:\ [ti]\.)?)? (?:,?\ (?:n°\ ?)?(?P<bare>\d{1,2}))? (?=\s*(?:[.;,(]|$)|\ (?:and|et)\ [A-ZÉ])""",
    re.VERBOSE,
)
_ASIDE = re.compile(r"\s*\((?:во?\s+\d|\d|см\.|кроме)[^()]*\)")
_NEXT_TARGET = re.compile(rf"(?:,?\s+(?:и|или)\s+|,\s*)(?P<to>{_TO})?")
_PHRASE = re.compile(r"(?: [а-яё-]+){1,3}(?=[;,.]|$| \()")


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
    homonym = arabic(found["glued"] or found["roman"] or found["starred"] or found["spaced"] or "")
    numbers = found["within"] or found["bracketed"] or found["worded"] or found["bare"] or ""
    aside = _ASIDE.match(text, found.end())
    return Reference(kind, clean_lemma(found["lemma"]), homonym, sense_numbers(numbers)), (aside or found).end()


def redirects_at(text: str, start: int) -> tuple[list[Reference], int] | None:
    """The targets of a Russian redirect that opens at a place in the text, and where it ends."""
    opening = _RUSSIAN_OPENING.match(text, start)
    if not opening or not (target := reference_at(kind := _kind(opening), text, opening.end())):
        return None
    targets, end = [target[0]], target[1]
    # "Страд. к мыть и стирать" names two verbs, while "страд. к мыть, очищаться водой" goes on to define.
    while (joint := _NEXT_TARGET.match(text, end)) and (target := reference_at(kind, text, joint.end())):
        is_bare = not (joint["to"] or target[0].numbers or target[0].homonym)
        if is_bare and (joint[0].strip() == "," or text[target[1] : target[1] + 1] not in ".;,"):
            break
        targets, end = [*targets, target[0]], target[1]
    if (phrase := _PHRASE.match(text, end)) and not re.match(" (?:в знач|и |или )", phrase[0]):
        targets[-1], end = Reference(kind, targets[-1].lemma + phrase[0]), phrase.end()  # то же, что снимать с учёта
    return targets, end


def _latin(text: str) -> tuple[list[Reference], int] | None:
    opening = _LATIN_OPENING.match(text)
    target = opening and _LATIN_TARGET.match(text, opening.end())
    if not opening or not target:
        return None
    return [
        Reference(_kind(opening), clean_lemma(target["lemma"]), "", sense_numbers(target["bare"] or ""))
    ], target.end()


def _kind(opening: re.Match[str]) -> RedirectKind:
    return next(kind for kind in _RUSSIAN if kind == opening.lastgroup)


def split_redirect(text: str) -> tuple[list[Reference], str]:
    """The targets of a definition's redirect, and what is left of the definition.

    >>> split_redirect("Страд. к гл. мыть II 2; очищаться водой")
    ([Reference(kind='passive', lemma='мыть', homonym='2', numbers=('2',))], 'очищаться водой')
    """
    if found := redirects_at(text, 0) or _latin(text):
        return found[0], _tidy(text[found[1] :])
    if _HINT.search(text) and (later := _LATER.search(text)) and (found := redirects_at(text, later.end())):
        return found[0], "; ".join(filter(None, (text[: later.start()], _tidy(text[found[1] :]))))
    return [], text


def _tidy(rest: str) -> str:
    """What follows a redirect, unless that is only more of it: "See Teen, n., 2", "Voy. X et Y"."""
    if re.fullmatch(r"(?:[\s,.;&]|\d|[a-z]\b|and\b|et\b|[A-ZÉ][\w-]*+(?![\s,]+[a-z]{4}))*+", rest) and not re.match(
        r"[.;] [A-Z]", rest
    ):
        return ""
    rest = re.sub(r"^(?:в знач\S*|и|или) ", "", rest.lstrip(" .,;:—–-"))
    whole = re.fullmatch(r"(?:\((?:в знач\S* )?([^()]*)\)|«([^«»]*)»)\.?", rest)
    return (whole[1] or whole[2] or "") if whole else rest
