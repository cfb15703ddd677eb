"""A private database's folder: what lies where, and who may read it."""

import os
from pathlib import Path

from ..errors import DatabaseError

USERNAME = "neo4j"
MARKER = "lexgraph-database"
# What file managers and file systems leave in a folder that its owner sees as empty.
LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", "lost+found"}
# Keeps Windows from opening a console for a process in the background.
NO_WINDOW = 0x08000000 if os.name == "nt" else 0


class Folder:
    """The paths in one database's folder, which is also Neo4j's home."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path.expanduser()))
        self.password = self.path / "password"
        self.settings = self.path / "settings.conf"
        self.logs = self.path / "logs"
        self.console = self.logs / "console.log"
        # All under run/ belongs to one run of the server, and is written anew for the next.
        self.run = self.path / "run"
        self.orders = self.run / "orders.json"
        self.state = self.run / "state.json"
        self.java = self.run / "neo4j.pid"
        self.classes = self.run / "classes.txt"
        self.rehearsed = self.run / "rehearsed"
        self.web = self.run / "web"
        self.pages = self.web / "browser"
        self.start_lock = self.run / "start.lock"
        self.keeper_lock = self.run / "keeper.lock"

    def check(self, *, create: bool) -> None:
        """Refuse a folder that holds no database, unless one may be made in it."""
        if self.path.exists() and not self.path.is_dir():
            raise DatabaseError(f"{self.path} is a file. Give --db a folder or a server's URI.")
        names = {child.name for child in self.path.iterdir()} - LITTER if self.path.exists() else set()
        if MARKER in names:
            if (self.path / "data" / "databases").exists() and not self.password.exists():
                raise DatabaseError(f"{self.password} is missing. Put back that file: it holds the password.")
            return
        if not create:
            raise DatabaseError(
                f"There is no database in {self.path}. Run `lexgraph build` to make one, or name another with --db."
            )
        if names:
            raise DatabaseError(
                f"{self.path} holds other files and no lexgraph database. Give --db a new or empty folder."
            )

    def damaged_logs(self) -> set[Path]:
        """The unreadable ends that Neo4j has cut off its transaction logs."""
        return set(self.path.glob("data/**/corrupted-*/*.zip"))

    def claim(self) -> None:
        """Make the folder a database's: marked, closed to other users, and ignored by git."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        # The marker comes first, so that a command starting alongside never takes the folder for a foreign one.
        (self.path / MARKER).touch()
        self.path.chmod(0o700)
        (self.path / ".gitignore").write_text("*\n")
        self.run.mkdir(exist_ok=True)
        self.logs.mkdir(exist_ok=True)


def write_secret(path: Path, text: str) -> None:
    """Write a file, whole or not at all, that only its owner can read."""
    from ..files import replacing

    with replacing(path) as scratch:
        scratch.touch(mode=0o600)
        scratch.write_text(text, encoding="utf-8")
