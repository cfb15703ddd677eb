"""The evidence for a link, in words."""

from collections.abc import Iterable

REASONS = {
    "head": "the definition is built on it",
    "stated": "the dictionary states it",
}


def explain(codes: Iterable[str]) -> list[str]:
    """Put the codes of a candidate's ``reasons`` into words. An unknown code stands for itself.

    >>> explain(["head"])
    ['the definition is built on it']
    """
    return [REASONS.get(code, code) for code in codes]
