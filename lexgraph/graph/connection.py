"""The handle on a database: connecting, transactions and the writers' lock."""

import os
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import neo4j
from neo4j.exceptions import ClientError, ConfigurationError, DriverError, Neo4jError

from ..errors import DatabaseError, InputError
from ..files import StrPath
from ..progress import log, track
from ..server import Lease, attach
from ..settings import read_settings
from . import queries
from .failures import explain, is_deadlock, needs_restart
from .schema import FORMAT

T = TypeVar("T")
Row = dict[str, Any]

_WRITERS = 3
"""Enough to keep two cores busy, as one is often waiting for this process or for the disk."""


class _Thread(threading.local):
    transaction: neo4j.ManagedTransaction | None = None


class Graph:
    """A lexgraph database: a folder with a private Neo4j, or a server's URI.

    Nothing is started or created until it is first used. A private server stays up while a Graph is open on it.
    A server's login comes from the arguments, or from ``NEO4J_USERNAME``, ``NEO4J_PASSWORD`` and ``NEO4J_DATABASE``.
    Use a Graph from one thread at a time.
    """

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
        self._thread = _Thread()
        self._confirming = threading.Lock()
        self._lock: neo4j.Transaction | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Graph({self.db!r})"

    def close(self) -> None:
        """Let go of the server. The next use connects again."""
        self._driver, self._lease, self._broken = None, None, False
        self._open.close()

    def is_empty(self) -> bool:
        """Whether lexgraph has never written here. Asking creates no folder."""
        if self.folder and not (self.folder.is_dir() and any(self.folder.iterdir())):
            return True
        with self._session(create=True) as session:
            return not self._format(session)

    def read(self, query: str, /, **parameters: object) -> list[Row]:
        """The rows of a query of ``cypher/``."""
        if self._thread.transaction:
            return _rows(self._thread.transaction, query, parameters)
        return self._transact(lambda: self.read(query, **parameters), write=False)

    def write(self, query: str, /, **parameters: object) -> list[Row]:
        """Run a query of ``cypher/`` that changes the graph."""
        return self.atomic(lambda: self.read(query, **parameters))

    def atomic(self, work: Callable[[], T]) -> T:
        """Do all the reads and writes of ``work`` in one transaction. It is called again if that must be retried."""
        return work() if self._thread.transaction else self._transact(work, write=True)

    def side_by_side(self, works: Sequence[Callable[[], T]], description: str) -> list[T]:
        """Do independent pieces of work several at a time, since Neo4j gives a transaction only one core."""
        if self._thread.transaction or len(works) < 2:
            return [work() for work in works]
        with ThreadPoolExecutor(_WRITERS) as pool, self._hanging_up_on_ctrl_c():
            try:
                futures = [pool.submit(work) for work in works]
                for future in track(futures, description, unit="batches"):
                    if not is_deadlock(future.exception()):
                        future.result()
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
        # Batches may keep getting in each other's way. Alone, they cannot.
        return [work() if future.exception() else future.result() for work, future in zip(works, futures, strict=True)]

    def rehearse(self, calls: Sequence[tuple[str, Row]]) -> threading.Thread:
        """Have Neo4j plan queries in a thread, while this process is busy with something else.

        A server that has just started takes seconds over its first plans. No data is written, and any failure is left
        for the real query to report. A handle that is not connected does nothing.
        """

        def explain_all(driver: neo4j.Driver) -> None:
            with suppress(Exception), driver.session(database=self._database) as session:
                # A change of schema would discard the plans.
                session.run(queries.text("create_id_constraint")).consume()
                for name, parameters in calls:
                    if self._driver is driver:
                        session.run(f"EXPLAIN {queries.text(name)}", parameters).consume()

        thread = threading.Thread(target=explain_all if self._driver else None, args=[self._driver], daemon=True)
        thread.start()
        return thread

    def run(self, cypher: str, parameters: dict[str, Any], *, write: bool) -> tuple[list[str], list[Row]]:
        """The columns and rows of a user's Cypher. It commits by itself, so it may use ``IN TRANSACTIONS``."""
        mode = neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS
        with self._session(default_access_mode=mode) as session, self._hanging_up_on_ctrl_c():
            result = session.run(cypher, parameters)
            return list(result.keys()), result.data()

    @contextmanager
    def writing(self, *, create: bool = True, loading: bool = False) -> Iterator[None]:
        """Hold the writers' lock, waiting for it if need be. With ``create``, set up a database that is not there.

        While a load is unfinished, only a writer that is ``loading`` may go on.
        """
        if self._lock:
            yield
            return
        with self._session(create=create) as session:
            if not self._format(session):
                if not create:
                    raise DatabaseError(f"{self.db} holds no lexgraph data. Run `lexgraph build FILE` first.")
                self._extend_schema("create_id_constraint")
                self.write("create_format", format=FORMAT)
            # The lock is a change that is never committed, so it dies with this process or its connection.
            with session.begin_transaction(timeout=0) as lock:
                notice = threading.Timer(1.5, log.warning, ["Waiting for another lexgraph command on %s…", self.db])
                notice.start()
                try:
                    with self._hanging_up_on_ctrl_c():
                        load = any(lock.run(queries.text("take_lock")).value())
                finally:
                    notice.cancel()
                if load and not loading:
                    raise DatabaseError(
                        f"A load into {self.db} is unfinished. Run it again, or load another dump with --replace."
                    )
                self._lock = lock
                try:
                    yield
                    self._confirm_lock()
                    lock.rollback()
                finally:
                    self._lock = None
        if create:
            # Neo4j fills an index in the background faster than it keeps one up during a first build.
            self._extend_schema("create_search_index")

    @contextmanager
    def steady(self) -> Iterator[None]:
        """Keep writers out, so that several reads see one state."""
        with self.writing(create=False):
            yield

    def _transact(self, work: Callable[[], T], *, write: bool) -> T:
        def attempt(transaction: neo4j.ManagedTransaction) -> T:
            if not self._driver:
                raise DatabaseError(f"The connection to {self.db} was closed.")
            self._thread.transaction = transaction
            try:
                with self._hanging_up_on_ctrl_c():
                    result = work()
            finally:
                self._thread.transaction = None
            if write:
                self._confirm_lock()
            return result

        with self._session() as session:
            return (session.execute_write if write else session.execute_read)(attempt)

    @contextmanager
    def _hanging_up_on_ctrl_c(self) -> Iterator[None]:
        """A rollback would wait for the running statement. Closing its connection ends it at once."""
        try:
            yield
        except KeyboardInterrupt:
            self.close()
            raise

    def _confirm_lock(self) -> None:
        """Stop a writer whose lock a server has ended, before it can mix its work with another's."""
        if self._lock:
            try:
                with self._confirming:
                    self._lock.run(queries.text("ping")).consume()
            except (Neo4jError, DriverError) as error:
                self._broken = True
                raise DatabaseError(f"Lost the connection to Neo4j at {self.db}. Repeat the command.") from error

    def _extend_schema(self, statement: str) -> None:
        with self._session() as session:
            try:
                session.execute_write(_rows, statement, {})
            except ClientError as error:
                # Two first builds may race, in spite of IF NOT EXISTS.
                if "AlreadyExists" not in (error.code or ""):
                    raise

    def _format(self, session: neo4j.Session) -> int | None:
        # Asking the leader gives a bookmark, so a cluster's readers then show what earlier commands wrote.
        rows = session.execute_write(_rows, "format", {})
        found: int | None = rows[0]["format"] if rows else None
        if found and found > FORMAT:
            raise DatabaseError(
                f"{self.db} has format {found}, and this lexgraph reads up to format {FORMAT}. Upgrade lexgraph."
            )
        return found

    @contextmanager
    def _session(self, *, create: bool = False, **options: Any) -> Iterator[neo4j.Session]:
        if self._broken and not self._lock:
            self.close()
        try:
            driver = self._driver or self._connect(create)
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
        uri, auth = self.db, self._auth
        try:
            if self.folder:
                lease = self._lease = attach(self.folder, create=create)
                self._open.callback(lease.close)
                uri, auth = lease.uri, (lease.username, lease.password)
            self._driver = self._open.enter_context(
                neo4j.GraphDatabase.driver(
                    uri,
                    auth=auth,
                    fetch_size=-1,
                    connection_timeout=10,
                    # A cluster needs time to elect a leader. A private server that is gone stays gone.
                    max_transaction_retry_time=3 if self.folder else 30,
                    initial_retry_delay=0.1,
                    notifications_min_severity="OFF",
                    telemetry_disabled=True,
                )
            )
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


def _rows(transaction: neo4j.ManagedTransaction, query: str, parameters: dict[str, Any]) -> list[Row]:
    result = transaction.run(queries.text(query), parameters)
    keys = result.keys()
    return [dict(zip(keys, tuple.__iter__(record), strict=True)) for record in result]
