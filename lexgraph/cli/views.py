"""The commands that look at the graph: tree, show, search, stats and query."""

import json
from dataclasses import astuple
from typing import Annotated

import typer

import lexgraph

from .options import Db, Json, Lang
from .printing import print_json, print_table
from .rendering import cell, entry_lines, stats_lines, tree_lines

app = typer.Typer()

Verb = Annotated[str, typer.Argument(metavar="VERB[:NUMBER][@SOURCE]", help="A verb, or one sense of it.")]


@app.command()
def tree(
    verb: Verb,
    up: Annotated[bool, typer.Option("--up", help="Show hypernyms instead of hyponyms.")] = False,
    depth: Annotated[int | None, typer.Option("--depth", min=0, help="How many levels to show. Default: all.")] = None,
    lang: Lang = None,
    db: Db = None,
) -> None:
    """Print the hyponyms of each of a verb's senses as a tree."""
    with lexgraph.Graph(db) as graph:
        trees = lexgraph.tree(graph, verb, up=up, depth=depth, lang=lang)
    print("\n".join(tree_lines(trees)))


@app.command()
def show(verb: Verb, lang: Lang = None, as_json: Json = False, db: Db = None) -> None:
    """Print a verb's senses, their links and the evidence for them."""
    with lexgraph.Graph(db) as graph:
        entries = lexgraph.show(graph, verb, lang=lang)
    if as_json:
        print_json(entries)
    else:
        print("\n\n".join("\n".join(entry_lines(entry)) for entry in entries))


@app.command()
def search(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="A part of a headword or of a definition.")],
    limit: Annotated[int, typer.Option("--limit", min=1, help="The most senses to print.")] = 50,
    lang: Lang = None,
    db: Db = None,
) -> None:
    """Find senses by a part of their headword or definition."""
    with lexgraph.Graph(db) as graph:
        matches = lexgraph.search(graph, text, lang=lang, limit=limit + 1)
    print_table(["lemma", "number", "source", "lang", "definition"], map(astuple, matches[:limit]))
    if len(matches) > limit:
        typer.echo(f"These are the first {limit} matches. --limit shows more.", err=True)


@app.command()
def stats(as_json: Json = False, db: Db = None) -> None:
    """Count what the graph holds, and report the taxonomy's health."""
    with lexgraph.Graph(db) as graph:
        counts = lexgraph.stats(graph)
    if as_json:
        print_json(counts)
    else:
        print("\n".join(stats_lines(counts)))


def _query_names(incomplete: str) -> list[str]:
    return [each.name for each in lexgraph.named_queries() if each.name.startswith(incomplete)]


@app.command()
def query(
    cypher: Annotated[
        str | None,
        typer.Argument(
            metavar="[CYPHER|NAME]",
            help="Cypher, or a named query. Without it, list the named queries.",
            autocompletion=_query_names,
        ),
    ] = None,
    param: Annotated[
        list[str] | None,
        typer.Option("--param", metavar="K=V", help="A parameter: JSON if it reads as such, else text."),
    ] = None,
    as_json: Json = False,
    write: Annotated[bool, typer.Option("--write", help="Let the query change the graph.")] = False,
    db: Db = None,
) -> None:
    """Run Cypher or a named query. It only reads unless --write is given."""
    if cypher is None:
        rows = ((each.name, " ".join(each.examples), each.about) for each in lexgraph.named_queries())
        print_table(["name", "parameters", "answers"], rows)
        return
    with lexgraph.Graph(db) as graph:
        table = lexgraph.query(graph, cypher, dict(map(_parameter, param or [])), write=write)
    if as_json:
        print_json(table.rows)
    elif table.columns:
        print_table(table.columns, ([cell(value) for value in row.values()] for row in table.rows))


def _parameter(given: str) -> tuple[str, object]:
    name, equals, value = given.partition("=")
    if not equals:
        raise typer.BadParameter(f"write {given!r} as NAME=VALUE.", param_hint="--param")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value
