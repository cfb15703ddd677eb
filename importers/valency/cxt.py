"""Burmeister's .cxt: B, a name, two counts, the objects, the attributes, and a row of crosses for each object."""

import re
from pathlib import Path

from lexgraph.errors import InputError
from lexgraph.valency import Lexicon

from .names import name_of

_HEADER = re.compile(r"\s*B[ \t]*\n(?:.*\n)??\s*(\d{1,9})[ \t]*\n\s*(\d{1,9})[ \t]*\n(?!\d+[ \t]*\n[ \t]*\n)")
_CROSS = re.compile("X")


def read_cxt(path: Path, text: str) -> Lexicon:
    """Read a context.

    >>> read_cxt(Path("a.cxt"), "B\\n\\n1\\n2\\n\\neat\\nNP\\nPP\\nX.\\n").entries
    {'eat': {'NP'}}
    """
    header = _HEADER.match(text)
    if not header:
        raise InputError(
            f"{path} does not open as a .cxt file does: B, an empty line, the number of verbs and the number of "
            "attributes, a line each. Mend its first lines, or give a table another suffix."
        )
    verbs, attributes = int(header[1]), int(header[2])
    numbered = enumerate(map(str.strip, text[header.end() :].split("\n")), header[0].count("\n") + 1)
    lines = [(number, line) for number, line in numbered if line]
    if len(lines) != 2 * verbs + attributes:
        raise InputError(
            f"{path} announces {verbs:,} verbs and {attributes:,} attributes, which take {2 * verbs + attributes:,} "
            f"lines, but {len(lines):,} follow. Mend the counts, or copy the file again if it was cut short."
        )
    for part in (lines[:verbs], lines[verbs : verbs + attributes]):
        first = {name: number for number, name in reversed(part)}
        for number, name in part:
            if first[name] != number:
                raise InputError(f"{path}, line {number}: {name[:60]!r} is also on line {first[name]}. Rename one.")
    names = [name for _, name in lines[verbs : verbs + attributes]]
    entries = {}
    for (_, verb), (number, row) in zip(lines[:verbs], lines[verbs + attributes :], strict=True):
        crosses = [found.start() for found in _CROSS.finditer(row.upper())]
        if len(row) != attributes or len(crosses) + row.count(".") != attributes:
            raise InputError(
                f"{path}, line {number}: the row of {verb[:60]!r} needs {attributes} marks, each X or a dot."
            )
        entries[verb] = {names[place] for place in crosses}
    unused = set(names).difference(*entries.values())
    return Lexicon(name_of(path), path, "cxt", "", entries, unused=tuple(sorted(unused)))
