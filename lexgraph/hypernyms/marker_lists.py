"""The TOML file in which users keep their lexical markers."""

import json
import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError
from ..words import fold

BUILT_IN = Path(__file__).with_name("markers.toml")
WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")

_ADVICE = "`lexgraph markers` prints a file to start from."


@dataclass(frozen=True)
class MarkerList:
    """The markers of one semantic group."""

    name: str
    markers: Sequence[str]
    groups: Sequence[str] = ()

    def covers(self, group: str) -> bool:
        """Whether the list is meant for a sense that its dictionary files under this group."""
        return not group or not self.groups or any(fold(part) in fold(group) for part in self.groups)


def built_in_markers() -> str:
    """The file of the lists that come with lexgraph, to copy and edit."""
    return BUILT_IN.read_text(encoding="utf-8")


def as_toml(lang: str, name: str, markers: Sequence[tuple[str, str]]) -> str:
    """One list, with a comment on each marker.

    >>> print(as_toml("en", "go", [("fast", "used twice")]))
    [en."go"]
    markers = [
        "fast",  # used twice
    ]
    """
    lines = [f"    {json.dumps(marker, ensure_ascii=False)},  # {comment}" for marker, comment in markers]
    return "\n".join([f"[{lang}.{json.dumps(name, ensure_ascii=False)}]", "markers = [", *lines, "]"])


def load(path: str | None, lang: str) -> list[MarkerList]:
    """The lists of one language in a file, or else the built-in ones."""
    file = Path(path).expanduser() if path else BUILT_IN
    try:
        tables = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}. {_ADVICE}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"Cannot read {file}: it is not in UTF-8. Save it in that encoding.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"Cannot read {file} as TOML: {error}. {_ADVICE}") from error
    own = tables.get(lang)
    if not own or not isinstance(own, dict):
        raise InputError(f"{file} has no list for the language {lang}, such as [{lang}.motion]. {_ADVICE}")
    for name, table in own.items():
        if not _is_list(table):
            raise InputError(
                f'{file}: [{lang}.{name}] needs markers = ["word", …], and may have groups = ["name", …]. {_ADVICE}'
            )
    return [MarkerList(name, **table) for name, table in own.items()]


def _is_list(table: object) -> bool:
    if not isinstance(table, dict) or not {"markers"} <= table.keys() <= {"markers", "groups"}:
        return False
    return all(
        isinstance(words, list) and all(isinstance(word, str) and WORD.search(word) for word in words)
        for words in table.values()
    )
