"""One file per language: how its words are tagged, and tables of its linguistic rules."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from ..errors import InputError

if TYPE_CHECKING:
    from .base import Language

CODES = ("en", "fr", "ru")
"""Each code names a module here that defines ``LANGUAGE``."""


def check(code: str) -> None:
    """Refuse a language that has no rules, without loading any."""
    if code not in CODES:
        raise InputError(f"Hypernyms cannot be found in the language {code!r}. Give --lang {' or '.join(CODES)}.")


@cache
def load(code: str) -> "Language":
    """The rules of a language."""
    check(code)
    language: Language = import_module(f".{code}", __name__).LANGUAGE
    return language
