"""A portable copy of a graph: everything of lexgraph's, with what users attached to it."""

from pathlib import Path

from ...errors import InputError
from ...files import StrPath, replacing
from ...graph.connection import Graph
from ...graph.dump_file import Dump, DumpSize, write_dump
from ...graph.dumping import read_nodes
from ...graph.loading import load_dump
from ...graph.sources import read_sources, refuse_unfinished


def dump(graph: Graph, path: StrPath) -> DumpSize:
    """Write the graph to a file, compressed if its name ends in ``.gz``. A failure leaves an earlier file as it was."""
    with replacing(path) as scratch, graph.steady():
        refuse_unfinished(read_sources(graph).values())
        return write_dump(read_nodes(graph), scratch)


def load(graph: Graph, path: StrPath, *, replace: bool = False) -> DumpSize:
    """Check a dump from end to end, then write it to the graph. After an interruption, the same call finishes the job.

    A graph that holds lexgraph data needs ``replace``. What users added to it stays even then.
    """
    try:
        file = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Name a file that `lexgraph dump` wrote.") from error
    with file:
        checked = Dump(file, path)
        load_dump(graph, checked, replace)
    return checked.size
