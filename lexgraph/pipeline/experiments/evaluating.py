"""Methods side by side against a gold standard, and samples for people to label."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import astuple, dataclass
from pathlib import Path

from ...errors import InputError
from ...evaluation import scores
from ...evaluation.gold import Gold
from ...evaluation.sampling import in_proportion
from ...evaluation.scores import Mistake, Prediction, Score, SynsetScore
from ...exporters.sheet import Cell, write_sheet
from ...files import StrPath
from ...graph.connection import Graph
from ...hypernyms.methods import threshold_of
from ...model import Method
from ...progress import log
from ...words import fold
from .material import Dictionaries, Material

_MISTAKE_WIDTHS = {"method": 12, "kind": 20, "hyponym": 22, "hypernym": 22, "score": 8, "source": 16, "definition": 80}
_SAMPLE_WIDTHS = {"group": 24, "hyponym": 22, "hypernym": 22, "label": 8, "definitions": 100}


@dataclass(frozen=True)
class Evaluation:
    """Each method's scores in all, by dictionary and by semantic group, and its mistakes."""

    scores: Sequence[Score]
    relative_recall: bool
    """True for a gold standard of labels, which knows only the right pairs that someone was shown."""
    mistakes: Sequence[Mistake]

    def write_mistakes(self, path: StrPath) -> None:
        """Write them as TSV, CSV or XLSX."""
        write_sheet(Path(path), _MISTAKE_WIDTHS, map(astuple, self.mistakes), {})


def evaluate(
    dictionaries: Dictionaries,
    gold: StrPath | Graph,
    methods: Sequence[Method] = (Method(),),
    *,
    lang: str | None = None,
    layout: str | None = None,
    vocabulary: StrPath | None = None,
    steps: int = 1,
    folds: int | None = None,
    groups: Mapping[str, Iterable[str]] | None = None,
) -> Evaluation:
    """Score methods against a table of pairs, a wordnet, or the review decisions of a graph.

    An ancestor within ``steps`` is right. With ``folds``, the ranker is refitted and scored on verbs that it did not
    see. ``groups`` names further semantic groups, each by the hypernyms that the gold standard puts its verbs under.
    """
    material = Material(dictionaries, lang, layout)
    standard = material.read_gold(gold, vocabulary)
    parts = _parts(material, standard, groups or {})
    if not parts["all"]:
        raise InputError(f"{standard.name} gives no hypernym for any of the dictionaries' verbs.")
    for method in methods:
        threshold_of(method, material.lang)
    if not folds and any(method.name == "ranker" for method in methods):
        log.info("If the ranker was fitted on this gold standard, its scores are too high: add --folds 5.")
    results: list[Score] = []
    mistakes: list[Mistake] = []
    for method in dict.fromkeys(methods):
        name, by_verb = _name(method, methods, folds), defaultdict(list)
        for prediction in _predict(material, standard, method, folds):
            by_verb[prediction.hyponym].append(prediction)
        for part, verbs in parts.items():
            own = [
                each
                for verb in sorted(verbs)
                for each in by_verb[verb]
                if not part.startswith("dictionary ") or part == f"dictionary {each.source}"
            ]
            results.append(scores.score(name, part, own, standard, verbs, steps))
            if part == "all":
                mistakes += scores.mistakes(name, own, standard, verbs, steps)
    order = {part: place for place, part in enumerate(parts)}
    return Evaluation(sorted(results, key=lambda each: order[each.part]), standard.wrong is not None, mistakes)


def evaluate_synsets(
    dictionaries: Dictionaries, gold: StrPath | Graph, *, lang: str | None = None, layout: str | None = None
) -> SynsetScore:
    """Pairwise precision and recall of the synsets against a gold standard's synonyms."""
    material = Material(dictionaries, lang, layout)
    standard = material.read_gold(gold)
    if not standard.synonyms:
        raise InputError(f"{standard.name} gives no synonyms. Give a wordnet, or a table with the relation synonym.")
    synsets = defaultdict(set)
    for id, leader in material.analyse(Method()).leaders.items():
        if key := material.numbered.get(id) if standard.sense_synonyms else (fold(material.by_id[id].sense.lemma), ""):
            synsets[leader].add(key)
    return scores.score_synsets(synsets.values(), standard)


def draw_sample(
    dictionaries: Dictionaries,
    out: StrPath,
    methods: Sequence[Method] = (Method(),),
    *,
    size: int = 100,
    seed: int = 0,
    lang: str | None = None,
    layout: str | None = None,
) -> list[str]:
    """Write a sheet of the pairs that any of the methods accepts for a sample of verbs, and return those verbs.

    Verbs are drawn from semantic groups in proportion, where a dictionary has groups. The sheet does not tell which
    method found a pair. Once labelled, it is a gold standard.
    """
    if Path(out).exists():
        raise InputError(f"{out} exists, and may hold labels. Name a new file.")
    material = Material(dictionaries, lang, layout)
    group_of = {verb: name for name in sorted(material.groups, reverse=True) for verb in material.groups[name]}
    verbs = in_proportion(group_of or dict.fromkeys(material.verbs, ""), size, seed)
    found: dict[str, defaultdict[str, set[str]]] = {verb: defaultdict(set) for verb in verbs}
    for method in methods:
        for each in material.predictions(material.analyse(method).candidates):
            if each.accepted and each.hyponym in found:
                found[each.hyponym][each.hypernym].add(f"{each.source}: {each.definition}")
    rows: list[list[Cell]] = [
        [group_of.get(verb, ""), verb, hypernym, "", " | ".join(sorted(texts))]
        for verb in verbs
        for hypernym, texts in sorted(found[verb].items()) or [("", set())]
    ]
    write_sheet(Path(out), _SAMPLE_WIDTHS, rows, {"label": ["yes", "no"]})
    return verbs


def _predict(material: Material, gold: Gold, method: Method, folds: int | None) -> list[Prediction]:
    if method.name == "ranker" and folds:
        from .training import cross_validate

        return material.predictions(cross_validate(material, gold, method, folds), gold)
    return material.predictions(material.analyse(method).candidates, gold)


def _parts(material: Material, gold: Gold, rooted: Mapping[str, Iterable[str]]) -> dict[str, Set[str]]:
    """The gold standard's verbs in all, in each dictionary and in each semantic group."""
    verbs = material.verbs & gold.verbs
    groups = {**material.groups, **gold.groups}
    for name, roots in rooted.items():
        groups[name] = gold.below(set(map(fold, roots))) & verbs
        if not groups[name]:
            raise InputError(f"The group {name!r} is empty: {gold.name} puts none of the verbs under those hypernyms.")
    parts: dict[str, Set[str]] = {"all": verbs}
    if len(material.sources) > 1:
        parts |= {f"dictionary {name}": own & verbs for name, own in material.sources.items()}
    return parts | {f"group {name}": own for name in sorted(groups) if (own := verbs & groups[name])}


def _name(method: Method, methods: Sequence[Method], folds: int | None) -> str:
    """A method's name, with its threshold and whatever else tells it from its namesakes."""
    namesakes = [other for other in methods if other.name == method.name]
    options = [
        getattr(method, option)
        for option in ("udpipe", "vectors", "weights", "markers")
        if getattr(method, option) and len({getattr(other, option) for other in namesakes}) > 1
    ]
    threshold = "" if method.threshold is None else f" ≥ {method.threshold:g}"
    return ", ".join([method.name + threshold, *options, *[f"{folds} folds"] * bool(folds and method.name == "ranker")])
