"""The handle on a database: transactions and the writers' lock."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from typing import TypeVar

import neo4j
from neo4j.exceptions import ClientError, DriverError, Neo4jError

from ..errors import DatabaseError
from ..progress import noticed, track
from . import queries
from .crew import Crew
from .driver import Connection, Row, rows_of
from .failures import is_deadlock
from .schema import FORMAT

__all__ = ["Graph", "Row"]

T = TypeVar("T")

_confirming = threading.Lock()

_WRITERS = 3
"""Enough to keep two cores busy, as one is often waiting for this process or for the disk."""


class _Thread(threading.local):
    transaction: neo4j.ManagedTransaction | neo4j.Transaction | None = None
    driver: neo4j.Driver | None = None
    """In a thread of ``side_by_side``: the driver that it was started with."""


class Graph(Connection):
    """A lexgraph database: a folder with a private Neo4j, or a server's URI.

    Nothing is started or created until it is first used. A private server stays up while a Graph is open on it.
    A server's login comes from the arguments, or from ``NEO4J_USERNAME``, ``NEO4J_PASSWORD`` and ``NEO4J_DATABASE``.
    Use a Graph from one thread at a time.
    """

    @cached_property
    def _thread(self) -> _Thread:
        return _Thread()

    @property
    def in_transaction(self) -> bool:
        """Whether the caller is inside ``atomic``."""
        return self._thread.transaction is not None

    def is_empty(self) -> bool:
        """Whether lexgraph has never written here. Asking creates no folder."""
        if self.folder and not (self.folder.is_dir() and any(self.folder.iterdir())):
            return True
        with self._session(create=True) as session:
            return not self._format(session)

    def read(self, query: str, /, **parameters: object) -> list[Row]:
        """The rows of a query of ``cypher/``."""
        if self._thread.transaction:
            return rows_of(self._thread.transaction, query, parameters)
        return self._transact(lambda: self.read(query, **parameters), write=False)

    def write(self, query: str, /, **parameters: object) -> list[Row]:
        """Run a query of ``cypher/`` that changes the graph."""
        return self.atomic(lambda: self.read(query, **parameters))

    def atomic(self, work: Callable[[], T]) -> T:
        """Do all the reads and writes of ``work`` in one transaction. It is called again if that must be retried."""
        return work() if self.in_transaction else self._transact(work, write=True)

    def side_by_side(self, works: Sequence[Callable[[], T]], description: str) -> list[T]:
        """Do independent pieces of work several at a time, since Neo4j gives a transaction only one core."""
        driver = self._thread.driver or self._driver
        if self.in_transaction or len(works) < 2 or not driver:
            return [work() for work in works]

        def with_driver(work: Callable[[], T]) -> T:
            self._thread.driver = driver
            return work()

        crew = Crew([partial(with_driver, work) for work in works], _WRITERS)
        try:
            for future in track(crew.futures, description, unit="batches"):
                if future.exception() and not is_deadlock(future.exception()):
                    crew.cancel()
                    crew.join()
                    future.result()
        except KeyboardInterrupt:
            # A batch may be waiting for a user's lock. It will roll back when it finds its driver given up.
            crew.cancel()
            self._driver, self._broken, self._abandoned = None, True, crew
            raise
        # Batches may keep getting in each other's way. Alone, they cannot.
        return [work() if done.exception() else done.result() for work, done in zip(works, crew.futures, strict=True)]

    def rehearse(self, work: Callable[["Graph"], object]) -> threading.Thread:
        """Call ``work`` in a thread, with a handle of its own whose writes are rolled back.

        Any failure is left for the real work to report. Nothing is done by a handle that is not connected, or for a
        private server that has had a rehearsal since it started.
        """
        own = _Understudy(self.db, database=self._database)
        mark = self._lease.folder.rehearsed if self._lease else None

        def try_out(driver: neo4j.Driver) -> None:
            with suppress(Exception), driver, own._session(driver) as session:
                # A later change of schema would discard the plans.
                session.run(queries.text("create_id_constraint")).consume()
                with session.begin_transaction() as own._thread.transaction:
                    work(own)
                    own._thread.transaction.rollback()
                # Neo4j keeps separate plans for transactions that have not written yet.
                for name, parameters in {"take_lock": {}, **own.asked}.items():
                    session.run(f"EXPLAIN {queries.text(name)}", parameters).consume()
                if mark:
                    mark.touch()

        # This handle may be closed at any moment, so the thread cannot share its driver.
        driver = self._new_driver() if self._driver and not (mark and mark.exists()) else None
        thread = threading.Thread(target=try_out if driver else None, args=[driver], daemon=True)
        thread.start()
        return thread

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
                waiting = noticed(f"Waiting for another lexgraph command on {self.db}…", logging.WARNING)
                with waiting, self._hanging_up_on_ctrl_c():
                    load = any(lock.run(queries.text("take_lock")).value())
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
                    with _confirming:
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
            self._confirm_open()
            self._thread.transaction = transaction
            try:
                with self._hanging_up_on_ctrl_c():
                    result = work()
            finally:
                self._thread.transaction = None
            if write:
                self._confirm_lock()
                self._confirm_open()
            return result

        with self._session(self._thread.driver) as session:
            return (session.execute_write if write else session.execute_read)(attempt)

    def _confirm_open(self) -> None:
        if not self._driver or self._thread.driver not in (None, self._driver):
            raise DatabaseError(f"The connection to {self.db} was closed.")

    def _confirm_lock(self) -> None:
        """Stop a writer whose lock a server has ended, before it can mix its work with another's."""
        try:
            with _confirming:
                if self._lock:
                    self._lock.run(queries.text("ping")).consume()
        except (Neo4jError, DriverError) as error:
            self._broken = True
            raise DatabaseError(f"Lost the connection to Neo4j at {self.db}. Repeat the command.") from error

    def _extend_schema(self, statement: str) -> None:
        with self._session() as session:
            try:
                session.execute_write(rows_of, statement, {})
            except ClientError as error:
                # Two first builds may race, in spite of IF NOT EXISTS.
                if "AlreadyExists" not in (error.code or ""):
                    raise


class _Understudy(Graph):
    """Remembers its queries, each with its first parameters."""

    @cached_property
    def asked(self) -> dict[str, Row]:
        return {}

    def read(self, query: str, /, **parameters: object) -> list[Row]:
        self.asked.setdefault(query, parameters)
        return super().read(query, **parameters)
