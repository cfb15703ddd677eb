"""Dictionaries that have been read and named, ready for analysis."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...errors import InputError
from ...files import StrPath, paths_of
from ...model import REVIEW, Definition, Dictionary, Method, Sense, identify
from ...progress import log
from ...words import verb_id
from ..reading import read_dictionary

_PROBLEMS_SHOWN = 20
_PACKED = {".gz", ".dz", ".bz2", ".xz", ".zip"}


@dataclass(frozen=True)
class Job:
    """One source to build."""

    name: str
    lang: str
    method: Method
    definitions: Sequence[Definition]
    unreadable: frozenset[str]
    """The ids of the verbs that have an article which could not be read."""


def preview(file: StrPath, *, lang: str | None = None, layout: str | None = None) -> Dictionary:
    """Read a dictionary, and log how it was understood and what was left out."""
    dictionary = read_dictionary(Path(file), lang=lang, layout=layout)
    for problem in dictionary.problems[:_PROBLEMS_SHOWN]:
        log.warning("Skipped %s: %s", _place(dictionary, problem.place), problem.cause)
    if rest := dictionary.problems[_PROBLEMS_SHOWN:]:
        log.warning("Also skipped: %s", "; ".join(f"{problem.place} ({problem.cause})" for problem in rest))
    left_out = {**dictionary.left_out, "unreadable": len(dictionary.problems)}
    log.info(
        "Read %s (format %s, layout %s, language %s): %d senses of %d verbs.%s",
        *(dictionary.path, dictionary.container, dictionary.layout, dictionary.lang),
        len(dictionary.senses),
        len({verb_id(dictionary.lang, sense.lemma) for sense in dictionary.senses}),
        " Left out: " + ", ".join(f"{count} {why}" for why, count in left_out.items() if count) + "."
        if any(left_out.values())
        else "",
    )
    return dictionary


def read_jobs(
    files: StrPath | Iterable[StrPath], lang: str | None, source: str | None, layout: str | None, method: Method
) -> list[Job]:
    """One job for each file, or with ``source`` one for all of them, as for the volumes of a dictionary."""
    if not (paths := paths_of(files)):
        raise InputError("Name a dictionary to read.")
    groups = [(source, paths)] if source is not None else [(_stem(path), [path]) for path in paths]
    check_names([name for name, _ in groups])
    return [_job(name, [preview(path, lang=lang, layout=layout) for path in group], method) for name, group in groups]


def check_names(names: Sequence[str]) -> None:
    """Raise unless these can name the sources of one build."""
    for name in names:
        if name.strip() in ("", REVIEW):
            raise InputError(f"A source cannot be named {name!r}. Give another name with --source.")
        if names.count(name) > 1:
            raise InputError(
                f"Two files would both be the source {name!r}. Build each under a name of its own with --source."
            )


def with_free_numbers(lang: str, senses: Iterable[Sense]) -> list[Sense]:
    """The senses, each with a number that no earlier one of its verb has."""
    taken: dict[str, set[str]] = {}
    numbered = []
    for sense in senses:
        numbers = taken.setdefault(verb_id(lang, sense.lemma), set())
        number = next_number(numbers) if sense.number in numbers else sense.number
        numbers.add(number)
        numbered.append(sense if number == sense.number else replace(sense, number=number))
    return numbered


def next_number(numbers: Iterable[str]) -> str:
    """The whole number after all these sense numbers.

    >>> next_number(["1", "2.1", "a"])
    '3'
    """
    wholes = (number.partition(".")[0] for number in numbers)
    return str(max((int(whole) for whole in wholes if whole.isdecimal()), default=0) + 1)


def _job(name: str, volumes: Sequence[Dictionary], method: Method) -> Job:
    lang = volumes[0].lang
    if other := next((volume for volume in volumes if volume.lang != lang), None):
        raise InputError(f"{other.path} is in {other.lang} and {volumes[0].path} in {lang}: they cannot be one source.")
    senses = with_free_numbers(lang, (sense for volume in volumes for sense in volume.senses))
    unreadable = frozenset(verb_id(lang, problem.lemma) for volume in volumes for problem in volume.problems)
    return Job(name, lang, method, identify(senses, name, lang), unreadable)


def _stem(path: Path) -> str:
    path = path.absolute()
    return Path(path.stem).stem if path.suffix.lower() in _PACKED else path.stem


def _place(dictionary: Dictionary, place: str) -> str:
    return place if dictionary.path.name in place else f"{dictionary.path}, {place}"
