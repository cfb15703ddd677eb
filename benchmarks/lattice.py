"""`lexgraph lattice` against caspailleur, each as a whole process.

caspailleur is under the GPL, so it lives in an environment of its own, which is made on first use. It gives concepts
and covers; lexgraph gives exact stability as well.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import DATA, LEXGRAPH, measure, report

from lexgraph.files import cache_folder

PEER = """
import json, sys
from bitarray import frozenbitarray
from caspailleur.mine_equivalence_classes import list_intents_via_LCM
from caspailleur.order import sort_intents_inclusion

lines = open(sys.argv[1], encoding="utf-8").read().split("\\n")
verbs, attributes = int(lines[2]), int(lines[3])
rows = [frozenbitarray([mark == "X" for mark in line]) for line in lines[5 + verbs + attributes :][:verbs]]
intents = list_intents_via_LCM(rows)
covers = sum(children.count() for children in sort_intents_inclusion(intents))
json.dump({"concepts": len(intents), "covers": covers}, open(sys.argv[2], "w"))
"""


def peer_python() -> Path:
    folder = cache_folder() / "benchmarks" / "caspailleur-0.2.2"
    python = folder / "bin" / "python"
    if not (folder / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", "caspailleur==0.2.2", "scikit-learn<1.6"], check=True)
        (folder / "ready").touch()
    return python


def main() -> None:
    python = peer_python()
    for name in ("framebank", "dicovalence", "verbnet-2.1", "dicovalence-ladl"):
        context = DATA / "contexts" / f"{name}.cxt"
        command = [*LEXGRAPH, "lattice", context, "--json"]
        ours = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
        with tempfile.NamedTemporaryFile() as result:
            peer = measure([python, "-c", PEER, context, result.name], runs=1 if ours["concepts"] > 50_000 else 3)
            theirs = json.load(result)
        if not theirs.items() <= ours.items():
            sys.exit(f"{name}: caspailleur finds {theirs}, lexgraph {ours['concepts']} and {ours['covers']}")
        report(f"lattice {name}", measure(command, runs=5), "caspailleur", peer)


if __name__ == "__main__":
    main()
