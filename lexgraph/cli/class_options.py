"""Options that the commands for valency lexicons share."""

from pathlib import Path
from typing import Annotated

import typer

Lexicons = Annotated[
    list[Path], typer.Argument(metavar="FILE...", help="Valency lexicons: files or folders.", show_default=False)
]
Add = Annotated[
    list[str] | None,
    typer.Option("--attributes", metavar="KINDS", help="Add frames, tables, columns, restrictions or roles."),
]
Without = Annotated[list[str] | None, typer.Option("--without", metavar="KINDS", help="Leave out kinds of attributes.")]
Conversion = Annotated[
    Path | None, typer.Option("--conversion", help="Your changes to the table of `lexgraph valency conversion`.")
]
MinSupport = Annotated[int, typer.Option("--min-support", min=0, help="The least number of verbs.")]
MinConfidence = Annotated[float, typer.Option("--min-confidence", help="The least confidence of a rule.")]
Quantile = Annotated[
    float | None, typer.Option("--quantile", help="Keep the classes from this quantile of stability up, such as 0.86.")
]
Top = Annotated[int | None, typer.Option("--top", min=1, help="Keep this many of the most stable classes.")]
MinFrames = Annotated[int, typer.Option("--min-frames", min=0, help="The least number of frames in a class.")]
MinTables = Annotated[int, typer.Option("--min-tables", min=0, help="The least number of LADL tables in a class.")]
Target = Annotated[list[Path] | None, typer.Option("--target", metavar="FILE", help="A second lexicon.")]
Name = Annotated[
    str | None, typer.Option("--name", help="The name to store the result under, so that several can stand together.")
]
Sources = Annotated[
    list[str] | None, typer.Option("--source", help="The lexicon's name in the graph. Default: its file's or folder's.")
]
Replace = Annotated[bool, typer.Option("--replace", help="Allow a lexicon to lose more than half of its pairs.")]
Picture = Annotated[Path, typer.Option("--out", "-o", help="The picture: .png, .svg or .pdf.", show_default=False)]
Limit = Annotated[int, typer.Option("--limit", min=1, help="The most rows to print.")]
