"""Storing valency lexicons together with what was found in them, and removing them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...errors import InputError
from ...fca.context import Context
from ...graph import valency as stored
from ...graph.connection import Graph
from ...graph.sources import Source, drop_source, put_sources, read_sources
from ...graph.store import ensure_verbs
from ...languages import CODES
from ...model import REVIEW
from ...progress import log
from ...valency import Lexicon
from ...words import verb_id
from .cypher_engine import drop_drafts


@dataclass(frozen=True)
class Naming:
    """What lexicons and their classes are stored as."""

    name: str | None = None
    """The classification's name. By default, the sources' names."""
    sources: tuple[str, ...] = ()
    """The lexicons' names, in order. By default, their files' or folders' names."""
    lang: str | None = None
    replace: bool = False
    """Allow a lexicon to lose more than half of its pairs."""


def named(lexicons: Sequence[Lexicon], naming: Naming) -> list[Lexicon]:
    """The lexicons with the names and the one language that they are stored under."""
    if naming.sources and len(naming.sources) != len(lexicons):
        raise InputError(f"The files hold {len(lexicons)} lexicons. Give --source once for each, or not at all.")
    names = [name.strip() for name in naming.sources or [lexicon.name for lexicon in lexicons]]
    if len(set(names)) < len(names) or not all(names) or REVIEW in names or (naming.name or "x").isspace():
        raise InputError(f"The lexicons cannot be stored as {', '.join(map(repr, names))}. Name each with --source.")
    langs = {naming.lang.lower()} if naming.lang else {lexicon.lang for lexicon in lexicons}
    if len(langs) > 1 or not langs.issubset(CODES):
        raise InputError(f"The language is {' and '.join(sorted(langs))}. Give one with --lang: {', '.join(CODES)}.")
    return [replace(lexicon, name=name, lang=min(langs)) for lexicon, name in zip(lexicons, names, strict=True)]


def store(
    graph: Graph,
    name: str,
    lexicons: Sequence[Lexicon],
    context: Context,
    label: stored.Label,
    parts: Sequence[stored.Part],
    options: Mapping[str, object],
    replacing: bool,
) -> None:
    """Write lexicons, and concepts or rules under a Classification. All are unfinished until the last write."""
    lang = lexicons[0].lang
    with graph.writing():
        sources, classifications = read_sources(graph), stored.read_classifications(graph)
        changes = {one.name: _change(graph, one, sources.get(one.name), replacing) for one in lexicons}
        changed = {source for source, (before, after) in changes.items() if before != after}
        verbs = {verb_id(lang, verb) for verb in context.verbs}
        about = {
            "kind": f"{label.lower()}s",
            "lang": lang,
            "sources": list(changes),
            "joined": [source for source, (_, after) in changes.items() if verbs <= after.keys()],
            "verbs": len(verbs),
            "options": json.dumps(options, sort_keys=True, ensure_ascii=False, default=str),
            "outdated": False,
        }
        before = classifications.get(name, {})
        if before.get("kind", about["kind"]) != about["kind"]:
            raise InputError(f"The name {name!r} is taken by stored {before['kind']}. Give another with --name.")
        write_parts = stored.plan_parts(graph, label, name, parts)
        finished = before.get("finished") and all(source in sources and sources[source].finished for source in changes)
        if finished and not changed and not write_parts and about.items() <= before.items():
            return
        put_sources(graph, [Source(source, "valency", lang, finished=False) for source in changes])
        stored.put_classification(graph, name, finished=False, **about)
        for other, node in classifications.items():
            if other != name and changed.intersection(node["sources"]):
                stored.put_classification(graph, other, outdated=True)
                log.warning("Warning: %r was made from an earlier state of this lexicon. Make it again.", other)
        entries = [_entries(lexicon) for lexicon in lexicons]
        ensure_verbs(graph, lang, {*context.verbs, *(verb for one in entries for verb in one if one[verb])})
        stored.ensure_frames(graph, lang, set(context.attributes).union(*(f for one in entries for f in one.values())))
        for source, (was, now) in changes.items():
            stored.write_frames(graph, source, was, now)
        if write_parts:
            write_parts()
        drop_drafts(graph)
        stored.sweep(graph)
        stored.put_classification(graph, name, finished=True)
        put_sources(graph, [Source(source, "valency", lang, finished=True) for source in changes])


def _entries(lexicon: Lexicon) -> dict[str, set[str]]:
    """What is stored for a lexicon, whatever the options: its own attributes, and the LADL's frames."""
    frames = lexicon.extras.get("frame", {})
    return {verb: names | frames.get(verb, set()) for verb, names in lexicon.entries.items()}


def _change(
    graph: Graph, lexicon: Lexicon, source: Source | None, replacing: bool
) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    """A lexicon's stored pairs, and those that it should have."""
    if source and source.kind != "valency":
        raise InputError(f"The source {lexicon.name!r} is a dictionary. Name the lexicon otherwise with --source.")
    before = stored.stored_frames(graph, lexicon.name) if source else {}
    after = stored.frames_by_id(lexicon.lang, _entries(lexicon))
    for verb in {verb_id(lexicon.lang, problem.lemma) for problem in lexicon.problems} & before.keys():
        after[verb] = after.get(verb, set()) | before[verb]
    pairs = sum(map(len, before.values()))
    kept = sum(len(frames & after.get(verb, set())) for verb, frames in before.items())
    if 2 * kept < pairs and not replacing:
        raise InputError(
            f"{lexicon.path} would keep only {kept:,} of the {pairs:,} pairs of the source {lexicon.name!r}. "
            "If that is meant, add --replace; if it is another lexicon, name it with --source."
        )
    return before, after


def remove_lexicon(graph: Graph, name: str) -> bool:
    """Drop a valency lexicon with its classes and rules, or else one classification. False if there is neither."""
    with graph.writing(create=False):
        source, classifications = read_sources(graph).get(name), stored.read_classifications(graph)
        if source and source.kind == "valency":
            put_sources(graph, [replace(source, finished=False)])
            for other, node in classifications.items():
                if name in node["sources"]:
                    stored.drop_classification(graph, other)
            stored.write_frames(graph, name, stored.stored_frames(graph, name), {})
            stored.sweep(graph)
            drop_source(graph, name)
        elif name in classifications and not source:
            stored.drop_classification(graph, name)
            stored.sweep(graph)
        else:
            return False
        return True
