"""Threads that share out pieces of work."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from threading import Thread
from typing import Generic, TypeVar

T = TypeVar("T")


class Crew(Generic[T]):
    """Starts at once. Unlike an executor's, its threads let the process end while they wait for a server."""

    def __init__(self, works: Sequence[Callable[[], T]], size: int) -> None:
        self.futures: list[Future[T]] = [Future() for _ in works]
        self._waiting = iter(list(zip(works, self.futures, strict=True)))
        self._threads = [Thread(target=self._work, daemon=True) for _ in works[:size]]
        for thread in self._threads:
            thread.start()

    def cancel(self) -> None:
        """Drop the work that has not begun."""
        for future in self.futures:
            future.cancel()

    def join(self) -> None:
        """Wait until the threads have ended."""
        for thread in self._threads:
            thread.join()

    def afterwards(self, call: Callable[[], object]) -> None:
        """Return at once, and make the call when the threads have ended."""

        def wait() -> None:
            self.join()
            call()

        Thread(target=wait, daemon=True).start()

    def _work(self) -> None:
        for work, future in self._waiting:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except BaseException as error:
                    future.set_exception(error)
