"""The commands that fit models: the ranker, and a UDPipe model for definitions."""

from pathlib import Path
from typing import Annotated

import typer

import lexgraph

from .experiments import Dictionaries, Gold, Seed, Vocabulary, models, print_records, sources, spare_inputs
from .options import Db, Lang, Layout, Udpipe, Vectors

app = typer.Typer(help="Refit the ranker, or train a parser for the language of dictionaries.", no_args_is_help=True)

Stage = Annotated[str | None, typer.Option(metavar="OPTIONS", help="UDPipe's own options for this stage.")]


@app.command()
def ranker(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The JSON file to write, for --weights.")],
    files: Dictionaries = None,
    gold: Gold = None,
    udpipe: Udpipe = None,
    vectors: Vectors = None,
    vocabulary: Vocabulary = None,
    lang: Lang = None,
    layout: Layout = None,
    db: Db = None,
) -> None:
    """Refit the ranker on your gold standard. `evaluate --folds 5` tells what that gains."""
    spare_inputs(out, gold, vocabulary, *files or ())
    method = models(udpipe=udpipe, vectors=vectors).changed(weights=None)
    with sources(files, gold, db) as (dictionaries, standard):
        verbs = lexgraph.train_ranker(
            dictionaries, standard, out, method=method, lang=lang, layout=layout, vocabulary=vocabulary
        )
    print(f"Fitted the ranker on {verbs} verbs. Use it with --weights {out}.")


@app.command()
def export(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The CoNLL-U file to write.")],
    udpipe: Annotated[str, typer.Option(metavar="PATH|URL", help="The UDPipe 1 model that parses them.")],
    files: Dictionaries = None,
    size: Annotated[int | None, typer.Option(min=1, help="How many definitions to draw. Default: all.")] = None,
    mend: Annotated[bool, typer.Option(help="Put each definition's head verbs at the top of its tree.")] = True,
    seed: Seed = 0,
    lang: Lang = None,
    layout: Layout = None,
    db: Db = None,
) -> None:
    """Write parsed definitions as CoNLL-U, for you to correct."""
    with lexgraph.Graph(db) as graph:
        count = lexgraph.export_definitions(
            files or graph, out, model=udpipe, size=size, seed=seed, mend=mend, lang=lang, layout=layout
        )
    print(f"Wrote {count} definitions to {out}.")


@app.command()
def parser(
    treebanks: Annotated[list[Path], typer.Argument(metavar="CONLLU...", help="Treebanks and corrected definitions.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The model to write, for --udpipe.")],
    test: Annotated[list[Path] | None, typer.Option(metavar="CONLLU", help="Score the model here; repeat it.")] = None,
    baseline: Annotated[str | None, typer.Option(metavar="PATH|URL", help="A model to score beside it.")] = None,
    tokenizer: Stage = None,
    tagger: Stage = None,
    parser: Stage = None,
) -> None:
    """Train a UDPipe model. That takes minutes."""
    spare_inputs(out, baseline, *treebanks, *test or ())
    scores = lexgraph.train_parser(
        treebanks, out, tests=test or (), baseline=baseline, tokenizer=tokenizer, tagger=tagger, parser=parser
    )
    if scores:
        print_records(scores, False)
    else:
        print(f"Trained the model. Use it with --udpipe {out}.")
