"""Lexical markers (Antropova and Ogorodnikova, 2019): a verb is a hypernym if a listed word comes with it."""

import re
import tomllib
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import languages
from ..errors import InputError
from ..languages.base import Language, Tag
from ..languages.gloss import Mention, read
from ..model import Candidate, Definition, Method
from ..words import fold, verb_id
from .published import filtered

BUILT_IN = Path(__file__).with_suffix(".toml")

_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_CLAUSE = re.compile(r"(?:\([^()]*\)|[^;])+")


@dataclass(frozen=True)
class MarkerList:
    """The markers of one semantic group."""

    name: str
    markers: Sequence[str]
    groups: Sequence[str] = ()

    def covers(self, group: str) -> bool:
        """Whether the list is meant for a sense that its dictionary files under this group."""
        return not group or not self.groups or any(fold(part) in fold(group) for part in self.groups)


def find(definitions: Sequence[Definition], method: Method) -> list[Candidate]:
    """The candidates that come with a marker, in definitions of one language."""
    if not definitions:
        return []
    lang = definitions[0].lang
    language, lists = languages.load(lang), load(method.markers, lang)
    keys = {each.name: [f" {' '.join(key for key, _, _ in _keys(marker, language))} " for marker in each.markers] for each in lists}  # fmt: skip
    headwords = {fold(definition.sense.lemma) for definition in definitions}
    found: dict[tuple[str, str], Candidate] = {}
    for definition in definitions:
        wanted = [key for each in lists if each.covers(definition.sense.group) for key in keys[each.name]]
        for verb, words in company(definition.sense.text, language, headwords):
            beside = f" {' '.join(key for key, _, _ in words)} "
            if verb_id(lang, verb.lemma) != definition.verb and any(key in beside for key in wanted):
                candidate = Candidate(
                    definition.id,
                    verb.lemma,
                    method.name,
                    None,
                    True,
                    start=verb.start,
                    end=verb.end,
                    reasons=("marker",),
                )
                found.setdefault((definition.id, verb.lemma), candidate)
    return filtered(list(found.values()), definitions, method)


def company(
    text: str, language: Language, headwords: Container[str]
) -> Iterator[tuple[Mention, list[tuple[str, str, Tag]]]]:
    """Each verb that heads a clause, with the words between the heads on either side: key, spelling and tag of each.

    Coordinated verbs share their words.
    """
    heads = [verb for verb in read(text, language, headwords).mentions if verb.role == "head" and not verb.bare]
    for clause in _CLAUSE.finditer(text) if heads else ():
        runs: list[list[Mention]] = []
        for verb in heads:
            if clause.start() <= verb.start < clause.end():
                if not runs or not (verb.place or verb.twin):
                    runs.append([])
                runs[-1].append(verb)
        # What stands between two runs belongs to the first up to the last comma, and after it to the second.
        cuts = [
            max(text.rfind(",", left[-1].end, right[0].start), -1) for left, right in zip(runs, runs[1:], strict=False)
        ]
        cuts = [run[0].start if cut < 0 else cut for cut, run in zip(cuts, runs[1:], strict=True)]
        edges = [clause.start(), *cuts, clause.end()]
        for run, start, end in zip(runs, edges, edges[1:], strict=False):
            words = _keys(f"{text[start : run[0].start]} {text[run[-1].end : end]}", language)
            yield from ((verb, words) for verb in run)


def _keys(text: str, language: Language) -> list[tuple[str, str, Tag]]:
    """Each word under a key that its forms share."""
    words = _WORD.findall(fold(text))
    # A word is tagged out of context, so that a marker has one key everywhere, and second, where no verb is expected.
    tags = [language.tag([word, word], ())[1] for word in words]
    return [(tag.lemma or word, word, tag) for word, tag in zip(words, tags, strict=True)]


def load(path: str | None, lang: str) -> list[MarkerList]:
    """The lists of one language in a file, or else the built-in ones."""
    file = Path(path).expanduser() if path else BUILT_IN
    advice = "`lexgraph markers` prints a file to start from."
    try:
        tables = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}. {advice}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"Cannot read {file}: it is not in UTF-8. Save it in that encoding.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"Cannot read {file} as TOML: {error}. {advice}") from error
    own = tables.get(lang)
    if not own or not isinstance(own, dict):
        raise InputError(f"{file} has no list for the language {lang}, such as [{lang}.motion]. {advice}")
    for name, table in own.items():
        if not _is_list(table):
            raise InputError(
                f'{file}: [{lang}.{name}] needs markers = ["word", …], and may have groups = ["name", …]. {advice}'
            )
    return [MarkerList(name, **table) for name, table in own.items()]


def _is_list(table: object) -> bool:
    if not isinstance(table, dict) or not {"markers"} <= table.keys() <= {"markers", "groups"}:
        return False
    return all(
        isinstance(words, list) and all(isinstance(word, str) and _WORD.search(word) for word in words)
        for words in table.values()
    )
