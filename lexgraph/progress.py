"""Progress of long work, on standard error. Messages go to the ``lexgraph`` logger."""

import logging
import sys
from collections.abc import Iterable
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
