"""Review by spreadsheet: questions go out, and answers come back in any order."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...errors import InputError, NotFoundError
from ...exporters.sheet import Cell, unguarded, write_sheet
from ...files import StrPath
from ...graph.connection import Graph
from ...graph.decisions import Decision, Kind, read_decisions
from ...graph.definitions import to_definition
from ...model import Definition, Problem
from ...words import fold
from ..reading import read_table
from ..taxonomy.standing import synsets_of
from ..views.lookup import Address
from .deciding import record, repeats
from .proposing import about, new_sense, one_sense, repointed, verdicts_on
from .questioning import Question

_WIDTHS = {
    "hyponym": 18,
    "definition": 55,
    "hypernym": 18,
    "hypernym_definition": 45,
    "verdict": 10,
    "new_hypernym": 18,
    "new_gloss": 25,
    "comment": 25,
    "score": 7,
    "descendants": 12,
    "status": 10,
    "hyponym_sense": 25,
    "hypernym_sense": 25,
    "test": 50,
    "id": 50,
}
_ANSWERS = ("verdict", "new_hypernym", "new_gloss", "comment")
_VERDICTS = {
    "accept": ("accepted", "add", "yes", "y", "ok", "+", "1", "true", "да", "истина", "oui", "vrai"),
    "reject": ("rejected", "no", "n", "-", "0", "false", "нет", "ложь", "non", "faux"),
    "repoint": ("re-point",),
    "join": ("synonym", "синоним", "synonyme"),
    "split": (),
    "sense": ("add-sense",),
}
_MEANINGS = {word: verdict for verdict, words in _VERDICTS.items() for word in (verdict, *words)}


@dataclass(frozen=True)
class SheetReport:
    """What came of a sheet's answers."""

    recorded: Sequence[Decision]
    repeated: int
    """Answers that already stood."""
    problems: Sequence[Problem]


def export_sheet(graph: Graph, path: StrPath, questions: Sequence[Question], *, replace: bool = False) -> None:
    """Write questions as XLSX, CSV or TSV. Answers that were never imported are overwritten only with ``replace``."""
    path = Path(path)
    if not replace and path.is_file() and _has_new_answers(graph, path):
        raise InputError(
            f"{path} holds answers that are not in the graph. Import them, choose another name, or add --replace."
        )
    write_sheet(path, _WIDTHS, map(_row, questions), {"verdict": list(_VERDICTS)})


def import_sheet(graph: Graph, path: StrPath, *, who: str | None = None, lang: str | None = None) -> SheetReport:
    """Record a sheet's answers. A row that cannot be used is reported and does not stop the others."""
    rows = _answered(Path(path))
    with graph.writing(create=False):
        lines, problems = _proposals(graph, rows, lang)
        outcome = record(graph, list(lines), who)
    problems += [(lines[proposal], cause) for proposal, cause in outcome.refused.items()]
    located = [Problem(f"{path}, line {line}", cause) for line, cause in sorted(problems)]
    return SheetReport(outcome.recorded, len(outcome.repeated), located)


def _row(question: Question) -> list[Cell]:
    low, high = question.hyponym, question.hypernym_sense
    cells: dict[str, Cell] = {
        "hyponym": low.sense.lemma,
        "definition": question.marked,
        "hypernym": question.hypernym.lemma,
        "hypernym_definition": high.sense.text if high else "",
        "score": question.score,
        "descendants": question.descendants,
        "status": question.status,
        # Whole addresses, because a spreadsheet turns a bare 1.10 into a number or a date.
        "hyponym_sense": str(question.address),
        "hypernym_sense": str(question.hypernym),
        "test": question.test,
        "id": "/".join([low.id, high.id if high else "", question.hypernym.lemma]),
    }
    return [cells.get(name, "") for name in _WIDTHS]


