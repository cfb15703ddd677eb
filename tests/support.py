"""Helpers for all tests."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples" / "verbs-ru.tsv"
COMMAND = [sys.executable, "-m", "lexgraph"]


def need(present, reason):
    """Skip a test whose outside data or program is absent. In CI that is a failure."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def shared(relative):
    """A path in the reference material beside the checkout."""
    path = ROOT.parent / "shared" / relative
    need(path.exists(), f"../shared/{relative} is absent")
    return path


def run(*arguments, check=True, env=None, **options):
    """Run the real command line, and return the finished process."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (env or {}),
        timeout=600,
        check=False,
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert not check or done.returncode == 0, done.stderr
    return done
