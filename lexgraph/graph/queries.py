"""The queries of ``cypher/``, by name."""

import ast
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..errors import NotFoundError

_PARAMETER = re.compile(r"^// :param (\w+) => (.+)$", re.MULTILINE)


@dataclass(frozen=True)
class Query:
    """A query that is meant for users."""

    name: str
    about: str
    examples: dict[str, object]
    """An example value for each parameter."""
    text: str


@cache
def folder() -> Path:
    """Where the queries are installed."""
    from importlib.util import find_spec

    spec = find_spec("lexgraph.cypher")
    assert spec and spec.origin
    return Path(spec.origin).parent


@cache
def _files() -> dict[str, Path]:
    return {path.stem: path for path in folder().rglob("*.cypher")}


@cache
def text(name: str) -> str:
    """The Cypher of any query, internal ones included."""
    if name not in _files():
        raise NotFoundError(f"There is no query named {name!r}.")
    return _files()[name].read_text(encoding="utf-8")


def named_queries() -> list[Query]:
    """The queries that ``query`` runs by name and that the Browser guide shows."""
    found = []
    for path in sorted(folder().glob("*.cypher")):
        cypher = text(path.stem)
        opening = re.match(r"(// (?!:param).*\n)*", cypher)
        assert opening
        about = " ".join(line.removeprefix("// ") for line in opening[0].splitlines())
        examples = {name: ast.literal_eval(value) for name, value in _PARAMETER.findall(cypher)}
        found.append(Query(path.stem, about, examples, cypher))
    return found
