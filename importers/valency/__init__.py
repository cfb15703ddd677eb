"""Valency lexicons: one reader a format, chosen by what the file holds."""

import os
import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from lexgraph.errors import InputError
from lexgraph.valency import Lexicon, kind_of

from ..unpacking import decode, plain_name, read_bytes
from .cxt import read_cxt

_SUFFIXES = (".xml", ".csv", ".tsv", ".txt", ".cxt", ".xlsx")
_OTHER_FORMATS = {
    "cxt": re.compile(r"\A\s*B[ \t]*\n"),
    "verbnet": re.compile(r"\A\s*<(?!ID>|ENT>)"),
    "dicovalence": re.compile(r"^\s*(VERB|FRAME)\$", re.MULTILINE | re.IGNORECASE),
    "ladl": re.compile(r"^(?=.*<ENT>V\b)(?=.*(<ID>|N0 )).*[;,\t]", re.IGNORECASE | re.MULTILINE),
}


def read_valency(paths: Sequence[Path], conversion: Path | None = None) -> list[Lexicon]:
    """The lexicons in files and folders. Files of one format and kind are parts of one lexicon.

    ``conversion`` changes the table of frames.
    """
    groups: dict[tuple[str, str, bool], list[Lexicon]] = {}
    for path in dict.fromkeys(paths):
        for part in _read_folder(path, conversion) if path.is_dir() else [_read(path, conversion)]:
            has_frames = any(kind_of(name) == "frame" for names in part.entries.values() for name in names)
            groups.setdefault((part.format, part.lang, has_frames or not part.entries), []).append(part)
    lexicons = [_unite(parts) for parts in groups.values()]
    for lexicon in lexicons:
        if not any(lexicon.entries.values()) and not lexicon.unused:
            cause = f" ({lexicon.problems[0].place}: {lexicon.problems[0].cause})" if lexicon.problems else ""
            raise InputError(f"{lexicon.path} holds no verb with a frame{cause}. Check that it is a valency lexicon.")
    return [lexicon if lexicon.lang else replace(lexicon, lang=_language(lexicon.entries)) for lexicon in lexicons]


def _read_folder(folder: Path, conversion: Path | None) -> list[Lexicon]:
    files = sorted(path for path in folder.rglob("*") if path.is_file() and plain_name(path).endswith(_SUFFIXES))
    files = [path for path in files if not any(part.startswith(".") for part in path.relative_to(folder).parts)]
    # The LADL tables and VerbNet come with files that are no lexicons.
    known = [path for path in files if _format(read_bytes(path), path)[0] != "table"]
    if not files:
        raise InputError(f"The folder {folder} holds no valency lexicon. Name the lexicon's file or its own folder.")
    return [replace(_read(path, conversion), name=folder.resolve().name, path=folder) for path in known or files]


def _format(data: bytes, path: Path) -> tuple[str, str]:
    """The format's name, and the text where its reader wants it."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return "table", ""
    if b"<VNCLASS" in data[:2000]:
        return "verbnet", ""
    text = unicodedata.normalize("NFC", decode(data, path))
    found = next((name for name, mark in _OTHER_FORMATS.items() if mark.search(text, 0, 20_000)), "table")
    return "cxt" if plain_name(path).endswith(".cxt") else found, text


def _read(path: Path, conversion: Path | None) -> Lexicon:
    # Each reader is imported when it is needed: a context in .cxt should not wait for an XML library.
    found, text = _format(read_bytes(path), path)
    if found == "cxt":
        return read_cxt(path, text)
    if found == "verbnet":
        from .verbnet import read_verbnet

        return read_verbnet(path)
    if found == "dicovalence":
        from .dicovalence import read_dicovalence

        return read_dicovalence(path, text, conversion)
    if found == "ladl":
        from .ladl import read_ladl

        return read_ladl(path, conversion)
    from .table import read_frame_table

    return read_frame_table(path)


def _unite(parts: Sequence[Lexicon]) -> Lexicon:
    if len(parts) == 1:
        return parts[0]
    entries: dict[str, set[str]] = {}
    extras: dict[str, dict[str, set[str]]] = {}
    for part in parts:
        for whole, some in [(entries, part.entries), *((extras.setdefault(k, {}), v) for k, v in part.extras.items())]:
            for verb, names in some.items():
                whole.setdefault(verb, set()).update(names)
    names_of_parts = sorted({part.name for part in parts})
    folder = Path(os.path.commonpath([part.path.resolve() for part in parts]))
    by_folder = len(names_of_parts) > 1 and (len(names_of_parts) > 3 or parts[0].format in ("verbnet", "ladl"))
    return replace(
        parts[0],
        name=folder.name if by_folder else "+".join(names_of_parts),
        entries=entries,
        extras=extras,
        unused=tuple(name for part in parts for name in part.unused),
        classes=tuple(found for part in parts for found in part.classes),
        problems=tuple(problem for part in parts for problem in part.problems),
    )


def _language(verbs: Collection[str]) -> str:
    """Russian by its letters, French by its infinitives, and otherwise English."""
    for lang, mark in (("ru", r"(?i)[а-я]"), ("fr", r"(?i)\w(er|[iï]r|re)\b")):
        if 2 * sum(map(bool, map(re.compile(mark).search, verbs))) > len(verbs):
            return lang
    return "en"
