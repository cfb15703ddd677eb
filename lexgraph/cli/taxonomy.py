"""The commands that read dictionaries: build, preview, extract and remove."""

import sys
from pathlib import Path
from typing import Annotated

import typer

import lexgraph

from .options import Db, Files, Lang, Layout, Markers, Threshold, Udpipe, Vectors, Weights
from .printing import print_table

app = typer.Typer()

SourceName = Annotated[
    str | None, typer.Option("--source", metavar="NAME", help="The source's name in the graph. Default: the file's.")
]
MethodChoice = Annotated[
    str | None, typer.Option("--method", metavar="NAME", help="ranker (the default), infs, root-inf or markers.")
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
    method: MethodChoice = None,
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
    given = _given(name=method, threshold=threshold, udpipe=udpipe, vectors=vectors, weights=weights, markers=markers)
    settings = lexgraph.read_settings()
    with lexgraph.Graph(db) as graph:
        if files:
            how = settings.method.changed(**given)
            reports = lexgraph.build(graph, files, lang=lang, source=source, layout=layout, method=how, replace=replace)
        elif given or lang or source or layout:
            raise typer.BadParameter("these options go with files. The sources of lexgraph.toml have theirs in it.")
        else:
            reports = lexgraph.build_all(graph, settings, replace=replace)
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
    method: MethodChoice = None,
    udpipe: Udpipe = None,
    vectors: Vectors = None,
    weights: Weights = None,
    markers: Markers = None,
    threshold: Threshold = None,
    candidates: Annotated[bool, typer.Option("--candidates", help="Also print pairs under the threshold.")] = False,
) -> None:
    """Print the hypernym pairs of dictionaries as a table. Needs no database."""
    given = _given(name=method, threshold=threshold, udpipe=udpipe, vectors=vectors, weights=weights, markers=markers)
    how = lexgraph.read_settings().method.changed(**given)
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


def _given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}
