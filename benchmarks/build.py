"""`build` against a plain UDPipe script, and `tree`, `show` and a decision against a script with one query."""

import statistics
import sys
from pathlib import Path

from databases import new_server
from measure import DATA, LEXGRAPH, Cost, measure, once, report

DICTIONARY = DATA / "ru" / "wiktionary-verbs.tsv"
PEERS = Path(__file__).parent / "peers"
RUNS = 5


def median(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def main() -> None:
    once([*LEXGRAPH, "extract", DICTIONARY])  # Downloads are not part of the timing.
    ours, theirs = [], []
    for _ in range(RUNS):
        # Each build is the first thing that its server does.
        with new_server() as (folder, _):
            ours.append(once([*LEXGRAPH, "build", DICTIONARY, "--db", folder]))
        with new_server() as (_, uri):
            theirs.append(
                once([sys.executable, PEERS / "udpipe_merge.py", DICTIONARY, DATA / "ru/ru-small.udpipe", uri])
            )
    report("build", median(ours), "UDPipe and batched MERGE", median(theirs))

    with new_server() as (folder, uri):
        once([*LEXGRAPH, "build", DICTIONARY, "--db", folder])
        bare = measure([sys.executable, PEERS / "one_query.py", uri], runs=7)
        costs = {
            name: measure([*LEXGRAPH, name, "идти", "--db", folder], runs=7) for name in ("tree", "show", "search")
        }
        for name, cost in costs.items():
            report(name, cost, "one query", bare)
        decide = [*LEXGRAPH, "review", "--db", folder]
        once([*decide, "reject", "брести", "идти"])
        rejecting = measure([*decide, "reject", "брести", "идти"], runs=7, before=lambda: once([*decide, "undo"]))
        report("review reject", rejecting, "show", costs["show"])


if __name__ == "__main__":
    main()
