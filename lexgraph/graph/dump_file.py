"""The dump file: JSON Lines, with a header, a line for each node and its links, and a checksum. See docs/exports.md."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from ..errors import InputError
from ..files import StrPath
from ..progress import track
from .dump_values import Properties, check_name, decode
from .schema import FORMAT

DUMP_FORMAT = 1
MAX_LINE = 64 << 20

LOCK_ID, LOAD_ID = "lexgraph", "load"
"""The node that records the graph's format and is the writers' lock, and the node that marks an unfinished load."""

Id = str | int
"""The id of one of lexgraph's nodes, or the number of a user's node within a dump."""

canonical = json.JSONEncoder(ensure_ascii=False, sort_keys=True, separators=(",", ":"), allow_nan=False).encode


class Node(NamedTuple):
    """A line of a dump. Properties are as ``dump_values.encode`` gives them."""

    id: Id
    labels: list[str]
    properties: Properties
    links: list[tuple[str, Id, Properties]]
    """The type, end and properties of each link that leaves the node."""


@dataclass(frozen=True)
class DumpSize:
    """How much a dump holds."""

    nodes: int
    links: int


def write_dump(nodes: Iterable[Node], path: Path) -> DumpSize:
    """Write the nodes as they come, through gzip if the name ends in ``.gz``."""
    checksum, count, links = hashlib.sha256(), 0, 0
    with ExitStack() as stack:
        file: BinaryIO | gzip.GzipFile = stack.enter_context(path.open("wb"))
        if path.suffix.lower() == ".gz":
            file = stack.enter_context(gzip.GzipFile("", "wb", 4, file, mtime=0))
        file.write(json.dumps({"lexgraph": "dump", "format": DUMP_FORMAT}).encode() + b"\n")
        for node in nodes:
            line = canonical(node._asdict()).encode() + b"\n"
            if len(line) > MAX_LINE:
                raise InputError(f"The node {node.id!r} holds more than {MAX_LINE >> 20} MB, a dump's limit for one.")
            file.write(line)
            checksum.update(line)
            count, links = count + 1, links + len(node.links)
        file.write(json.dumps({"sha256": checksum.hexdigest()}).encode() + b"\n")
    return DumpSize(count, links)


class Dump:
    """An open dump that has been checked from end to end. Iterating reads its nodes again."""

    def __init__(self, file: BufferedReader, path: StrPath) -> None:
        self.path = path
        self._file = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
        self._place = 0
        self.ids: set[Id] = set()
        self.user_nodes: list[Node] = []
        self.links_to_user_nodes: list[tuple[str, str, int, Properties]] = []
        """Those that leave lexgraph's nodes, each with its start."""
        self.decisions: dict[Id, Properties] = {}
        try:
            self.checksum, self.size = self._check()
        except (ValueError, RecursionError, EOFError, gzip.BadGzipFile, zlib.error) as error:
            cause = "it is not JSON" if isinstance(error, json.JSONDecodeError | UnicodeError) else error
            raise InputError(
                f"{path}, line {self._place}: the dump is damaged ({cause}). "
                "Nothing was loaded. Copy it again, or make a new one with `lexgraph dump`."
            ) from error

    def __iter__(self) -> Iterator[Node]:
        lines = self._lines()
        next(lines)
        for _, line in zip(range(self.size.nodes), lines, strict=False):
            yield Node(**json.loads(line))

    def _lines(self) -> Iterator[bytes]:
        self._file.seek(0)
        self._place = 0
        while line := self._file.readline(MAX_LINE + 1):
            self._place += 1
            if len(line) > MAX_LINE:
                raise ValueError(f"the line is longer than {MAX_LINE >> 20} MB")
            if line := line.strip():
                yield line

    def _check(self) -> tuple[str, DumpSize]:
        lines = self._lines()
        self._check_header(next(lines, b""))
        checksum, links = hashlib.sha256(), 0
        ends: set[Id] = set()
        for line in track(lines, "Checking", unit="nodes"):
            row = json.loads(line)
            if isinstance(row, dict) and "sha256" in row:
                break
            checksum.update(line + b"\n")
            if b"\\u" in line:
                canonical(row).encode()  # An escape can give half of a surrogate pair, which is no text.
            node = _checked(row)
            self._note(node)
            ends.update(end for _, end, _ in node.links)
            links += len(node.links)
        else:
            raise ValueError("it is cut short")
        if row["sha256"] != checksum.hexdigest():
            raise ValueError("its checksum does not match, so it was changed after it was written")
        if next(lines, None):
            raise ValueError("it goes on after its checksum")
        if missing := ends - self.ids:
            raise ValueError(f"a link leads to {min(missing, key=str)!r}, which it does not hold")
        return checksum.hexdigest(), DumpSize(len(self.ids), links)

    def _check_header(self, line: bytes) -> None:
        try:
            header = json.loads(line)
        except (ValueError, RecursionError):
            header = None
        if not isinstance(header, dict) or header.get("lexgraph") != "dump":
            raise InputError(
                f"{self.path} is not a lexgraph dump. `load` reads what `dump` wrote; for a dictionary, use `build`."
            )
        self._check_format(header.get("format"), DUMP_FORMAT)

    def _check_format(self, found: object, known: int) -> None:
        if type(found) is not int or found < 1:
            raise ValueError("it does not state its format")
        if found > known:
            raise InputError(
                f"{self.path} has the newer format {found}, and this lexgraph reads up to format {known}. "
                "Nothing was loaded. Upgrade lexgraph."
            )

    def _note(self, node: Node) -> None:
        if node.id in self.ids or node.id == LOAD_ID:
            raise ValueError(f"the id {node.id!r} is taken")
        self.ids.add(node.id)
        if isinstance(node.id, int):
            self.user_nodes.append(node)
            return
        self.links_to_user_nodes += [(node.id, kind, end, own) for kind, end, own in node.links if type(end) is int]
        if node.id == LOCK_ID:
            self._check_format(node.properties.get("format"), FORMAT)
        elif "Decision" in node.labels:
            self.decisions[node.id] = node.properties


def _checked(row: Any) -> Node:
    match row:
        case {"id": str() | int() as id, "labels": list(), "properties": dict(), "links": list(), **rest} if (
            id and not rest
        ):
            node = Node(**row)
        case _:
            raise ValueError("it is not a node")
    for label in node.labels:
        check_name(label)
    decode(node.properties)
    if isinstance(node.id, str) and "id" in node.properties:
        raise ValueError("it has a second id")
    for link in row["links"]:
        match link:
            case [kind, str() | int(), dict() as properties]:
                check_name(kind)
                decode(properties)
            case _:
                raise ValueError("a link is not [type, end, properties]")
    return node
