"""What evaluate, tune and train share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any

import typer

import lexgraph

from .printing import print_json, print_table

Dictionaries = Annotated[
    list[Path] | None, typer.Argument(metavar="[FILE]...", help="Dictionaries. Default: those in the graph.")
]
Gold = Annotated[
    str | None,
    typer.Option(
        "--gold", metavar="FILE|review", help="A table of pairs, WN-LMF or RuWordNet; or the graph's review decisions."
    ),
]
Vocabulary = Annotated[
    Path | None,
    typer.Option("--vocabulary", metavar="TABLE", help="The only hypernyms that the gold can judge, under `lemma`."),
]
Seed = Annotated[int, typer.Option("--seed", help="Another number gives another random draw.")]


@contextmanager
def sources(
    files: list[Path] | None, gold: str | None, db: str | None
) -> Iterator[tuple["list[Path] | lexgraph.Graph", "str | lexgraph.Graph"]]:
    """The dictionaries and the gold standard. The database is reached only if one of them is in it."""
    if not gold:
        raise lexgraph.InputError(
            "Give --gold a table of pairs, a wordnet, or `review`. `lexgraph evaluate --sample` draws a table to label."
        )
    with lexgraph.Graph(db) as graph:
        yield files or graph, graph if gold == "review" else gold


def spare_inputs(out: Path | None, *inputs: str | Path | None) -> None:
    """Refuse to write a result over a file that it is made from."""
    if out and out.exists() and any(each and Path(each).exists() and out.samefile(each) for each in inputs):
        raise lexgraph.InputError(f"{out} is also an input, and would be overwritten. Name another file.")


def models(**given: str | None) -> "lexgraph.Method":
    """The models that options name, and otherwise those of lexgraph.toml."""
    named = {option: value for option, value in given.items() if value}
    return lexgraph.read_settings().method.changed(name="ranker", threshold=None, **named)


def print_records(records: Sequence[Any], json: bool, **renamed: str) -> None:
    """Print records as JSON or as a table, which leaves out the columns that are empty throughout."""
    names = [field.name for field in fields(records[0])]
    if json:
        print_json([{renamed.get(name, name): getattr(record, name) for name in names} for record in records])
        return
    names = [name for name in names if any(getattr(record, name) is not None for record in records)]
    rows = ([getattr(record, name) for name in names] for record in records)
    print_table(
        [renamed.get(name, name) for name in names],
        ([f"{cell:.3f}" if isinstance(cell, float) else cell for cell in row] for row in rows),
    )
