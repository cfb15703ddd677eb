"""``lexgraph.toml``: a resource's sources, models and name, so that one command rebuilds it."""

import difflib
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .errors import InputError
from .files import StrPath
from .model import Method

FILE = "lexgraph.toml"

_METHOD: dict[str, Any] = {"method": str, "threshold": float | int} | dict.fromkeys(
    ["udpipe", "vectors", "weights", "markers"], str
)
_SOURCE = {"file": str | list, "name": str, "lang": str, "layout": str} | _METHOD
_LEXICON = dict.fromkeys(["id", "name", "version", "license", "email", "url", "citation"], str)
_TOP = {"db": str, "build": dict, "source": list, "lexicon": dict}


@dataclass(frozen=True)
class SourceSettings:
    """One ``[[source]]``."""

    files: Sequence[Path]
    name: str | None
    lang: str | None
    layout: str | None
    method: Method


@dataclass(frozen=True)
class Settings:
    """The contents of a settings file. Its paths have been resolved from its own folder."""

    db: str | None = None
    method: Method = field(default_factory=Method)
    sources: Sequence[SourceSettings] = ()
    lexicon: Mapping[str, str] = field(default_factory=dict)


def read_settings(path: StrPath | None = None) -> Settings:
    """Read a settings file; by default the working folder's ``lexgraph.toml``, if there is one."""
    file = Path(path or FILE)
    if path is None and not file.exists():
        return Settings()
    try:
        top = _checked(tomllib.loads(file.read_text(encoding="utf-8-sig")), _TOP, f"{file}")
    except (tomllib.TOMLDecodeError, UnicodeDecodeError, OSError) as error:
        raise InputError(f"Cannot read {file} as TOML in UTF-8: {error}") from error
    folder = file.parent
    default = _method(Method(), _checked(top.get("build", {}), _METHOD, f"{file}, [build]"), folder)
    sources = []
    for number, given in enumerate(top.get("source", []), 1):
        place = f"{file}, [[source]] {number}"
        source = _checked(given, _SOURCE, place)
        if not source.get("file"):
            raise InputError(f"{place}: name the dictionary with `file`.")
        names = source["file"] if isinstance(source["file"], list) else [source["file"]]
        layout = source.get("layout")
        sources.append(
            SourceSettings(
                [Path(_located(str(name), folder)) for name in names],
                source.get("name"),
                source.get("lang"),
                _located(layout, folder) if layout and (folder / layout).is_file() else layout,
                _method(default, source, folder),
            )
        )
    return Settings(
        _located(top["db"], folder) if "db" in top else None,
        default,
        sources,
        _checked(top.get("lexicon", {}), _LEXICON, f"{file}, [lexicon]"),
    )


def _checked(table: object, types: Mapping[str, Any], place: str) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise InputError(f"{place}: expected a table of settings.")
    for key, value in table.items():
        if key not in types:
            near = difflib.get_close_matches(key, types, n=1)
            hint = f"Did you mean `{near[0]}`?" if near else f"The settings here are: {', '.join(types)}."
            raise InputError(f"{place}: there is no setting `{key}`. {hint}")
        if not isinstance(value, types[key]):
            expected = {str: "text in quotes", dict: f"a [{key}] table", list: f"[[{key}]] tables"}.get(types[key])
            raise InputError(
                f"{place}: `{key}` must be {expected or ('a number' if key == 'threshold' else 'a path')}."
            )
    return table


def _method(base: Method, table: Mapping[str, Any], folder: Path) -> Method:
    models = {key: _located(table[key], folder) for key in ("udpipe", "vectors", "weights", "markers") if key in table}
    threshold = {"threshold": float(table["threshold"])} if "threshold" in table else {}
    return base.changed(name=table.get("method", base.name), **threshold, **models)


def _located(name: str, folder: Path) -> str:
    return name if "://" in name else str(folder / Path(name).expanduser())
