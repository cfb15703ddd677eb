"""Starting, stopping and asking after the private server."""

from dataclasses import dataclass, field
from pathlib import Path

from ... import server
from ...errors import InputError
from ...graph.connection import Graph
from .guide import GUIDE, write_pages


@dataclass(frozen=True)
class ServerStatus:
    """A folder's server. The other fields are ``None`` unless it is running."""

    running: bool
    uri: str | None = None
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    browser: str | None = None
    """The address of Neo4j Browser."""
    pid: int | None = None
    """The id of Neo4j's process."""


def start_server(graph: Graph) -> ServerStatus:
    """Start the private server, on a new database if need be, and keep it running until ``stop_server``."""
    with server.attach(_folder(graph), create=True) as lease:
        from ..taxonomy.rehearsing import rehearse

        lease.stay()
        if graph.is_empty():
            rehearse(graph).join()
        graph.close()
        return _status(lease)


def stop_server(graph: Graph) -> bool:
    """Stop the private server, and say whether it was running."""
    from ...server.starting import stop

    graph.close()
    return stop(server.Folder(_folder(graph)))


def server_status(graph: Graph) -> ServerStatus:
    """Whether the private server is running, and how to reach it. Asking neither starts it nor keeps it up."""
    if not (lease := server.find(_folder(graph))):
        return ServerStatus(running=False)
    lease.withdraw()
    return _status(lease)


def _status(lease: server.Lease) -> ServerStatus:
    # Whoever learns Browser's address may open it, and Browser then asks for the guide.
    if not (lease.folder.pages / GUIDE).exists():
        write_pages(lease.folder.pages)
    return ServerStatus(True, lease.uri, lease.username, lease.password, lease.browser, lease.pid)


def _folder(graph: Graph) -> Path:
    if not graph.folder:
        raise InputError(
            f"{graph.db} is a server of your own. `lexgraph server` manages a folder's: give --db a folder."
        )
    return graph.folder
