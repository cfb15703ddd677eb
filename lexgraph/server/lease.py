"""The caller's side of the connection to a keeper."""

import json
import socket
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from .folder import USERNAME, Folder

LOOPBACK = "127.0.0.1"
# One-byte requests that a lease can send. The keeper echoes each once it has taken effect.
STAY = b"+"
STOP = b"-"
WITHDRAW = b"0"


class Lease:
    """The use of a running private server, which stays up while any lease on it is open."""

    def __init__(self, folder: Folder, state: dict[str, Any], line: socket.socket) -> None:
        self.folder = folder
        self.uri = f"bolt://{LOOPBACK}:{state['bolt']}"
        self.browser = f"http://{LOOPBACK}:{state['http']}/browser/"
        self.ports = (int(state["http"]), int(state["bolt"]))
        self.username = USERNAME
        self.pid: int = state["pid"]
        self._line = line

    @property
    def password(self) -> str:
        self.folder.check(create=False)
        return self.folder.password.read_text(encoding="utf-8-sig").strip()

    def stay(self) -> None:
        """Keep the server up until it is told to stop, even with no lease open."""
        self._ask(STAY)

    def stop(self) -> None:
        """Stop the server, whoever else is using it, and wait until it has gone."""
        self._ask(STOP)
        self.close()

    def withdraw(self) -> None:
        """Close the lease as if it had never been taken, so that it does not put off an idle server's stop."""
        self._ask(WITHDRAW)
        self.close()

    def wait(self) -> None:
        """Block until the server stops."""
        # In short waits, since Windows does not let Ctrl-C break into one.
        self._line.settimeout(1)
        with suppress(ConnectionError):
            while True:
                with suppress(TimeoutError):
                    self._line.recv(1)
                    return

    def close(self) -> None:
        self._line.close()

    def _ask(self, request: bytes) -> None:
        with suppress(ConnectionError):
            self._line.sendall(request)
            self.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def call(folder: Folder) -> Lease | None:
    """Connect to the folder's own keeper, if one answers."""
    line = socket.socket()
    with suppress(OSError, ValueError):
        state = json.loads(folder.state.read_bytes())
        # A copy of a folder holds the original's state.
        if Path(state["folder"]).samefile(folder.path):
            line.settimeout(5)
            line.connect((LOOPBACK, state["keeper"]))
            # After a crash the port may be anyone's, so each side shows a secret from the state file.
            line.sendall(state["question"].encode())
            if line.recv(len(state["answer"])) == state["answer"].encode():
                return Lease(folder, state, line)
    line.close()
    return None
