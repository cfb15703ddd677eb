"""Reading files, through the importers that are installed."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

from ..errors import InputError
from ..files import StrPath
from ..model import Dictionary

if TYPE_CHECKING:
    from ..valency import Lexicon

_GROUP = "lexgraph.importers"
_BUILTIN = "builtin"


class Importers(Protocol):
    """What the built-in importers offer."""

    def read_dictionary(
        self, path: Path, lang: str | None, layout: str | None, plugins: Sequence[object]
    ) -> Dictionary: ...

    def read_table(
        self, path: Path, columns: Mapping[str, Iterable[str]], required: Sequence[str]
    ) -> list[tuple[int, dict[str, str]]]: ...

    def read_valency(self, paths: Sequence[Path], conversion: Path | None = None) -> list["Lexicon"]: ...


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in sorted(entry_points(group=_GROUP), key=lambda point: point.name)}


def _load(point: EntryPoint) -> object:
    try:
        return point.load()
    except Exception as error:  # A plug-in is other people's code, and may fail in any way.
        raise InputError(f"The importer {point.name} cannot be loaded: {error!r}. Mend or uninstall it.") from error


def importers() -> Importers:
    """The built-in importers."""
    if _BUILTIN not in _entry_points():
        raise InputError("lexgraph's importers are not registered. Install lexgraph with pip.")
    return cast(Importers, _load(_entry_points()[_BUILTIN]))


def read_dictionary(path: StrPath, *, lang: str | None = None, layout: StrPath | None = None) -> Dictionary:
    """Read the verbs of a dictionary. The format, and the layout and language unless given, are recognised.

    ``layout`` is a layout's name, or a file that describes one. A file with no verbs raises ``InputError``.
    """
    plugins = [_load(point) for name, point in _entry_points().items() if name != _BUILTIN]
    return importers().read_dictionary(Path(path), lang, str(layout) if layout else None, plugins)


def read_table(
    path: StrPath, columns: Mapping[str, Iterable[str]], required: Sequence[str] = ()
) -> list[tuple[int, dict[str, str]]]:
    """Read a TSV, CSV or XLSX table: each row's line, and its cells under the names of ``columns``.

    ``columns`` gives the other headings that each name goes by. A column that the file lacks is empty in every row.
    """
    return importers().read_table(Path(path), columns, required)
