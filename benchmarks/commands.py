"""Every graph command on the example, on whole dictionaries, and at ten times the Russian one.

Ratios are to a script with one query, and for the tenfold graph to the same command on the Russian dictionary.
"""

import csv
import re
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from databases import new_server
from measure import DATA, LEXGRAPH, Cost, measure, once

import lexgraph

RUSSIAN = DATA / "ru" / "wiktionary-verbs.tsv"
EXAMPLE = Path(__file__).parents[1] / "examples" / "verbs-ru.tsv"
GCIDE = Path("/usr/share/dictd/gcide.index")
LITTRE = Path("/usr/share/stardict/dic/XMLittre.ifo")
ONE_QUERY = Path(__file__).parent / "peers" / "one_query.py"
PREFIXES = ["", "архи", "гипер", "квази", "контр", "мета", "псевдо", "супер", "транс", "ультра"]


def tenfold(folder: Path) -> list[Path]:
    """Ten dictionaries, in pairs that define the same verbs in other words. Each pair has its own vocabulary."""
    with RUSSIAN.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    verbs = {row["lemma"] for row in rows}
    paths = []
    for copy in range(10):
        prefix, ending = PREFIXES[copy // 2], ", обычно намеренно" * (copy % 2)
        lines = ["lemma\tnumber\tdefinition"]
        for row in rows:
            text = re.sub(r"\w+", lambda word, by=prefix: by * (word[0] in verbs) + word[0], row["definition"])
            lines.append(f"{prefix}{row['lemma']}\t{row['number']}\t{text}{ending}")
        paths.append(folder / f"copy-{copy}.tsv")
        paths[-1].write_text("\n".join(lines), encoding="utf-8")
    return paths


def timed(call: Callable[[], object]) -> Cost:
    start = time.perf_counter()
    call()
    return Cost(time.perf_counter() - start, 0)


def time_commands(files: list[Path], verb: str, scratch: Path) -> dict[str, Cost]:
    with new_server() as (folder, uri), lexgraph.Graph(folder) as graph:

        def command(*arguments: object, runs: int = 1) -> Cost:
            return measure([*LEXGRAPH, *arguments, "--db", folder], runs)

        costs = {"build": command("build", *files), "build again": command("build", *files)}
        costs["one query"] = measure([sys.executable, ONE_QUERY, uri], 5)
        for view in (lexgraph.tree, lexgraph.show, lexgraph.search):
            costs[view.__name__] = command(view.__name__, verb, runs=5)
            costs[f"API {view.__name__}"] = timed(lambda view=view: view(graph, verb))
        costs["stats"] = command("stats", runs=3)
        costs["API stats"] = timed(lambda: lexgraph.stats(graph))
        costs["review export"] = command("review", "export", scratch / "sheet.xlsx", "--limit", 500)
        asked = lexgraph.questions(graph, limit=200)
        costs["review reject"] = min(
            (command("review", "reject", each.address, each.hypernym) for each in asked[-3:]), key=lambda c: c.seconds
        )
        review = lexgraph.Review(graph)
        costs["API reject"] = timed(lambda: review.reject(str(asked[-4].address), str(asked[-4].hypernym)))
        for format in ("tsv", "lmf", "wndb", "ontolex", "graphml"):
            costs[f"export {format}"] = command("export", scratch / f"out-{format}", "--format", format)
        costs["dump"] = command("dump", scratch / "dump")
        costs["remove"] = command("remove", lexgraph.stats(graph)["sources"][0]["name"])
    with new_server() as (folder, _):
        costs["load"] = once([*LEXGRAPH, "load", scratch / "dump", "--db", folder])
    return costs


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        inputs = {
            "example": ([EXAMPLE], "идти"),
            "Russian": ([RUSSIAN], "идти"),
            "GCIDE": ([GCIDE], "walk"),
            "Littré": ([LITTRE], "marcher"),
            "tenfold": (tenfold(Path(name)), "идти"),
        }
        results = {}
        for title in sys.argv[1:] or inputs:
            with tempfile.TemporaryDirectory() as scratch:
                costs = results[title] = time_commands(*inputs[title], Path(scratch))
            print(f"\n{title}")
            for what, cost in costs.items():
                line = f"  {what:15}{cost.seconds:7.2f} s {cost.megabytes:5.0f} MB"
                line += f"{cost.seconds / costs['one query'].seconds:7.1f}× one query"
                if title == "tenfold" and "Russian" in results:
                    line += f"{cost.seconds / results['Russian'][what].seconds:6.1f}× Russian"
                print(line, flush=True)


if __name__ == "__main__":
    main()
