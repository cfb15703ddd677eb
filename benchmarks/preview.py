"""`preview` of two whole dictionaries, beside merely unpacking Littré's text."""

import sys
from pathlib import Path

from measure import LEXGRAPH, measure, report

DICTIONARIES = {
    "GCIDE": Path("/usr/share/dictd/gcide.index"),
    "Littré": Path("/usr/share/stardict/dic/XMLittre.ifo"),
}

if __name__ == "__main__":
    if not all(path.exists() for path in DICTIONARIES.values()):
        sys.exit("Install Debian's dict-gcide and stardict-xmlittre.")
    text = DICTIONARIES["Littré"].with_suffix(".dict.dz")
    unpacking = measure([sys.executable, "-c", "import gzip, sys; gzip.open(sys.argv[1]).read()", text])
    for name, path in DICTIONARIES.items():
        report(f"preview of {name}", measure([*LEXGRAPH, "preview", path]), "gzip.open of Littré", unpacking)
