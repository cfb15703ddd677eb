"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Db = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="FOLDER|URI",
        show_default=False,
        help="A folder for the private Neo4j, or a server's URI. Default: LEXGRAPH_DB, lexgraph.toml, ./lexgraph-db.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Files = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Dictionaries to read.", show_default=False)]
Lang = Annotated[str | None, typer.Option("--lang", help="The language: ru, en or fr.", show_default=False)]
Layout = Annotated[
    str | None, typer.Option("--layout", help="A layout's name, or a file that describes one.", show_default=False)
]
Threshold = Annotated[
    float | None,
    typer.Option("--threshold", help="The least score of an accepted link; the cosine for infs and root-inf."),
]
Udpipe = Annotated[str | None, typer.Option("--udpipe", metavar="PATH|URL", help="A UDPipe 1 model.")]
Vectors = Annotated[str | None, typer.Option("--vectors", metavar="PATH|URL", help="Word vectors that gensim reads.")]
Weights = Annotated[str | None, typer.Option("--weights", metavar="PATH", help="A ranker that `train` wrote.")]
Markers = Annotated[str | None, typer.Option("--markers", metavar="PATH", help="Your own lists of lexical markers.")]
