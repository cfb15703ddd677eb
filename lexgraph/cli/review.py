"""The review commands."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

import lexgraph

from .options import Db, Lang
from .printing import print_table
from .prompt import ask, confirm
from .rendering import decision_line

app = typer.Typer()
review = typer.Typer()
app.add_typer(review, name="review")

Hyponym = Annotated[str, typer.Argument(metavar="HYPONYM", help="VERB[:NUMBER][@SOURCE]")]
Hypernym = Annotated[str, typer.Argument(metavar="HYPERNYM", help="VERB[:NUMBER][@SOURCE]")]
Sense = Annotated[str, typer.Argument(metavar="SENSE", help="VERB[:NUMBER][@SOURCE]")]
Text = Annotated[str, typer.Argument(metavar="TEXT")]
Sheet = Annotated[Path, typer.Argument(metavar="SHEET", help="An .xlsx, .csv or .tsv file.")]
Who = Annotated[str | None, typer.Option("--who", help="The reviewer. Default: LEXGRAPH_USER, else the login name.")]
Source = Annotated[str | None, typer.Option("--source", metavar="NAME", help="Ask about this dictionary only.")]
Under = Annotated[str | None, typer.Option("--under", metavar="VERB", help="Ask about this subtree only.")]
Limit = Annotated[int | None, typer.Option("--limit", min=1, help="The most questions to ask. Default: all.")]


@review.callback(invoke_without_command=True)
def prompt(
    context: typer.Context,
    source: Source = None,
    under: Under = None,
    limit: Limit = None,
    who: Who = None,
    lang: Lang = None,
    db: Db = None,
) -> None:
    """Check links: at a prompt, by command, or in a spreadsheet."""
    if context.invoked_subcommand:
        # Options given before the subcommand hold for it.
        given = {name: value for name, value in context.params.items() if value is not None}
        context.default_map = {context.invoked_subcommand: given}
        return
    with lexgraph.Graph(db) as graph:
        questions = lexgraph.questions(graph, limit=limit, lang=lang, source=source, under=under)
        ask(graph, questions, who)


def _decide(db: Db, who: Who, lang: Lang, action: Callable[[lexgraph.Review], list[lexgraph.Decision]]) -> None:
    with lexgraph.Graph(db) as graph:
        confirm(action(lexgraph.Review(graph, who=who, lang=lang)))


@review.command()
def accept(hyponym: Hyponym, hypernym: Hypernym, who: Who = None, lang: Lang = None, db: Db = None) -> None:
    """Confirm a link, or add one that no method found."""
    _decide(db, who, lang, lambda review: review.accept(hyponym, hypernym))


@review.command()
def reject(hyponym: Hyponym, hypernym: Hypernym, who: Who = None, lang: Lang = None, db: Db = None) -> None:
    """Take a link away for good."""
    _decide(db, who, lang, lambda review: review.reject(hyponym, hypernym))


@review.command()
def repoint(
    hyponym: Hyponym,
    hypernym: Hypernym,
    old: Annotated[str | None, typer.Option("--from", metavar="VERB", help="The hypernym to replace.")] = None,
    who: Who = None,
    lang: Lang = None,
    db: Db = None,
) -> None:
    """Give a sense another hypernym in place of its own."""
    _decide(db, who, lang, lambda review: review.repoint(hyponym, hypernym, old=old))


@review.command()
def join(sense: Sense, other: Sense, who: Who = None, lang: Lang = None, db: Db = None) -> None:
    """Make one synset of two senses' synsets."""
    _decide(db, who, lang, lambda review: review.join(sense, other))


@review.command()
def split(sense: Sense, who: Who = None, lang: Lang = None, db: Db = None) -> None:
    """Move a sense out of its synset."""
    _decide(db, who, lang, lambda review: review.split(sense))


@review.command()
def add_sense(
    verb: Annotated[str, typer.Argument(metavar="VERB")], text: Text, who: Who = None, lang: Lang = None, db: Db = None
) -> None:
    """Add a sense that the dictionaries lack."""
    _decide(db, who, lang, lambda review: review.add_sense(verb, text))


@review.command()
def reword(sense: Sense, text: Text, who: Who = None, lang: Lang = None, db: Db = None) -> None:
    """Give a sense a new gloss for views and exports."""
    _decide(db, who, lang, lambda review: review.reword(sense, text))


@review.command()
def comment(sense: Sense, text: Text, who: Who = None, lang: Lang = None, db: Db = None) -> None:
    """Leave a comment on a sense."""
    _decide(db, who, lang, lambda review: review.comment(sense, text))


@review.command()
def undo(
    numbers: Annotated[
        list[int] | None, typer.Argument(metavar="[NUMBER]...", help="Default: the last command's.")
    ] = None,
    who: Who = None,
    db: Db = None,
) -> None:
    """Undo decisions."""
    _decide(db, who, None, lambda review: review.undo(*numbers or []))


@review.command("list")
def list_decisions(
    stale: Annotated[bool, typer.Option("--stale", help="Only those whose definition has changed.")] = False,
    db: Db = None,
) -> None:
    """List the decisions, with who made them and whether they apply."""
    with lexgraph.Graph(db) as graph:
        listed = [(each, status) for each, status in lexgraph.decisions(graph) if status == "stale" or not stale]
    rows = []
    for each, status in listed:
        sense = lexgraph.Address(each.lemma, each.sense, each.source)
        rows.append((each.number, status, sense, decision_line(each), each.who, each.when, each.text))
    print_table(["number", "status", "sense", "decision", "who", "when", "definition"], rows)


@review.command("export")
def export_sheet(
    sheet: Sheet,
    source: Source = None,
    under: Under = None,
    limit: Limit = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite answers that were never imported.")] = False,
    lang: Lang = None,
    db: Db = None,
) -> None:
    """Write the questions to a spreadsheet, the most useful first."""
    with lexgraph.Graph(db) as graph:
        questions = lexgraph.questions(graph, limit=limit, lang=lang, source=source, under=under)
        lexgraph.export_sheet(graph, sheet, questions, replace=replace)
    print(f"Wrote {len(questions)} questions to {sheet}. Fill in `verdict`, then: lexgraph review import {sheet}")


@review.command("import")
def import_sheet(sheet: Sheet, who: Who = None, lang: Lang = None, db: Db = None) -> None:
    """Record the answers in a spreadsheet."""
    with lexgraph.Graph(db) as graph:
        report = lexgraph.import_sheet(graph, sheet, who=who, lang=lang)
    for problem in report.problems:
        typer.echo(f"{problem.place}: {problem.cause}", err=True)
    print(
        f"Decisions: {len(report.recorded)} recorded, {report.repeated} already there, {len(report.problems)} refused."
    )
    if report.problems:
        raise typer.Exit(1)
