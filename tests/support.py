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


def write_dictionary(path, text):
    """Save "verb — definition" lines as a table."""
    rows = [line.strip().split(" — ", 1) for line in text.strip().splitlines()]
    path.write_text("lemma\tdefinition\n" + "".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
    return path


def cypher(graph, text, **parameters):
    """The rows of a query that may write, as a user would run it in Browser."""
    return graph.run(text, parameters, write=True)[1]


def contents(graph):
    """Everything in a database, in a form that compares equal for equal graphs."""
    nodes = cypher(graph, "MATCH (n) RETURN labels(n) AS labels, properties(n) AS p")
    links = cypher(graph, "MATCH (a)-[r]->(b) RETURN a.id AS a, type(r) AS type, b.id AS b, properties(r) AS p")
    return sorted(
        [repr((sorted(node["labels"]), sorted(node["p"].items()))) for node in nodes]
        + [repr((link["a"], link["type"], link["b"], sorted(link["p"].items()))) for link in links]
    )
