"""The name that a lexicon takes from its file."""

from pathlib import Path

from ..unpacking import plain_name


def name_of(path: Path) -> str:
    """The file's stem.

    >>> name_of(Path("data/VerbNet-2.1.cxt.gz"))
    'VerbNet-2.1'
    """
    return Path(path.name[: len(plain_name(path))]).stem
