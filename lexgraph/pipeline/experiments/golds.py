"""Reading gold standards: tables of pairs, wordnets, and the decisions of a graph's reviewers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ...errors import InputError
from ...evaluation.gold import Gold, SenseKey, VerbPair, distances, of_labels
from ...files import StrPath
from ...graph.connection import Graph
from ...hypernyms.references import resolve
from ...model import REVIEW, identify
from ...progress import log
from ...words import fold
from ..reading import read_dictionary, read_table
from ..review.reviewing import verdicts

Rows = Sequence[tuple[int, Mapping[str, str]]]

_TABLES = {".tsv", ".csv", ".xlsx", ".txt", ".tab"}
_COLUMNS = {
    "hyponym": ["lemma", "verb", "гипоним", "глагол", "hyponyme"],
    "hypernym": ["target", "hyperonym", "гипероним", "hyperonyme"],
    "label": ["correct", "is correct", "is hypernym", "right", "verdict", "answer", "gold", "метка", "оценка", "верно"],
    "steps": ["distance"],
    "relation": [],
    "hyponym_sense": ["number"],
    "hypernym_sense": ["target_number"],
    "group": ["semantic group", "группа"],
}
_YES = "1 1.0 + y yes true right correct ok accept accepted да д верно истина oui vrai"
_NO = "0 0.0 -1 - – — n no false wrong incorrect reject rejected нет н неверно ложь non faux"
_LABELS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)


def read_gold(gold: StrPath | Graph, lang: str, vocabulary: StrPath | None = None) -> Gold:
    """The gold standard in a file or a graph. ``vocabulary`` is a table of the only hypernyms that it can judge."""
    if isinstance(gold, Graph):
        labels = [(fold(low), fold(high), right) for code, low, high, right in verdicts(gold) if code == lang]
        found = of_labels(REVIEW, labels)
        if not found.verbs:
            raise InputError(f"No link in {lang} has been accepted or rejected yet. Run `lexgraph review` first.")
    else:
        path = Path(gold)
        found = _table(path) if _TABLES & set(map(str.lower, path.suffixes[-2:])) else _wordnet(path, lang)
        if not (found.links or found.wrong or found.synonyms):
            raise InputError(f"{path} gives no pair of verbs. A gold standard is a table of pairs, or a wordnet.")
    if vocabulary:
        rows = read_table(vocabulary, {"lemma": ["verb", "word"]}, ["lemma"])
        found = replace(found, vocabulary={fold(row["lemma"]) for _, row in rows})
    wrong = "none is labelled wrong" if found.wrong is None else f"{len(found.wrong)} wrong ones"
    log.info(
        "Gold standard %s: %d right pairs for %d verbs; %s.", found.name, len(found.links), len(found.verbs), wrong
    )
    return found


def _table(path: Path) -> Gold:
    try:
        rows, reader = read_table(path, _COLUMNS, ["hyponym", "hypernym", "label"]), _labelled
    except InputError:  # With no column of labels, each row is a right pair.
        rows, reader = read_table(path, _COLUMNS, ["hyponym", "hypernym"]), _listed
    groups = defaultdict(set)
    for _, row in rows:
        if row["group"]:
            groups[row["group"]].add(fold(row["hyponym"]))
    return replace(reader(path, [(line, row) for line, row in rows if row["hyponym"]]), groups=dict(groups))


def _labelled(path: Path, rows: Rows) -> Gold:
    labels = []
    for line, row in rows:
        label = fold(row["label"]).lstrip("'")
        if label not in ("", "?") and row["hypernym"]:
            if label not in _LABELS:
                raise InputError(f"{path}, line {line}: {row['label']!r} is no label. Write yes or no, or 1 or 0.")
            labels.append((fold(row["hyponym"]), fold(row["hypernym"]), _LABELS[label]))
    if not labels:
        raise InputError(f"{path} has no labels yet. Write yes or no in its column of labels.")
    return of_labels(path.name, labels, (fold(row["hyponym"]) for _, row in rows if not row["hypernym"]))


def _listed(path: Path, rows: Rows) -> Gold:
    stepped = any(row["steps"] for _, row in rows)
    links: dict[VerbPair, int] = {}
    synonyms: set[VerbPair] = set()
    sense_links: set[tuple[SenseKey, SenseKey]] = set()
    sense_synonyms: set[tuple[SenseKey, SenseKey]] = set()
    for line, row in rows:
        relation, steps = fold(row["relation"]) or "hypernym", row["steps"].removesuffix(".0") if stepped else "1"
        if not steps.isdecimal() or relation not in ("hypernym", "synonym") or not row["hypernym"]:
            raise InputError(
                f"{path}, line {line}: a row needs both verbs. Its steps, if any, are a whole number, "
                "and its relation is hypernym or synonym."
            )
        pair = fold(row["hyponym"]), fold(row["hypernym"])
        is_synonym = relation == "synonym" or not int(steps)
        if is_synonym:
            synonyms.add(pair)
        else:
            links[pair] = min(int(steps), links.get(pair, int(steps)))
        if row["hyponym_sense"] and row["hypernym_sense"]:
            senses = (pair[0], row["hyponym_sense"]), (pair[1], row["hypernym_sense"])
            (sense_synonyms if is_synonym else sense_links).add(senses)
    links = distances(sense_links) | links
    # Steps show that the table was drawn from a wordnet, which says nothing of the words that it lacks.
    vocabulary = {verb for pair in (*links, *synonyms) for verb in pair} if stepped else None
    return Gold(
        path.name, links, {low for low, _ in links}, None, vocabulary, synonyms, {}, sense_links, sense_synonyms
    )


def _wordnet(path: Path, lang: str) -> Gold:
    """Any dictionary that states hypernyms. A link to one member of a synset is a link to each."""
    wordnet = read_dictionary(path)
    if wordnet.lang != lang:
        raise InputError(
            f"{path} is in {wordnet.lang}, and the dictionaries in {lang}. Give a gold standard in {lang}."
        )
    definitions = identify(wordnet.senses, path.name, lang)
    synset_of = {each.id: each.sense.row or each.id for each in definitions}
    members: defaultdict[str, list[SenseKey]] = defaultdict(list)
    for each in definitions:
        members[synset_of[each.id]].append((fold(each.sense.lemma), each.id))
    above: defaultdict[str, set[SenseKey]] = defaultdict(set)
    for link in resolve(definitions)[1]:
        highs = members[synset_of[link.sense]] if link.sense else [(fold(link.hypernym), "")]
        above[synset_of[link.definition]].update(highs)
    links = distances((low, high) for synset, highs in above.items() for low in members[synset] for high in highs)
    synonyms = {(one, other) for row in members.values() for one, _ in row for other, _ in row if one != other}
    vocabulary = {verb for row in members.values() for verb, _ in row} | {high for _, high in links}
    return Gold(path.name, links, {low for low, _ in links}, None, vocabulary, synonyms)
