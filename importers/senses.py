"""The last steps that all senses take: clean spelling, redirects, and numbers that run on."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from lexgraph.model import Reference, Sense
from lexgraph.words import verb_id

from . import limits
from .articles import Unreadable
from .headwords import arabic, clean_text, is_infinitive, split_homonym
from .redirects import split_redirect

_ASPECT_PAIR = re.compile(r"([а-яё -]+?) ?\(([^()]*)\)")  # дать (давать), внедрить(-рять)


def finish(sense: Sense) -> Sense:
    """A sense as a layout gave it, made ready for the graph."""
    if len(sense.lemma) > limits.HEADWORD_CHARACTERS:
        raise Unreadable(f"its headword is longer than the limit of {limits.HEADWORD_CHARACTERS} characters")
    lemma, homonym = split_homonym(sense.lemma)
    if "(" in lemma and (pair := _ASPECT_PAIR.fullmatch(lemma)):
        partners = [Reference("partner", word) for word in re.findall(r"(?<![\w-])\w+", pair[2]) if is_infinitive(word)]
        return finish(replace(sense, lemma=pair[1], references=(*sense.references, *partners)))
    if not lemma:
        raise Unreadable("it has no headword")
    text = clean_text(sense.text)
    redirects, text = ([_clean(sense.redirect)], text) if sense.redirect else split_redirect(text)
    # "страд. к мыть; то же, что умываться": a second redirect is no definition either.
    if redirects and text:
        more, text = split_redirect(text)
        redirects += more
    examples = tuple(filter(None, map(clean_text, sense.examples))) if sense.examples else ()
    is_clean = (lemma, text, examples) == (sense.lemma, sense.text, sense.examples)
    if is_clean and not (redirects or sense.references or sense.homonym or sense.group):
        return sense
    references = dict.fromkeys([*redirects[1:], *map(_clean, sense.references)])
    return replace(
        sense,
        lemma=lemma,
        text=text,
        homonym=arabic(sense.homonym) or homonym,
        group=clean_text(sense.group),
        examples=examples,
        redirect=redirects[0] if redirects and redirects[0].lemma else None,
        references=tuple(to for to in references if to.lemma and (to.lemma != lemma or to.numbers)),
    )


def _clean(reference: Reference) -> Reference:
    lemma, homonym = split_homonym(reference.lemma[: limits.HEADWORD_CHARACTERS])
    if lemma == reference.lemma:
        return reference
    return replace(reference, lemma=lemma, homonym=reference.homonym or homonym)


def number(senses: Sequence[Sense], lang: str, *, keep: bool) -> list[Sense]:
    """Give each verb's senses distinct numbers. With ``keep``, a number that is free stays as it is.

    Otherwise numbers count from 1 through the homonyms, and a shade such as ``2.1`` follows the sense before it.
    """
    places = defaultdict(list)
    for place, sense in enumerate(senses):
        places[verb_id(lang, sense.lemma)].append(place)
    numbered = list(senses)
    for group in places.values():
        printed = [senses[place].number for place in group]
        for place, old, new in zip(group, printed, _kept(printed) if keep else _run_on(printed), strict=True):
            if new != old:
                numbered[place] = replace(senses[place], number=new, printed_number=old)
    return numbered


def _kept(printed: list[str]) -> list[str]:
    taken = set(printed)
    if len(taken) == len(printed) and all(printed):
        return printed
    free = (str(count) for count in range(1, 2 * len(printed) + 1) if str(count) not in taken)
    first = {old: place for place, old in reversed(list(enumerate(printed))) if old}
    return [old if first.get(old) == place else next(free) for place, old in enumerate(printed)]


def _run_on(printed: list[str]) -> list[str]:
    numbers, count, shades = [], 0, 0
    for old in printed:
        if "." in old and count:
            shades += 1
            numbers.append(f"{count}.{shades}")
        else:
            count, shades = count + 1, 0
            numbers.append(str(count))
    return numbers
