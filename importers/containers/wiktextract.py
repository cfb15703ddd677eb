"""Wiktionary as wiktextract writes it: one JSON record a line. The file is streamed."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lexgraph.model import Problem, Reference, ReferenceKind, Sense

from .. import limits
from ..articles import NO_DEFINITION, Contents, Item, LeftOut, marked_up
from ..grammar import aspect_in, transitivity_in
from ..headwords import clean_lemma
from ..redirects import sense_numbers, split_redirect
from ..unpacking import chunks

Record = dict[str, Any]

_LINKS: dict[str, ReferenceKind] = {"hypernyms": "hypernym", "synonyms": "synonym", "antonyms": "antonym"}
_ASPECTS = {"imperfective", "perfective", "biaspectual"}
_VALENCIES = {"transitive", "intransitive", "ambitransitive"}
_NOT_LABELS = _ASPECTS | _VALENCIES | {"alt-of", "alternative", "no-gloss"}


def read(path: Path) -> Contents:
    """Open a dump."""
    return Contents("wiktextract", (_item(f"line {number}", line) for number, line in _lines(path)), layout="generic")


def _lines(path: Path) -> Iterator[tuple[int, bytes]]:
    """The lines that hold anything. One that is too long is cut just past the limit, so memory stays bounded."""
    number, unfinished = 1, b""
    for chunk in chunks(path, streamed=True):
        if chunk.isspace() and not unfinished.strip():
            number += chunk.count(b"\n")
            continue
        *lines, unfinished = (unfinished + chunk).split(b"\n")
        unfinished = unfinished[: limits.ARTICLE_CHARACTERS + 1]
        yield from ((at, line) for at, line in enumerate(lines, number) if line.strip())
        number += len(lines)
    if unfinished.strip():
        yield number, unfinished


def _item(place: str, line: bytes) -> Item:
    if len(line) > limits.ARTICLE_CHARACTERS:
        return Problem(place, f"it is longer than the limit of {limits.ARTICLE_CHARACTERS:,} bytes")
    # Most records are not verbs, and a whole one that lacks the word need not be parsed.
    if b'"verb"' not in line and line.startswith(b'{"') and line.rstrip().endswith(b"}"):
        return LeftOut()
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = "it nests too deeply" if isinstance(error, RecursionError) else error
        return Problem(place, f"it is not one JSON record in UTF-8: {cause}")
    try:
        return _verb(place, record) if record.get("pos") == "verb" else LeftOut()
    except (AttributeError, LookupError, TypeError):
        word = record.get("word") if isinstance(record, dict) else None
        return Problem(place, "its fields are not wiktextract's", clean_lemma(word) if isinstance(word, str) else "")


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _tags(holder: Record) -> list[str]:
    return [_text(tag) for key in ("tags", "raw_tags", "topics") for tag in holder.get(key) or ()]


def _verb(place: str, record: Record) -> Item:
    forms = record.get("forms") or ()
    tags = [*_tags(record), *(tag for form in forms if "canonical" in _tags(form) for tag in _tags(form))]
    partners = [
        Reference("partner", _text(form["form"])) for form in forms if _tags(form) in (["imperfective"], ["perfective"])
    ]
    found = list(enumerate(record.get("senses") or (), 1))
    own = [(index, sense) for index, sense in found if not _is_form(sense)]
    if "form-of" in tags or (found and not own):
        return LeftOut("an inflected form")
    senses = [_sense(record, index, sense, tags, partners) for index, sense in own if sense.get("glosses")]
    return marked_up(place, senses, True, _text(record.get("lang_code", ""))) if senses else LeftOut(NO_DEFINITION)


def _is_form(sense: Record) -> bool:
    """Whether a sense is an inflected form. "Passive of X" is tagged alike, but is a verb of its own."""
    is_tagged = bool(sense.get("form_of")) or "form-of" in _tags(sense)
    return is_tagged and not split_redirect(_text((sense.get("glosses") or [""])[-1]))[0]


def _sense(record: Record, index: int, sense: Record, record_tags: list[str], partners: list[Reference]) -> Sense:
    references = list(partners)
    for key, kind in _LINKS.items():
        # A link on the record that names no sense can be placed only where there is one.
        alone = "1" if len(record["senses"]) == 1 else ""
        shared = [
            link for link in record.get(key) or () if str(index) in sense_numbers(str(link.get("sense_index") or alone))
        ]
        references += [Reference(kind, _text(link.get("word", ""))) for link in (*(sense.get(key) or ()), *shared)]
    tags, text = _tags(sense), _text(sense["glosses"][-1])
    variant, redirects = sense.get("alt_of"), split_redirect(text)[0]
    is_variant = bool(variant) and not redirects
    return Sense(
        _text(record["word"]),
        str(index),
        "" if is_variant or (redirects and sense.get("form_of")) else text,
        tuple(tag for tag in dict.fromkeys(tags) if tag not in _NOT_LABELS),
        tuple(_text(example.get("text", "")) for example in sense.get("examples") or ()),
        aspect=aspect_in(" ".join(sorted(_ASPECTS & {*tags} or _ASPECTS & {*record_tags}))),
        transitivity=transitivity_in(" ".join(sorted(_VALENCIES & {*tags} or _VALENCIES & {*record_tags}))),
        redirect=Reference("same_as", _text(sense["alt_of"][0]["word"]))
        if is_variant
        else redirects[0]
        if redirects and sense.get("form_of")
        else None,
        references=tuple(references),
    )
