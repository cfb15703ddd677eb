"""The commands that take data out and bring it back: export, dump and load."""

from pathlib import Path
from typing import Annotated, Any

import typer

import lexgraph

from .options import Db

app = typer.Typer()


def _part(name: str, metavar: str | None, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help, show_default=False, rich_help_panel="What to export")


def _about(*names: str, metavar: str, help: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, show_default=False, rich_help_panel="The lexicon")


@app.command()
def export(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="A file; a folder for wndb and verbnet.")],
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="FORMAT",
            help="tsv, lmf, wndb, ontolex, graphml; for classes verbnet, cxt, classes. "
            "Default: by OUT's suffix (.tsv, .xml, .ttl, .graphml, .cxt).",
        ),
    ] = None,
    lang: Annotated[str | None, _part("--lang", "CODE", "Only this language.")] = None,
    sources: Annotated[list[str] | None, _part("--source", "NAME", "Only this source. Repeat for more.")] = None,
    roots: Annotated[
        list[str] | None, _part("--root", "VERB[:N][@SOURCE]", "Only the subtree of this verb. Repeat for more.")
    ] = None,
    min_score: Annotated[
        float | None, _part("--min-score", "SCORE", "Only links with at least this score, and reviewed ones.")
    ] = None,
    reviewed_only: Annotated[bool, _part("--reviewed-only", None, "Only links that a reviewer accepted.")] = False,
    glosses_from: Annotated[
        list[str] | None, _part("--glosses-from", "NAME", "Copy text only from this source. Repeat for more.")
    ] = None,
    examples_from: Annotated[
        list[str] | None, _part("--examples-from", "NAME", "Copy examples only from this source. Default: as glosses.")
    ] = None,
    no_glosses: Annotated[bool, _part("--no-glosses", None, "Copy no dictionary's text.")] = False,
    no_examples: Annotated[bool, _part("--no-examples", None, "Copy no examples.")] = False,
    candidates: Annotated[bool, _part("--candidates", None, "tsv: also the pairs under the threshold.")] = False,
    method: Annotated[
        str | None, _part("--method", "NAME", "tsv: what this method found, without reviewers' decisions.")
    ] = None,
    classification: Annotated[
        str | None, _part("--classification", "NAME", "verbnet, cxt, classes: which one, if there are several.")
    ] = None,
    id: Annotated[str, _about("--id", metavar="ID", help="Starts every id. Default: lexgraph-LANG.")] = "",
    name: Annotated[str, _about("--name", metavar="TEXT", help="Its name.")] = "",
    version: Annotated[str, _about("--version", metavar="TEXT", help="Its version. Default: 1.0.")] = "",
    license: Annotated[str, _about("--license", "--licence", metavar="URL", help="Its licence. Default: none.")] = "",
    email: Annotated[str, _about("--email", metavar="ADDRESS", help="Whom to contact.")] = "",
    url: Annotated[str, _about("--url", metavar="URL", help="Its home page.")] = "",
    citation: Annotated[str, _about("--citation", metavar="TEXT", help="How to cite it.")] = "",
    db: Db = None,
) -> None:
    """Write the taxonomy as a wordnet, a table or a graph file, or write the verb classes."""
    selection = lexgraph.Selection(
        lang=lang,
        sources=sources or (),
        roots=roots or (),
        min_score=min_score,
        reviewed_only=reviewed_only,
        glosses_from=() if no_glosses else glosses_from,
        examples_from=() if no_examples else examples_from,
    )
    given = vars(lexgraph.LexiconInfo(id, name, version, license, email, url, citation))
    stated = {key: value for key, value in given.items() if value}
    lexicon = lexgraph.LexiconInfo(**{**lexgraph.read_settings().lexicon, **stated})
    with lexgraph.Graph(db) as graph:
        report = lexgraph.export(
            graph,
            out,
            format=format,
            selection=selection,
            lexicon=lexicon,
            candidates=candidates,
            method=method,
            classification=classification,
        )
    counts = ", ".join(f"{count} {what}" for what, count in report.counts.items())
    print(f"Wrote {out} ({report.format}){counts and ': '}{counts}.")


@app.command()
def dump(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Compressed if its name ends in .gz.")], db: Db = None
) -> None:
    """Copy everything of lexgraph's, with what users attached to it, to one file."""
    with lexgraph.Graph(db) as graph:
        size = lexgraph.dump(graph, file)
    print(f"Wrote {file}: {size.nodes} nodes, {size.links} relationships.")


@app.command()
def load(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that `dump` wrote.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite lexgraph's data in the database. What users added stays.")
    ] = False,
    db: Db = None,
) -> None:
    """Put a dump into a folder or onto a server."""
    with lexgraph.Graph(db) as graph:
        size = lexgraph.load(graph, file, replace=replace)
    print(f"Loaded {file}: {size.nodes} nodes, {size.links} relationships.")
