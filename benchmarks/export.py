"""The whole `lexgraph export` process to WN-LMF, against the `wn` package writing the same lexicon.

commands.py times each format at ten times the size.
"""

import sys

from databases import new_server
from measure import DATA, LEXGRAPH, measure, once, report

WN = "import sys, wn; wn.config.data_directory = sys.argv[1]; "
ADD = WN + "wn.add(sys.argv[2], progress_handler=None)"
EXPORT = WN + "wn.export(wn.lexicons(), sys.argv[2], version='1.4')"

for dictionary in (DATA / "en" / "wordnet-verbs.tsv", DATA / "ru" / "wiktionary-verbs.tsv"):
    with new_server() as (folder, _):
        ours, theirs, home = (folder.parent / name for name in ("ours.xml", "theirs.xml", "wn"))
        once([*LEXGRAPH, "build", dictionary, "--db", folder])
        cost = measure([*LEXGRAPH, "export", ours, "--db", folder], runs=5)
        once([sys.executable, "-c", ADD, home, ours])
        report(dictionary.name, cost, "wn.export", measure([sys.executable, "-c", EXPORT, home, theirs], runs=5))
