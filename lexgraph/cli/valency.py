"""``lexgraph valency``: looking at lexicons and classes, and at them together with the taxonomy."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple
from pathlib import Path
from typing import Annotated

import typer

import lexgraph

from . import class_options as o
from .options import Db, Json
from .printing import print_json, print_table

app = typer.Typer(help="Look at valency lexicons and their classes.", no_args_is_help=True)


def attributes_of(add: list[str] | None, without: list[str] | None, conversion: Path | None) -> "lexgraph.Attributes":
    """The options that say what describes a verb."""
    return lexgraph.Attributes(tuple(add or ()), tuple(without or ()), conversion)


def print_classes(classes: "Sequence[lexgraph.VerbClass]", as_json: bool) -> None:
    """Print classes, one a row."""
    if as_json:
        print_json(classes)
    else:
        print_table(list(lexgraph.CLASS_COLUMNS), map(lexgraph.class_row, classes))


def _print_rows(rows: Sequence[Mapping[str, object]]) -> None:
    cells = ([round(cell, 3) if isinstance(cell, float) else cell for cell in row.values()] for row in rows)
    print_table(list(rows[0]), cells)


@app.command()
def frames(files: o.Lexicons, add: o.Add = None, without: o.Without = None, conversion: o.Conversion = None) -> None:
    """Print each verb's frames as they are read."""
    entries = lexgraph.read_context(files, attributes_of(add, without, conversion)).entries()
    print_table(["verb", "frame"], ((verb, frame) for verb in entries for frame in sorted(entries[verb])))


@app.command()
def conversion() -> None:
    """Print the table that turns Dicovalence's and the LADL's notations into frames."""
    print(lexgraph.conversion_table(), end="")


@app.command("list")
def list_classes(
    classification: Annotated[str | None, typer.Option(help="Its name, where there are several.")] = None,
    limit: o.Limit = 50,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Print the most stable stored classes, each named by the hypernyms that its verbs share."""
    with lexgraph.Graph(db) as graph:
        print_classes(lexgraph.stored_classes(graph, classification, limit), as_json)


@app.command()
def subtree(verb: str, limit: o.Limit = 20, db: Db = None) -> None:
    """Print the frames that a verb and all its hyponyms share."""
    with lexgraph.Graph(db) as graph:
        _print_rows(lexgraph.subtree_frames(graph, verb, limit))


@app.command()
def exceptions(limit: o.Limit = 50, db: Db = None) -> None:
    """Print the verbs that lack a frame which their hypernym and most of their sisters have."""
    with lexgraph.Graph(db) as graph:
        _print_rows(lexgraph.pattern_breakers(graph, limit))


@app.command()
def hasse(
    files: o.Lexicons,
    out: o.Picture,
    table: Annotated[list[str] | None, typer.Option(help="Only classes with this LADL table.")] = None,
    frame: Annotated[list[str] | None, typer.Option(help="Only classes with this frame.")] = None,
    verb: Annotated[list[str] | None, typer.Option(help="Only classes with this verb.")] = None,
    quantile: o.Quantile = None,
    top: o.Top = None,
    min_support: o.MinSupport = 0,
    min_frames: o.MinFrames = 0,
    min_tables: o.MinTables = 0,
    add: o.Add = None,
    without: o.Without = None,
    conversion: o.Conversion = None,
) -> None:
    """Draw a Hasse diagram of the most stable classes: 24, unless --top or --quantile says otherwise."""
    selection = lexgraph.ClassFilter(min_support, quantile, top, min_frames, min_tables)
    having = [*(f"table:{name}" for name in table or ()), *(frame or ())]
    lexgraph.draw_hasse(files, out, selection, attributes_of(add, without, conversion), having=having, verbs=verb or ())


@app.command()
def coverage(
    files: o.Lexicons,
    out: o.Picture,
    min_support: o.MinSupport = 0,
    min_frames: o.MinFrames = 0,
    min_tables: o.MinTables = 0,
    add: o.Add = None,
    without: o.Without = None,
    conversion: o.Conversion = None,
) -> None:
    """Plot and print the verbs covered against the stability quantile."""
    selection = lexgraph.ClassFilter(min_support, min_frames=min_frames, min_tables=min_tables)
    points = lexgraph.draw_coverage(files, out, selection, attributes_of(add, without, conversion))
    print_table(["quantile", "classes", "covered", "covered_by_two"], map(astuple, points))


@app.command()
def tables(
    files: o.Lexicons,
    out: o.Picture,
    top: o.Top = 500,
    min_support: o.MinSupport = 0,
    min_frames: o.MinFrames = 2,
    add: o.Add = None,
    conversion: o.Conversion = None,
) -> None:
    """Plot the number of stable classes per LADL table."""
    selection = lexgraph.ClassFilter(min_support, top=top, min_frames=min_frames, min_tables=1)
    lexgraph.draw_tables(files, out, selection, attributes_of(add, None, conversion))


@app.command()
def reproduce(
    dicovalence: Annotated[Path, typer.Option(help="Dicovalence's file.")],
    ladl: Annotated[Path, typer.Option(help="The folder of the LADL's tables.")],
    verbnet: Annotated[Path, typer.Option(help="The folder of VerbNet 2.1.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="A folder for the figures.")],
) -> None:
    """Repeat the experiment of Falk, Gardent and Lorenzo (2010), and print its numbers beside the published ones."""
    figures = lexgraph.reproduce_classes(dicovalence, ladl, verbnet, out)
    print_table(["step", "figure", "paper", "here"], map(astuple, figures))
