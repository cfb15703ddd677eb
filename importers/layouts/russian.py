"""The Russian explanatory dictionaries. They share one plan, and differ in the signs that ``Dialect`` lists.

ЗАГОЛОВОК², endings; aspect, government. 1. Labels. Definition. Examples. || A shade. 2. … ◊ Idioms.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from lexgraph.model import Reference, Sense, Transitivity

from ..articles import Article, LeftOut, Unreadable
from ..grammar import aspect_in, transitivity_in
from ..headwords import INFINITIVE, looks_like_verb, split_homonym
from ..redirects import redirects_at, sense_numbers
from .prose import headwords_and_body, masked, numbered_parts
from .russian_lines import gather as gather
from .russian_sense import ASPECT, NOMINAL, PART_OF_SPEECH, Parts, labels_in, partners_in, split_sense

_IS_VERB = re.compile(rf"(?<![а-я])(?:{ASPECT}|(?:не)?перех\.|гл(?:аг)?\.)")
_IS_NOMINAL = re.compile(rf"(?<![а-я-])(?:{NOMINAL})")
_ROMAN = re.compile(rf"(?:^|(?<=[.;)]) )([IV]{{1,4}})\.?(?:$|\s+(?={PART_OF_SPEECH}|-[а-я]))", re.MULTILINE)
_ARABIC = re.compile(rf"(?:^|(?<=[.;)]) )(\d)\.\s+(?={PART_OF_SPEECH})", re.MULTILINE)
_NOT_OWN = re.compile(rf"\bв (?:{ASPECT})|(?:{ASPECT}) нет")
_IDIOMS = re.compile(r"[◊♦◆❖•¤](?s:.*?)(?=\n\d+\. |\Z)")
_VARIANT = re.compile(r"(?:^|[ ,;])(?:и|или) (?:\([^()]*\) )?([А-ЯЁ-]{4,}\d?)")
_DERIVED = re.compile(
    rf"(?:({ASPECT}|однокр\.) ([а-яё]+)(?![а-яё.])|([А-Я][а-яё]+),[^.А-Я]*({ASPECT}))(?:[^|(А-Я]*\(к? ?([\d, и-]+) зн)?"
)


@dataclass(frozen=True)
class Dialect:
    """A dictionary's own signs, as regular expressions."""

    shade: str
    """Opens a shade of meaning."""
    derived: str = "(?!)"
    """Opens the list of derived words at the article's end."""

    def __call__(self, article: Article) -> Iterator[Sense | LeftOut]:
        if not any(INFINITIVE.search(split_homonym(headword)[0]) for headword in article.headwords):
            return
        headwords, text = headwords_and_body(article)
        # Some copies of Ushakov put a dot before each abbreviation, and a space after it.
        text = text.replace("·", "").replace(" )", ")")
        for homonym, part in _homonyms(text):
            senses, head = self._senses(part)
            stated = _IS_VERB.search(masked(head))
            if not stated and _IS_NOMINAL.search(masked(head)):
                continue
            for headword in (*headwords, *_VARIANT.findall(head)):
                lemma, own = split_homonym(headword)
                if INFINITIVE.search(lemma) and (
                    stated or looks_like_verb(lemma, senses[0].text if senses else "", "ru")
                ):
                    if not senses:
                        raise Unreadable("it has no definition")
                    yield from (
                        replace(sense, lemma=lemma, homonym=homonym or own, group=article.group) for sense in senses
                    )

    def _senses(self, text: str) -> tuple[list[Sense], str]:
        """A homonym's senses, still without a lemma, and its grammar."""
        text, *derived = re.split(self.derived, text, maxsplit=1)
        head, numbered = numbered_parts(_IDIOMS.sub("", text))
        found = [
            (f"{number or 1}.{index}" if index else number, parts)
            for number, body in numbered or [("", head)]
            for index, parts in enumerate(self._shades(body))
        ]
        if not numbered:
            head = found[0][1].grammar
        common = Parts(head, "", labels_in(head), [], partners_in(head))
        senses = [_sense(number, parts, common, "".join(derived)) for number, parts in found if parts.text]
        return senses, head

    def _shades(self, body: str) -> Iterator[Parts]:
        main, *shades = re.split(self.shade, re.sub(r"(?<![^\s])а\) ", "", body, count=1))
        yield split_sense(main)
        # A shade may have examples alone.
        yield from (
            parts for parts in map(split_sense, shades) if INFINITIVE.search(parts.text) or parts.text[:2] == "о "
        )


def _homonyms(text: str) -> list[tuple[str, str]]:
    before, *parts = (_ARABIC if _ARABIC.match(text) else _ROMAN).split(text)
    if not parts or (len(before) > 60 and parts[0] != "II"):
        return [("", text)]
    first = [("I", before)] if parts[0] == "II" and before.strip() else []
    return first + list(zip(parts[::2], parts[1::2], strict=True))


def _sense(number: str, parts: Parts, common: Parts, derived: str) -> Sense:
    own, shared = (_NOT_OWN.sub("", masked(note.grammar)) for note in (parts, common))
    redirect = redirects_at(parts.text, 0)
    partners = [
        Reference("partner", found[2] or found[3])
        for found in _DERIVED.finditer(derived)
        if INFINITIVE.search(found[2] or found[3]) and (not found[5] or number in sense_numbers(found[5]))
    ]
    return Sense(
        "",
        number,
        parts.text,
        tuple(dict.fromkeys(common.labels + parts.labels)),
        tuple(parts.examples),
        aspect=aspect_in(own)
        or aspect_in(shared)
        or aspect_in(parts.text[: redirect[1]].partition(" к")[0] if redirect else ""),
        transitivity=transitivity_in(own) or transitivity_in(shared) or _governed(own) or _governed(shared),
        references=(*common.references, *parts.references, *partners),
    )


def _governed(grammar: str) -> Transitivity:
    """Dictionaries that never write "перех." show it by a direct object."""
    return "transitive" if re.search(r"(?:^|[.,;] )(?:кого|что)\b", grammar) else ""


mas = Dialect(r"\|\||‖|∥|\s//\s")
efremova = Dialect(r"\|\||//|\s[б-з]\) ")
ushakov = Dialect(r"\|\|?|‖")
kuznetsov = Dialect(r"//|\|\|", r"(?<!\w)[<◁](?!=)")
ozhegov = Dialect(r"(?!)", r"(?:\|\||‖|\bII)\s*(?=(?:не)?сов\.|однокр\.|многокр\.|возвр\.|сущ\.|прил\.)")
babenko = Dialect(r"(?!)")
generic = Dialect(r"\|\||‖|\s//\s|\s[б-з]\) ", ozhegov.derived + r"(?=\w+\. [а-яё]+,)")
