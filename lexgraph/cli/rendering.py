"""Trees, entries and counts as lines of text."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import lexgraph

_GLOSS_WIDTH = 80
_NAMES_SHOWN = 15

_PRUNED = {
    "cycle": "left out of the taxonomy: it is the weakest link of a cycle",
    "implied": "left out of the taxonomy: a longer path implies it",
    "synonym": "left out of the taxonomy: the two senses are in one synset",
    "rejected": "left out of the taxonomy: it was rejected for a synonym",
}
_RELATIONS = {
    "partner": "aspect partner",
    "aspect": "other aspect of",
    "passive": "passive of",
    "semelfactive": "semelfactive of",
    "frequentative": "frequentative of",
    "reflexive": "reflexive of",
    "same_as": "same as",
}


def tree_lines(trees: Sequence[lexgraph.Tree]) -> Iterator[str]:
    """Trees with drawn branches. Sources are named only where there are several."""
    sources = {sense.source for tree in trees for _, node in tree.walk() for sense in node.senses} - {""}
    for tree in trees:
        stack = [(tree, "", "")]
        while stack:
            node, branch, indent = stack.pop()
            yield branch + _synset(node, len(sources) > 1)
            for place, child in enumerate(reversed(node.children)):
                stack.append((child, indent + ("├── " if place else "└── "), indent + ("│   " if place else "    ")))


def entry_lines(entry: lexgraph.Entry) -> Iterator[str]:
    """A verb, sense by sense."""
    yield f"{entry.lemma} ({entry.lang})"
    for meaning in entry.meanings:
        sense = meaning.sense
        labels = ", ".join(filter(None, [sense.aspect, sense.transitivity, *sense.labels, sense.group]))
        yield ""
        yield "  ".join(filter(None, [str(meaning.address), labels and f"[{labels}]", meaning.gloss]))
        yield from (f"  {line}" for line in _meaning_lines(meaning))
    if entry.hyponyms:
        yield from ["", "No dictionary defines it in the sense of these hyponyms:", f"  {_some(entry.hyponyms)}"]
    elif not entry.meanings:
        yield "No dictionary defines it."
    if valency := entry.valency.lines():
        yield from ["", *valency]


def decision_line(decision: lexgraph.Decision) -> str:
    """What a decision says, without the sense that it is about."""
    parts = [decision.kind, decision.target, decision.replaces and f"instead of {decision.replaces}"]
    parts += [decision.wording and f"“{decision.wording}”", f"decision {decision.undoes}" * bool(decision.undoes)]
    return " ".join(filter(None, parts))


def stats_lines(counts: Mapping[str, Any]) -> Iterator[str]:
    """Counts in two columns, then the sources."""
    for name, value in counts.items():
        if name != "sources":
            yield f"{name.replace('_', ' '):<18}{value}"
    for source in counts["sources"]:
        facts = [source["lang"], f"{source['definitions']} definitions" if source["method"] else "valency lexicon"]
        facts += [source["method"], source["threshold"] is not None and f"threshold {source['threshold']}"]
        yield f"{'source':<18}{source['name']} ({', '.join(filter(None, facts))})" + " UNFINISHED" * (
            not source["finished"]
        )


def cell(value: object) -> object:
    """A query's value for a table: lexgraph's nodes by their captions, and links by their types."""
    if isinstance(value, dict):
        caption = value.get("text") or value.get("lemma") or value.get("name")
        return caption if caption and "id" in value else json.dumps(value, ensure_ascii=False, default=str)
    if isinstance(value, tuple):
        return value[1]
    if isinstance(value, list):
        is_path = len(value) % 2 and all(isinstance(part, (dict, str)[i % 2]) for i, part in enumerate(value))
        return (" – " if is_path else "; ").join(str(cell(part)) for part in (value[::2] if is_path else value))
    return value


def _synset(node: lexgraph.Tree, with_sources: bool) -> str:
    names = [str(sense) if with_sources else str(sense).partition("@")[0] for sense in node.senses]
    gloss = textwrap.shorten(node.definition, _GLOSS_WIDTH, placeholder="…")
    mark = "reviewed" if node.reviewed else f"{node.score:.2f}" if node.score is not None else ""
    notes = ", ".join(filter(None, [mark, "also elsewhere" * node.repeated]))
    return ", ".join(names) + f" — {gloss}" * bool(gloss) + f" [{notes}]" * bool(notes)


def _meaning_lines(meaning: lexgraph.Meaning) -> Iterator[str]:
    if meaning.gloss != meaning.sense.text:
        yield f"in the dictionary: {meaning.sense.text}"
    yield from (f"example: {example}" for example in meaning.sense.examples[:3])
    for link in meaning.hypernyms:
        figures = [("score", link.score), ("similarity", link.similarity)]
        facts = ", ".join([link.method, *(f"{name} {value:.2f}" for name, value in figures if value is not None)])
        gloss = textwrap.shorten(link.definition, _GLOSS_WIDTH, placeholder="…")
        phrase = f" as “{link.phrase}”" if link.phrase and link.phrase != link.address.lemma else ""
        yield (
            f"{'hypernym' if link.accepted else 'candidate'}: {link.address}{phrase} ({facts})"
            + f" — {gloss}" * bool(gloss)
        )
        notes = [*link.evidence, *([_PRUNED[link.pruned]] if link.pruned else [])]
        yield from (f"    · {note}" for note in notes)
    if meaning.synset:
        yield f"synset: {_some(map(str, meaning.synset))}"
    for kind in dict.fromkeys(kind for kind, _ in meaning.relations):
        yield f"{_RELATIONS.get(kind, kind)}: {', '.join(lemma for each, lemma in meaning.relations if each == kind)}"
    if meaning.hyponyms:
        yield f"hyponyms: {_some(meaning.hyponyms)}"
    for decision in meaning.decisions:
        yield f"decision {decision.number}: {decision_line(decision)} ({decision.who}, {decision.when})"


def _some(names: Iterable[str]) -> str:
    listed = list(names)
    more = len(listed) - _NAMES_SHOWN
    return "; ".join(listed[:_NAMES_SHOWN]) + f"; and {more} more" * (more > 0)
