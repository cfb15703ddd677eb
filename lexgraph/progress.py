"""Progress of long work, on standard error. Messages go to the ``lexgraph`` logger."""

import logging
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

log = logging.getLogger("lexgraph")

T = TypeVar("T")


def track(items: Iterable[T], description: str, total: int | None = None, unit: str = "") -> Iterable[T]:
    """Yield the items, with a bar once the work has lasted long enough to need one."""
    from tqdm import tqdm

    on_screen = sys.stderr.isatty()
    return tqdm(
        items,
        desc=description,
        total=total,
        unit=f" {unit}" if unit else "",
        leave=False,
        delay=0.7 if on_screen else 3,
        mininterval=0.1 if on_screen else 3,
    )


@contextmanager
def noticed(message: str, level: int = logging.INFO) -> Iterator[None]:
    """Log a message if the block lasts long, for work whose progress cannot be counted."""
    timer = threading.Timer(1.5, log.log, [level, message])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
