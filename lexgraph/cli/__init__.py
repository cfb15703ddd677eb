"""The command line: options and printing. Each command is a thin call to the Python API."""

import gc
import io
import logging
import os
import sys

import typer

from lexgraph import LexgraphError

from . import classes, exports, research, review, server, taxonomy, views

app = typer.Typer(
    help="Build verb taxonomies and verb classes from dictionaries, in Neo4j.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in (taxonomy, views, server, review, exports, research, classes):
    app.add_typer(module.app)


def main() -> None:
    """Run a command. A failure prints one message and exits with 1."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Neo4j's driver would otherwise log each retry beside the message that explains it.
    logging.getLogger("neo4j").addHandler(logging.NullHandler())
    log = logging.getLogger("lexgraph")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    # Commands make many lasting objects and few cycles. Imports alone would set off dozens of collections.
    gc.set_threshold(1_000_000)
    try:
        app()
    except LexgraphError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        place = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        sys.exit(f"Error: {place}{error.strerror or error}")
    finally:
        # Python would otherwise search all that a large job left behind for cycles, just before it exits.
        gc.freeze()
