"""Throw-away databases for the benchmarks."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import lexgraph


@contextmanager
def new_server() -> Iterator[tuple[Path, str]]:
    """The folder and URI of a private server that is running and empty. Its password is put in the environment."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "db")
        status = lexgraph.start_server(lexgraph.Graph(folder))
        os.environ["NEO4J_PASSWORD"] = status.password
        try:
            yield folder, status.uri
        finally:
            lexgraph.stop_server(lexgraph.Graph(folder))
