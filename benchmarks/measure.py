"""Timing of whole processes, shared by the benchmarks."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
LEXGRAPH = [sys.executable, "-m", "lexgraph"]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def once(command: Sequence[object]) -> Cost:
    """The wall time and peak memory of one run. Its output is dropped."""
    start = time.perf_counter()
    process = subprocess.Popen([str(part) for part in command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    assert process.stderr
    errors = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{command} failed:\n{errors.decode()}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def measure(command: Sequence[object], runs: int = 3, before: Callable[[], object] = lambda: None) -> Cost:
    """The median time and the greatest memory of several runs. ``before`` runs untimed ahead of each."""
    costs = []
    for _ in range(runs):
        before()
        costs.append(once(command))
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def report(name: str, ours: Cost, peer_name: str, peer: Cost) -> None:
    """Print one comparison."""
    print(
        f"{name}: {ours.seconds:.2f} s, {ours.megabytes:.0f} MB; "
        f"{peer_name}: {peer.seconds:.2f} s, {peer.megabytes:.0f} MB; "
        f"time ratio {ours.seconds / peer.seconds:.2f} ({peer.seconds / ours.seconds:.1f}× as fast)",
        flush=True,
    )
