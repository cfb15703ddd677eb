"""Reaching Neo4j: the address, the login, sessions, and what to do when they fail."""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import neo4j
from neo4j.exceptions import ConfigurationError, DriverError, Neo4jError

from ..errors import DatabaseError, InputError
from ..files import StrPath
from ..server import Lease, attach
from ..settings import read_settings
from . import queries
from .crew import Crew
from .failures import explain, needs_restart
from .schema import FORMAT

Row = dict[str, Any]


class Connection:
    """Connects on first use, and again after the server was lost."""

    def __init__(
        self,
        db: StrPath | None = None,
        *,
        username: str | None = None,
        password: str | None = None,
        database: str | None = None,
    ) -> None:
        self.db = os.fspath(db or os.environ.get("LEXGRAPH_DB") or read_settings().db or "lexgraph-db")
        if re.match(r"[\w+]+://.*@", self.db):
            raise InputError("The server's URI holds a login. Give that in NEO4J_USERNAME and NEO4J_PASSWORD instead.")
        self.folder = None if "://" in self.db else Path(self.db).expanduser().absolute()
        """The private server's folder; ``None`` for a URI."""
        password = password or os.environ.get("NEO4J_PASSWORD")
        self._auth = (username or os.environ.get("NEO4J_USERNAME") or "neo4j", password) if password else None
        self._database = "neo4j" if self.folder else database or os.environ.get("NEO4J_DATABASE") or None
        self._open = ExitStack()
        self._driver: neo4j.Driver | None = None
        self._lease: Lease | None = None
        self._broken = False
        self._lock: neo4j.Transaction | None = None
        self._abandoned: Crew[Any] | None = None
        """Threads that may still be using the driver, after Ctrl-C."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.db!r})"

    def close(self) -> None:
        """Let go of the server. The next use connects again."""
        self._driver, self._lease, self._broken = None, None, False
        crew, self._abandoned = self._abandoned, None
        if crew:
            crew.afterwards(self._open.pop_all().close)
        else:
            self._open.close()

    def run(self, cypher: str, parameters: dict[str, Any], *, write: bool) -> tuple[list[str], list[Row]]:
        """The columns and rows of a user's Cypher. It commits by itself, so it may use ``IN TRANSACTIONS``."""
        mode = neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS
        with self._session(default_access_mode=mode) as session, self._hanging_up_on_ctrl_c():
            result = session.run(cypher, parameters)
            return list(result.keys()), result.data()

    @contextmanager
    def _hanging_up_on_ctrl_c(self) -> Iterator[None]:
        """A rollback would wait for the running statement. Closing its connection ends it at once."""
        try:
            yield
        except KeyboardInterrupt:
            self.close()
            raise

    def _format(self, session: neo4j.Session) -> int | None:
        # Asking the leader gives a bookmark, so a cluster's readers then show what earlier commands wrote.
        rows = session.execute_write(rows_of, "format", {})
        found: int | None = rows[0]["format"] if rows else None
        if found and found > FORMAT:
            raise DatabaseError(
                f"{self.db} has format {found}, and this lexgraph reads up to format {FORMAT}. Upgrade lexgraph."
            )
        return found

    @contextmanager
    def _session(
        self, driver: neo4j.Driver | None = None, *, create: bool = False, **options: Any
    ) -> Iterator[neo4j.Session]:
        """Other threads than the handle's own give the driver, so that they neither open nor close one."""
        if self._broken and not self._lock and not driver:
            self.close()
        try:
            driver = driver or self._driver or self._connect(create)
            bookmarks = driver.execute_query_bookmark_manager
            with driver.session(database=self._database, bookmark_manager=bookmarks, **options) as session:
                yield session
        except (Neo4jError, DriverError) as error:
            if self._lease and needs_restart(error):
                with suppress(OSError):
                    self._lease.stop()
            if isinstance(error, DriverError) or needs_restart(error):
                self._broken = True
            raise explain(error, self.db) from error

    def _connect(self, create: bool) -> neo4j.Driver:
        try:
            if self.folder:
                self._lease = attach(self.folder, create=create)
                self._open.callback(self._lease.close)
            self._driver = self._open.enter_context(self._new_driver())
            # Unlike a transaction, this is not retried, so a wrong address is reported at once.
            if not self.folder:
                self._driver.verify_connectivity()
            with self._session() as session:
                self._format(session)
        except (ConfigurationError, ValueError) as error:
            self.close()
            raise InputError(f"{self.db} is no Neo4j address such as neo4j://host:7687 ({error}).") from error
        except BaseException:
            self.close()
            raise
        return self._driver

    def _new_driver(self) -> neo4j.Driver:
        """Threads may share it, but it must not be closed while another thread uses it."""
        lease = self._lease
        return neo4j.GraphDatabase.driver(
            lease.uri if lease else self.db,
            auth=(lease.username, lease.password) if lease else self._auth,
            fetch_size=-1,
            connection_timeout=10,
            # A cluster needs time to elect a leader. A private server that is gone stays gone.
            max_transaction_retry_time=3 if lease else 30,
            initial_retry_delay=0.1,
            notifications_min_severity="OFF",
            telemetry_disabled=True,
        )


class _Batch(list[Any]):
    """The driver spells out all parameters for its debug log even when that is off, which costs more than sending."""

    def __repr__(self) -> str:
        return f"<{len(self)} items>"


def rows_of(
    transaction: neo4j.ManagedTransaction | neo4j.Transaction, query: str, parameters: dict[str, Any]
) -> list[Row]:
    """The rows of a query of ``cypher/``."""
    sent = {name: _Batch(value) if isinstance(value, list) else value for name, value in parameters.items()}
    result = transaction.run(queries.text(query), sent)
    keys = result.keys()
    return [dict(zip(keys, tuple.__iter__(record), strict=True)) for record in result]
