"""The commands for verb classes: lattice, classes, rules and suggest."""

from contextlib import nullcontext
from dataclasses import asdict, astuple, fields
from pathlib import Path
from typing import Annotated

import typer

import lexgraph

from . import class_options as o
from . import valency
from .options import Db, Json, Lang
from .printing import print_json, print_table
from .valency import attributes_of, print_classes

app = typer.Typer()
app.add_typer(valency.app, name="valency")


@app.command()
def lattice(
    files: o.Lexicons,
    min_support: o.MinSupport = 0,
    rules: Annotated[bool, typer.Option("--rules", help="Count generators and rules too.")] = False,
    add: o.Add = None,
    without: o.Without = None,
    conversion: o.Conversion = None,
    as_json: Json = False,
) -> None:
    """Count a lexicon's concepts, and print the most stable. It needs no database."""
    attributes = attributes_of(add, without, conversion)
    figures = lexgraph.lattice(files, min_support=min_support, rules=rules, attributes=attributes)
    if as_json:
        print_json(figures)
        return
    stable = figures.pop("most_stable")
    figures |= {f"rules, {name}": count for name, count in figures.pop("rules", {}).items()}
    for name, value in figures.items():
        print(f"{name.replace('_', ' ').capitalize()}: {value}")
    print("The most stable concepts:")
    for concept in stable:
        print(f"{concept['objects']:7} verbs  {' & '.join(concept['attributes']) or '(no attribute)'}")


@app.command()
def classes(
    files: o.Lexicons,
    quantile: o.Quantile = None,
    top: o.Top = None,
    min_support: o.MinSupport = 0,
    min_frames: o.MinFrames = 0,
    min_tables: o.MinTables = 0,
    add: o.Add = None,
    without: o.Without = None,
    conversion: o.Conversion = None,
    roles: Annotated[Path | None, typer.Option("--roles", help="VerbNet or Verb∋Net, to propose roles from.")] = None,
    compare: Annotated[Path | None, typer.Option("--compare", help="VerbNet, to set its figures beside.")] = None,
    engine: Annotated[str, typer.Option("--engine", help="fast, or cypher to find the concepts in Neo4j.")] = "fast",
    store: Annotated[bool, typer.Option(help="Write to the graph. Otherwise, print the classes.")] = True,
    name: o.Name = None,
    sources: o.Sources = None,
    lang: Lang = None,
    replace: o.Replace = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Write a lexicon's verbs, frames and classes to the graph: every concept, or those that the filters keep."""
    selection = lexgraph.ClassFilter(min_support, quantile, top, min_frames, min_tables)
    attributes = attributes_of(add, without, conversion)
    others = {compare.name: lexgraph.measure_verbnet(compare)} if compare else {}
    if store:
        naming = lexgraph.Naming(name, tuple(sources or ()), lang, replace)
        with lexgraph.Graph(db) as graph:
            found = lexgraph.classes(graph, files, selection, attributes, roles, naming=naming, engine=engine)
    elif engine != "fast":
        raise lexgraph.InputError("--no-store uses no database, so only the fast engine. Drop --engine or --no-store.")
    else:
        found = lexgraph.find_classes(files, selection, attributes, roles)
    sizes = f"{found.verbs:,} verbs, {found.attributes:,} attributes, {found.concepts:,} concepts"
    typer.echo(f"{found.name}: {sizes}, of which {len(found.classes):,} {'stored' if store else 'kept'}.", err=True)
    if not store and not compare:
        print_classes(found.classes, as_json)
        return
    measures = [(found.name, found.measures()), *others.items()]
    if as_json:
        print_json([{"classification": title, **asdict(one)} for title, one in measures])
    else:
        rows = [[title, *(round(value, 2) for value in astuple(one))] for title, one in measures]
        print_table(["classification", *(field.name for field in fields(lexgraph.Measures))], rows)


@app.command()
def rules(
    files: o.Lexicons,
    target: o.Target = None,
    min_support: o.MinSupport = 5,
    min_confidence: o.MinConfidence = 0.7,
    by: Annotated[str, typer.Option("--by", help="confidence, support, lift or applicability.")] = "confidence",
    top: Annotated[int | None, typer.Option("--top", min=1, help="Keep this many of the best rules.")] = None,
    add: o.Add = None,
    without: o.Without = None,
    conversion: o.Conversion = None,
    store: Annotated[bool, typer.Option("--store", help="Write them to the graph too. --db implies it.")] = False,
    name: o.Name = None,
    sources: o.Sources = None,
    lang: Lang = None,
    replace: o.Replace = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Print a lexicon's minimal non-redundant rules, and how they apply to --target or else to the lexicon itself."""
    mining, attributes = lexgraph.Mining(min_support, min_confidence, by, top), attributes_of(add, without, conversion)
    if store or db:
        naming = lexgraph.Naming(name, tuple(sources or ()), lang, replace)
        with lexgraph.Graph(db) as graph:
            found = lexgraph.rules(files, mining, attributes, target, graph=graph, naming=naming)
    else:
        found = lexgraph.rules(files, mining, attributes, target)
    if not found:
        typer.echo("No rule has that support and confidence. Lower --min-support or --min-confidence.", err=True)
    if as_json:
        print_json(found)
        return
    rows = (
        [" & ".join(rule.antecedent), " & ".join(rule.consequent), rule.support]
        + [round(value or 0, 6) for value in (rule.confidence, rule.lift, rule.applicability, rule.usefulness)]
        for rule in found
    )
    print_table([field.name for field in fields(lexgraph.Rule)], rows)


@app.command()
def suggest(
    files: o.Lexicons,
    target: o.Target = None,
    top: Annotated[int, typer.Option("--top", min=0, help="How many suggestions; 0 for all.")] = 200,
    method: Annotated[
        str, typer.Option("--method", help="ranker, or the best rules by applicability, confidence, support or lift.")
    ] = "ranker",
    count: Annotated[int, typer.Option("--rules", min=0, help="How many rules such a method applies; 0 for all.")] = 30,
    min_support: o.MinSupport = 5,
    min_confidence: o.MinConfidence = 0.7,
    extended: Annotated[
        Path | None, typer.Option("--extended", help="Write the lexicon with the suggestions added: .tsv or .cxt.")
    ] = None,
    add: o.Add = None,
    conversion: o.Conversion = None,
    taxonomy: Annotated[bool, typer.Option("--taxonomy", help="Weigh the graph's hypernyms too.")] = False,
    new_verbs: Annotated[
        bool, typer.Option("--new-verbs", help="Suggest for the graph's verbs that the lexicon lacks.")
    ] = False,
    lang: Lang = None,
    db: Db = None,
) -> None:
    """Print frames that a lexicon lacks, best first: those of --target, or else of the lexicon itself."""
    with lexgraph.Graph(db) if taxonomy or new_verbs else nullcontext() as graph:
        found = lexgraph.suggest(
            files,
            target,
            top=top or None,
            method=method,
            mining=lexgraph.Mining(min_support, min_confidence, top=count or None),
            attributes=attributes_of(add, None, conversion),
            extended=extended,
            graph=graph,
            lang=lang,
            new_verbs=new_verbs,
        )
    rows = ([one.verb, one.frame, round(one.score, 6), one.reason] for one in found)
    print_table(["verb", "frame", "score", "reason"], rows)