def _answered(path: Path) -> list[tuple[int, dict[str, str]]]:
    columns: dict[str, list[str]] = {name: [] for name in ("hyponym", "hypernym", "id", *_ANSWERS)}
    rows = read_table(path, columns, required=["hyponym", "hypernym", "verdict"])
    cleaned = [(line, {name: " ".join(unguarded(cell).split()) for name, cell in row.items()}) for line, row in rows]
    return [(line, row) for line, row in cleaned if _retyped(row) or any(row[name] for name in _ANSWERS)]


def _retyped(row: Mapping[str, str]) -> str:
    """What was typed over a question's hypernym, which is as good as naming a new one."""
    return row["hypernym"] if row["id"] and fold(row["hypernym"]) != fold(row["id"].split("/", 2)[-1]) else ""


def _has_new_answers(graph: Graph, path: Path) -> bool:
    try:
        rows = _answered(path)
    except InputError:
        return False
    lines, problems = _proposals(graph, rows, None)
    return bool(problems or lines.keys() - repeats(list(lines), read_decisions(graph), synsets_of(graph, lines)))


def _proposals(
    graph: Graph, rows: Sequence[tuple[int, Mapping[str, str]]], lang: str | None
) -> tuple[dict[Decision, int], list[tuple[int, str]]]:
    """The decisions that the rows call for, each with its line, and the rows that cannot be used."""
    ids = sorted({row["id"].partition("/")[0] for _, row in rows})
    known = {
        each.id: each for row in graph.read("definitions_by_id", ids=ids) if (each := to_definition(row["definition"]))
    }
    lines: dict[Decision, int] = {}
    problems = []
    for line, row in rows:
        try:
            lines |= dict.fromkeys(list(_read_row(graph, row, known, lang)), line)
        except (InputError, NotFoundError) as error:
            problems.append((line, str(error)))
    return lines, problems


def _read_row(
    graph: Graph, row: Mapping[str, str], known: Mapping[str, Definition], lang: str | None
) -> Iterator[Decision]:
    verdict = _MEANINGS.get(fold(row["verdict"]).rstrip(".!"), "")
    if row["verdict"] and not verdict:
        raise InputError(f"The verdict {row['verdict']!r} is none of: {', '.join(_VERDICTS)}.")
    if verdict == "sense":
        yield new_sense(graph, row["hyponym"], row["new_gloss"], lang)
        return
    id, _, rest = row["id"].partition("/")
    target_definition, _, target = rest.partition("/")
    if id and id not in known:
        raise NotFoundError("The definition has changed since the sheet was written. Export a new sheet for this row.")
    if id and fold(Address.parse(row["hyponym"]).lemma) != fold(known[id].sense.lemma):
        raise InputError(f"The id is that of {known[id].sense.lemma}, not of {row['hyponym']}. Sort whole rows only.")

    def sense() -> Definition:
        return known[id] if id else one_sense(graph, row["hyponym"], lang)

    retyped = _retyped(row)
    other = row["new_hypernym"] or retyped
    if verdict == "join":
        second = one_sense(graph, other or row["hypernym"], sense().lang) if other or not target_definition else None
        lemma, target_definition = (second.sense.lemma, second.id) if second else (target, target_definition)
        yield about("join", sense(), target=lemma, target_definition=target_definition)
    elif verdict == "split":
        yield about("split", sense())
    elif verdict == "reject" and retyped and not row["new_hypernym"]:
        raise InputError(f"The row was about {target}, but its hypernym was changed. Put a new one in new_hypernym.")
    elif other:
        yield repointed(graph, sense(), other, target or row["hypernym"] or None)
    elif verdict == "repoint":
        raise InputError("To re-point the link, name a verb in new_hypernym.")
    elif verdict:
        kind: Kind = "accept" if verdict == "accept" else "reject"
        if id:
            yield about(kind, sense(), target=target, target_definition=target_definition)
        else:
            yield from verdicts_on(graph, kind, row["hyponym"], row["hypernym"], lang)
    if row["new_gloss"]:
        yield about("gloss", sense(), wording=row["new_gloss"])
    if row["comment"]:
        yield about("comment", sense(), wording=row["comment"])
