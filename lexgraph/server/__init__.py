"""Fetching, starting and stopping the private Neo4j.

A *keeper* process (``keeper.py``) runs Neo4j for one folder. A lease is an open connection to that keeper, so it
ends with its process, however that dies. With the server up, nothing here imports more than the standard library.
"""

from pathlib import Path

from .folder import Folder
from .lease import Lease, call

__all__ = ["Folder", "Lease", "attach", "find"]


def find(folder: Path) -> Lease | None:
    """A lease on the folder's server if that is running. Starts nothing."""
    return call(Folder(folder))


def attach(folder: Path, *, create: bool) -> Lease:
    """A lease on the folder's server, which is fetched and started if need be."""
    if lease := find(folder):
        return lease
    from .starting import start

    return start(Folder(folder), create=create)
