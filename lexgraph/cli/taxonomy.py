"""The commands that read dictionaries: build, preview, extract and remove."""

import sys
from pathlib import Path
from typing import Annotated

import typer

import lexgraph

from .options import Db, Files, Lang, Layout, Markers, MethodName, Threshold, Udpipe, Vectors, Weights
from .printing import print_table

app = typer.Typer()

SourceName = Annotated[
    str | None, typer.Option("--source", metavar="NAME", help="The source's name in the graph. Default: the file's.")
]


@app.command()
def build(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="Dictionaries. Default: the sources of lexgraph.toml."),
    ] = None,
    lang: Lang = None,
    source: SourceName = None,
    layout: Layout = None,
    method: MethodName = "ranker",
    udpipe: Udpipe = None,
    vectors: Vectors = None,
    weights: Weights = None,
    markers: Markers = None,
    threshold: Threshold = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Let the file replace a source that it differs from.")
    ] = False,
    db: Db = None,
) -> None:
    """Read dictionaries and build the taxonomy."""
    how = lexgraph.Method(method, threshold, udpipe, vectors, weights, markers)
    with lexgraph.Graph(db) as graph:
        reports = lexgraph.build(
            graph, files or [], lang=lang, source=source, layout=layout, method=how, replace=replace
        )
    for report in reports:
        changes = f"{report.added} added, {report.updated} updated, {report.removed} removed"
        print(
            f"{report.source} ({report.lang}): {report.definitions} definitions, {report.placed} with a hypernym; "
            + (changes if report.added or report.updated or report.removed else "nothing changed")
        )


@app.command()
def preview(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A dictionary.")],
    lang: Lang = None,
    layout: Layout = None,
) -> None:
    """Print every sense of a dictionary as it is read. Needs no database."""
    senses = lexgraph.preview(file, lang=lang, layout=layout).senses
    print_table(
        ["lemma", "number", "definition", "redirect_kind", "redirect_target"],
        (
            (sense.lemma, sense.number, sense.text, *((to.kind, to.lemma) if (to := sense.redirect) else ("", "")))
            for sense in senses
        ),
    )


@app.command()
def extract(
    files: Files,
    lang: Lang = None,
    source: SourceName = None,
    layout: Layout = None,
    method: MethodName = "ranker",
    udpipe: Udpipe = None,
    vectors: Vectors = None,
    weights: Weights = None,
    markers: Markers = None,
    threshold: Threshold = None,
    candidates: Annotated[bool, typer.Option("--candidates", help="Also print pairs under the threshold.")] = False,
) -> None:
    """Print the hypernym pairs of dictionaries as a table. Needs no database."""
    how = lexgraph.Method(method, threshold, udpipe, vectors, weights, markers)
    pairs = lexgraph.extract(files, lang=lang, source=source, layout=layout, method=how, candidates=candidates)
    lexgraph.write_pairs(pairs, sys.stdout)


@app.command()
def remove(
    source: Annotated[str, typer.Argument(metavar="SOURCE", help="Its name, as `stats` lists it.")], db: Db = None
) -> None:
    """Drop one source. Decisions and what users added stay."""
    with lexgraph.Graph(db) as graph:
        lexgraph.remove(graph, source)
    print(f"Removed {source}.")
