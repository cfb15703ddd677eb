"""The shape of a definition: which verbs it names, and the part that each plays."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from ..model import RedirectKind
from ..words import fold
from .base import Language, Tag

Role = Literal["head", "governed", "aside", "pointer"]
"""A head is what a clause is built on. A governed verb depends on another word; an aside is in brackets."""

CONTENT = frozenset({"infinitive", "gerund", "finite", "noun", "adjective", "adverb"})
MOST_TOKENS = 200
"""The head of a definition is never this far in, so the rest of a longer text is not read."""

_LETTERS = r"[^\W_]+(?:[\u0300-\u036f]+[^\W_]*)*"
_TOKEN = re.compile(rf"{_LETTERS}(?:-{_LETTERS})*['’]?|[,;:()\[\]/—–]|\.(?= +[A-ZÀ-ÝА-ЯЁ])")
_PUNCTUATION = {":": ";", ".": ";", "[": "(", "]": ")", "—": ",", "–": ","}
_JOINS = frozenset({",", "and", "/", "(", ")", "filler"})
_BREAKS = frozenset({",", ";", "(", ")", "subordinator", "gerund", "finite"})


@dataclass(slots=True)
class Mention:
    """An infinitive in a definition."""

    lemma: str
    start: int
    end: int
    role: Role
    clause: int
    """The number of its part of the definition; semicolons divide the parts."""
    token: int
    """The index of the first token after it."""
    plain: str = ""
    """The verb without its pronoun or particle, if it has one."""
    pointer: RedirectKind | None = None
    twin: "Mention | None" = None
    """The verb just before it that it repeats in the other aspect: "ударять (ударить)"."""
    governor: "Mention | None" = None
    negated: bool = False
    place: int = 0
    run: int = 1
    """It is at ``place`` in a ``run`` of coordinated verbs, which share what follows them."""
    before: int = 0
    after: int = 0
    """How many words of content stand before and after the run, up to a comma or the next verb."""
    follows: str = ""
    """The kind of what follows the run."""
    complement: Tag | None = None
    """The noun, adjective or infinitive that completes it."""
    linked: bool = False
    """Whether a preposition leads to the complement."""
    phrase: str = ""
    phrase_end: int = 0
    """The verb with its complement but no modifiers, and where that ends in the text."""
    qualified: bool = False
    """Whether its clause also has a gerund or a subordinate clause."""
    bare: bool = False
    """Whether its clause holds nothing but verbs and placeholders, as a list of synonyms does."""


@dataclass(slots=True)
class Gloss:
    """A definition, as read."""

    mentions: list[Mention]
    tags: list[Tag]
    content: list[str]
    """The lemmas of its words of content."""


@lru_cache(maxsize=1 << 18)
def _folded(token: str) -> str:
    return _PUNCTUATION.get(token) or fold(token)


def read(text: str, language: Language, headwords: Container[str] = ()) -> Gloss:
    """Find the infinitives of a definition. ``headwords`` are folded verbs that help where form does not tell.

    >>> from lexgraph.languages import load
    >>> [(verb.lemma, verb.role) for verb in read("To force someone to leave", load("en"), {"leave"}).mentions]
    [('force', 'head'), ('leave', 'governed')]
    """
    found = list(_TOKEN.finditer(text))[:MOST_TOKENS]
    tokens = [_folded(token[0]) for token in found]
    tags = language.tag(tokens, headwords)
    mentions = _find_mentions(text, found, tags, language)
    for run in _runs(mentions, tags):
        _describe(run, found, tokens, tags)
    _mark_bare(mentions, tags)
    return Gloss(mentions, tags, [tag.lemma for tag in tags if tag.kind in CONTENT])


def _find_mentions(text: str, found: Sequence[re.Match[str]], tags: Sequence[Tag], language: Language) -> list[Mention]:
    mentions: list[Mention] = []
    clause = depth = before = 0
    head: Mention | None = None  # The clause's latest head.
    opened = ""  # What makes the verbs up to the next comma dependent: a gerund, a subordinator, another verb.
    for index, tag in enumerate(tags):
        kind = tag.kind
        if kind == "infinitive":
            first, last = index - tag.before, index + tag.after
            verb = Mention(tag.lemma, found[first].start(), found[last].end(), "head", clause, last + 1, tag.plain)
            verb.before, verb.negated = before, first > 0 and tags[first - 1].kind == "negation"
            previous = mentions[-1] if mentions and mentions[-1].clause == clause else None
            between = [other.kind for other in tags[previous.token : first]] if previous else []
            if previous and between in (["("], ["/"]) and _other_aspect(previous.lemma, verb.lemma, language):
                verb.twin, verb.role = previous, previous.role
            elif first and (pointer := _pointer(text[max(0, verb.start - 40) : verb.start], language)):
                verb.role, verb.pointer = "pointer", pointer
            elif depth:
                verb.role = "aside"
            elif previous and previous.role == "governed" and _is_join(between):
                verb.role, verb.governor = "governed", previous.governor
            elif opened == "subordinator" or (opened and head and not _is_join(between[-1:])):
                verb.role, verb.governor = "governed", head if opened == "verb" else None
            elif opened == "verb" and previous and previous.role == "governed":
                verb.role, verb.governor = "governed", previous.governor
            if verb.role == "head" and not verb.twin:
                head, opened = verb, "verb"
            mentions.append(verb)
            before = 0
        elif kind == ";":
            clause, head, opened, before, depth = clause + (not depth), None, "", 0, 0
        elif kind in "()":
            depth = depth + 1 if kind == "(" else max(0, depth - 1)
        elif not depth:
            if kind == ",":
                opened, before = "", 0
            elif kind in ("gerund", "subordinator") or (kind == "finite" and head):
                opened = kind
            before += kind in CONTENT
    return mentions


def _is_join(kinds: Sequence[str]) -> bool:
    """Whether these tokens do nothing but coordinate the verbs on either side."""
    return _JOINS.issuperset(kinds) and ("," in kinds or "and" in kinds or "/" in kinds)


def _other_aspect(one: str, other: str, language: Language) -> bool:
    aspects = language.aspect(one), language.aspect(other)
    return aspects[0] != aspects[1] or aspects[0] == "both"


def _pointer(wording: str, language: Language) -> RedirectKind | None:
    return next((kind for kind, pattern in language.pointers.items() if pattern.search(wording)), None)


def _runs(mentions: Sequence[Mention], tags: Sequence[Tag]) -> list[list[Mention]]:
    runs: list[list[Mention]] = []
    for verb in mentions:
        last = runs[-1][-1] if runs else None
        if last and last.role == verb.role and (verb.twin or (not verb.before and _coordinated(last, verb, tags))):
            runs[-1].append(verb)
        else:
            runs.append([verb])
    return runs


def _coordinated(one: Mention, other: Mention, tags: Sequence[Tag]) -> bool:
    return _is_join([tag.kind for tag in tags[one.token : other.token] if tag.kind != "infinitive"])


def _describe(
    run: Sequence[Mention], found: Sequence[re.Match[str]], tokens: Sequence[str], tags: Sequence[Tag]
) -> None:
    """Fill in what the verbs of one run share."""
    start = run[-1].token + (run[-1].twin is not None and tokens[run[-1].token : run[-1].token + 1] == [")"])
    stop = start
    while stop < len(tags) and tags[stop].kind not in _BREAKS:
        stop += 1
        if tags[stop - 1].kind == "infinitive":
            stop -= any(tag.kind == "and" for tag in tags[max(start, stop - 3) : stop])
            break
    rest = [index for index in range(start, stop) if tags[index].kind != "filler"]
    chosen = _complement(rest, tags)
    size, place = sum(verb.twin is None for verb in run), -1
    for verb in run:
        place += verb.twin is None
        verb.place, verb.run, verb.before = place, size, run[0].before
        verb.after = sum(tags[index].kind in CONTENT for index in rest)
        verb.follows = tags[rest[0]].kind if rest else ""
        if chosen:
            verb.complement, verb.linked = tags[chosen[-1]], len(chosen) > 1
            lead = start if tags[start].kind == "filler" and not verb.linked and start + 1 == chosen[0] else None
            kept = [*([] if lead is None else [lead]), *chosen]
            named = [tags[index].lemma if tags[index].kind == "infinitive" else tokens[index] for index in kept]
            verb.phrase = " ".join([verb.lemma, *named]).replace("' ", "'")
            verb.phrase_end = found[chosen[-1] + tags[chosen[-1]].after].end()


def _complement(rest: Sequence[int], tags: Sequence[Tag]) -> list[int]:
    """The token that completes a verb, after its preposition if it has one. A direct complement comes first."""
    options: list[list[int]] = []
    preposition: list[int] = []
    for position, index in enumerate(rest):
        tag = tags[index]
        following = tags[rest[position + 1]] if position + 1 < len(rest) else None
        modifies = (
            following is not None and following.kind in ("noun", "adjective") and following.oblique == tag.oblique
        )
        if tag.kind == "preposition":
            preposition = [index]
        elif tag.kind == "placeholder":
            determines = following is not None and following.kind in ("noun", "adjective") and bool(tag.lemma)
            preposition = preposition if determines else []
        elif tag.kind == "infinitive":
            options.append([index])
        elif tag.kind == "noun" or (tag.kind == "adjective" and not modifies):
            options.append([*preposition, index])
            if not preposition or (following and following.kind != "adjective"):
                break
            preposition = []
    return next((option for option in options if len(option) == 1), options[0] if options else [])


def _adds_meaning(tag: Tag) -> bool:
    """A short preposition only shows what case the verb takes; a long one ("around") narrows its meaning."""
    return tag.kind == "negation" or (tag.kind == "preposition" and len(tag.lemma) > 4)


def _mark_bare(mentions: Sequence[Mention], tags: Sequence[Tag]) -> None:
    full = set()  # The clauses that hold more than verbs, outside brackets.
    qualified = set()
    clause = depth = 0
    for tag in tags:
        if tag.kind in ("gerund", "subordinator") and not depth:
            qualified.add(clause)
        if tag.kind == ";":
            clause, depth = clause + (not depth), 0
        elif tag.kind in "()":
            depth = depth + 1 if tag.kind == "(" else max(0, depth - 1)
        elif not depth and ((tag.kind in CONTENT and tag.kind != "infinitive") or _adds_meaning(tag)):
            full.add(clause)
    full.update(verb.clause for verb in mentions if verb.role == "governed")
    for verb in mentions:
        verb.bare, verb.qualified = verb.clause not in full, verb.clause in qualified
