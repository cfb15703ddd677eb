"""The commands that measure methods: evaluate, tune and markers."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

import lexgraph

from . import training
from .experiments import Dictionaries, Gold, Seed, Vocabulary, models, print_records, sources, spare_inputs
from .options import Db, Json, Lang, Layout, Markers, Udpipe, Vectors, Weights
from .printing import print_json

app = typer.Typer()
app.add_typer(training.app, name="train")

_OTHER = "Other things to do"


@app.command()
def evaluate(
    files: Dictionaries = None,
    gold: Gold = None,
    method: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME[:THRESHOLD]", help="A method to score; repeat it. Default: all that can run."),
    ] = None,
    udpipe: Annotated[
        list[str] | None, typer.Option(metavar="PATH|URL", help="A UDPipe 1 model; repeat it to compare models.")
    ] = None,
    vectors: Vectors = None,
    weights: Weights = None,
    markers: Markers = None,
    threshold: Annotated[float | None, typer.Option(help="The threshold of methods that name none.")] = None,
    vocabulary: Vocabulary = None,
    steps: Annotated[int, typer.Option(min=1, max=3, help="Count ancestors up to this many steps away as right.")] = 1,
    folds: Annotated[
        int | None, typer.Option(min=2, help="Refit the ranker, and score it by cross-validation.")
    ] = None,
    group: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VERB,…", help="Also score the verbs that the gold puts under these; repeat it."),
    ] = None,
    errors: Annotated[Path | None, typer.Option(metavar="SHEET", help="List wrong and missed pairs here.")] = None,
    sample: Annotated[
        Path | None, typer.Option(metavar="SHEET", help="Draw verbs for you to label.", rich_help_panel=_OTHER)
    ] = None,
    size: Annotated[int, typer.Option(min=1, help="How many verbs to draw.", rich_help_panel=_OTHER)] = 100,
    synsets: Annotated[
        bool, typer.Option("--synsets", help="Score synsets against the gold's synonyms.", rich_help_panel=_OTHER)
    ] = False,
    hidden_frames: Annotated[
        bool, typer.Option("--hidden-frames", help="Score `suggest` on valency lexicons.", rich_help_panel=_OTHER)
    ] = False,
    hidden_roles: Annotated[
        Path | None, typer.Option(metavar="VERBNET", help="Score the roles that classes get.", rich_help_panel=_OTHER)
    ] = None,
    seed: Seed = 0,
    lang: Lang = None,
    layout: Layout = None,
    json: Json = False,
    db: Db = None,
) -> None:
    """Score methods side by side against a gold standard, or draw a sample to label."""
    if sum(map(bool, (sample, synsets, hidden_frames, hidden_roles))) > 1:
        raise lexgraph.InputError("Give only one of --sample, --synsets, --hidden-frames and --hidden-roles.")
    if hidden_frames or hidden_roles:
        _hidden(files or [], hidden_roles, seed, json)
        return
    spare_inputs(errors, gold, vocabulary, *files or ())
    common = models(vectors=vectors, weights=weights, markers=markers).changed(threshold=threshold)
    methods = _methods(method, udpipe or [common.udpipe], common)
    reading: dict[str, Any] = {"lang": lang, "layout": layout}
    if sample:
        with lexgraph.Graph(db) as graph:
            verbs = lexgraph.draw_sample(files or graph, sample, methods, size=size, seed=seed, **reading)
        print(f"Wrote the pairs of {len(verbs)} verbs to {sample}. Label each yes or no, then give it as --gold.")
        return
    with sources(files, gold, db) as (dictionaries, standard):
        if synsets:
            print_records([lexgraph.evaluate_synsets(dictionaries, standard, **reading)], json)
            return
        options: dict[str, Any] = {"vocabulary": vocabulary, "steps": steps, "folds": folds, "groups": _groups(group)}
        result = lexgraph.evaluate(dictionaries, standard, methods, **options, **reading)
    recall = "relative_recall" if result.relative_recall else "recall"
    print_records(result.scores, json, recall=recall, precision_at="precision_at_0.3")
    if errors:
        result.write_mistakes(errors)
    else:
        print(f"--errors SHEET lists the {len(result.mistakes)} wrong and missed pairs.", file=sys.stderr)


@app.command()
def tune(
    files: Dictionaries = None,
    gold: Gold = None,
    udpipe: Udpipe = None,
    vectors: Annotated[
        list[str] | None,
        typer.Option(metavar="PATH|URL", help="A vector model, or `default`; repeat it to compare models."),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where the tables and figures go.")] = Path("tuning"),
    mapped: Annotated[
        str, typer.Option("--map", metavar="VERB,…", help="The verbs to map. Without --gold, draw only the map.")
    ] = "",
    vocabulary: Vocabulary = None,
    seed: Seed = 0,
    lang: Lang = None,
    layout: Layout = None,
    json: Json = False,
    db: Db = None,
) -> None:
    """Repeat the published experiment: choose the vectors and the cosine threshold for `infs`."""
    verbs = mapped.replace("\n", ",").split(",") if mapped else []
    settled = models(udpipe=udpipe)
    vectors = vectors or [settled.vectors or "default"]
    if verbs and not gold:
        if len(vectors) > 1:
            raise lexgraph.InputError("A map shows one model. Give --vectors once.")
        print(lexgraph.map_verbs(verbs, out, vectors=vectors[0], lang=lang or "ru"))
        return
    options: dict[str, Any] = {"seed": seed, "lang": lang, "layout": layout, "vocabulary": vocabulary}
    with sources(files, gold, db) as (dictionaries, standard):
        result = lexgraph.tune(
            dictionaries, standard, out, udpipe=settled.udpipe, vectors=vectors, verbs=verbs, **options
        )
    if json:
        print_json(result)
        return
    tables: dict[str, Sequence[Any]] = {
        "Table 1. Both methods on all verbs": result.methods,
        f"Table 2. Means of cross-validation on {result.development_verbs} verbs": result.models,
        f"Table 3. The {result.test_verbs} test verbs, without the pairs that {result.best.model} lacks": result.test,
    }
    for title, rows in tables.items():
        print(title)
        print_records(rows, False)
        print()
    print(f"Chosen: {result.best.model}, with --threshold {result.best.threshold}. Tables and figures are in {out}.")


@app.command(name="markers")
def list_markers(
    verbs: Annotated[
        list[str] | None, typer.Argument(metavar="[VERB]...", help="The verbs at the top of one semantic group.")
    ] = None,
    depth: Annotated[int, typer.Option(min=1, help="How many levels under them belong to the group.")] = 2,
    top: Annotated[int, typer.Option(min=1, help="How many markers to propose.")] = 30,
    lang: Lang = None,
    db: Db = None,
) -> None:
    """Print a file for --markers: the built-in lists, or one proposed from the graph for the hyponyms of VERB."""
    if not verbs:
        print(lexgraph.built_in_markers(), end="")
        return
    with lexgraph.Graph(db) as graph:
        print(lexgraph.propose_markers(graph, verbs, depth=depth, top=top, lang=lang).toml())


def _hidden(files: Sequence[Path], roles: Path | None, seed: int, json: bool) -> None:
    if not files:
        raise lexgraph.InputError("Name the valency lexicons to hide things from.")
    if roles:
        print_records(lexgraph.evaluate_roles(files, roles, seed=seed), json)
    else:
        print_records(lexgraph.evaluate_suggestions(files, seed=seed), json)


def _methods(
    named: Sequence[str] | None, parsers: Sequence[str | None], common: "lexgraph.Method"
) -> list["lexgraph.Method"]:
    """Each method with each parser that it can use. The ranker also runs with none, as it does by default."""
    methods = []
    names = named or ["ranker", *(["infs", "root-inf"] if any(parsers) else []), "markers"]
    for text in ",".join(names).split(","):
        name, _, least = text.strip().partition(":")
        try:
            threshold = float(least) if least else common.threshold
        except ValueError:
            raise lexgraph.InputError(f"In --method {text}, the threshold is not a number such as 0.3.") from None
        usable = [None] if name == "markers" else [None, *parsers] if name == "ranker" else parsers
        methods += [common.changed(name=name, threshold=threshold, udpipe=parser) for parser in dict.fromkeys(usable)]
    return methods


def _groups(given: Sequence[str] | None) -> dict[str, list[str]]:
    """A group that is not named goes by its verbs."""
    return {text.partition("=")[0]: text.rpartition("=")[2].split(",") for text in given or ()}
