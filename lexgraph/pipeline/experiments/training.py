"""Refitting the ranker on a user's gold standard, and scoring such a fit on verbs that it did not see."""

from collections import defaultdict
from collections.abc import Iterator, Set
from functools import partial
from itertools import combinations

from ...errors import InputError
from ...evaluation.gold import Gold
from ...evaluation.sampling import folds
from ...files import StrPath
from ...graph.connection import Graph
from ...hypernyms import training
from ...hypernyms.synsets import MOST_VERBS
from ...model import Candidate, Method
from ...progress import track
from ...words import fold, verb_id
from .material import Dictionaries, Material


def train_ranker(
    dictionaries: Dictionaries,
    gold: StrPath | Graph,
    out: StrPath,
    *,
    method: Method = Method(),
    lang: str | None = None,
    layout: str | None = None,
    vocabulary: StrPath | None = None,
) -> int:
    """Fit the ranker, write the file that ``Method.weights`` takes, and return the number of verbs fitted on."""
    material = Material(dictionaries, lang, layout)
    standard = material.read_gold(gold, vocabulary)
    verbs = material.verbs & standard.verbs
    training.Trial(material.definitions, method).fit(_for_fitting(material, standard, verbs)).save(out)
    return len(verbs)


def cross_validate(material: Material, gold: Gold, method: Method, count: int) -> Iterator[Candidate]:
    """Each gold verb's candidates from a ranker that was fitted without that verb and its synonyms."""
    verbs = material.verbs & gold.verbs
    if len(verbs) < count:
        raise InputError(f"{gold.name} covers {len(verbs)} of the verbs, which is too few for --folds {count}.")
    trial = training.Trial(material.definitions, method)
    for seen, unseen in track(
        folds(verbs, gold.synonyms or _same_definition(material), count), "Fitting", unit="folds"
    ):
        for candidate in trial.predict(trial.fit(_for_fitting(material, gold, seen))):
            if fold(material.by_id[candidate.definition].sense.lemma) in unseen:
                yield candidate


def _same_definition(material: Material) -> set[tuple[str, str]]:
    """Stands in for synonyms where the gold standard gives none."""
    sharers = defaultdict(list)
    for each in material.definitions:
        sharers[each.sense.text or each.id].append(fold(each.sense.lemma))
    return {
        (one, other) for verbs in sharers.values() if len(verbs) <= MOST_VERBS for one, other in combinations(verbs, 2)
    }


def _for_fitting(material: Material, gold: Gold, verbs: Set[str]) -> training.Gold:
    """What the gold standard says of some hyponyms, by ids."""
    named = partial(verb_id, material.lang)
    if gold.wrong is not None:
        pairs = sorted(pair for pair in (*gold.links, *gold.wrong) if pair[0] in verbs)
        return training.Gold(labelled={(named(low), named(high)): (low, high) in gold.links for low, high in pairs})
    ids = {key: id for id, key in material.numbered.items()}
    senses = defaultdict(set)
    for low, high in sorted(gold.sense_links):
        if low[0] in verbs and low in ids and high in ids:
            senses[ids[low]].add(ids[high])
    direct: defaultdict[str, set[str]] = defaultdict(set)
    higher: defaultdict[str, set[str]] = defaultdict(set)
    synonyms = defaultdict(set)
    for (verb, ancestor), steps in gold.links.items():
        if verb in verbs:
            (direct if steps == 1 else higher)[named(verb)].add(named(ancestor))
    for verb, synonym in gold.synonyms:
        if verb in verbs:
            synonyms[named(verb)].add(named(synonym))
    return training.Gold(
        hypernyms=dict(direct),
        ancestors=dict(higher),
        synonyms=dict(synonyms),
        judged=None if gold.vocabulary is None else set(map(named, gold.vocabulary)),
        senses=dict(senses),
    )
