"""Do hypernyms improve suggested frames, and do frames improve the ranker of hypernyms? Scores, not times.

python benchmarks/frames_and_hypernyms.py [frames] [ranker]
"""

import csv
import sys
import zlib
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
from measure import DATA

import lexgraph
from lexgraph.fca.context import Context
from lexgraph.fca.kin import Kin
from lexgraph.fca.ranking import hide
from lexgraph.fca.suggestions import by_ranking
from lexgraph.hypernyms.ranker.fitting import Examples
from lexgraph.hypernyms.ranker.network import shipped
from lexgraph.hypernyms.ranker.ranking import Ranking
from lexgraph.hypernyms.training import Gold, Trial, fit_links
from lexgraph.model import Method, identify
from lexgraph.pipeline.reading import read_dictionary
from lexgraph.words import fold, verb_id

PAIRS = {
    "dicovalence": Path("/usr/share/stardict/dic/XMLittre.ifo"),
    "verbnet-2.1": Path("/usr/share/dictd/gcide.index"),
}
DRAWS = 10
TOP = 200


def precision(scores: np.ndarray, truth: np.ndarray, count: int) -> float:
    """Among the best so many. Ties are broken at random."""
    order = np.lexsort([np.random.default_rng(0).random(scores.size), -scores.ravel()])
    return float(truth.ravel()[order[:count]].mean())


def hypernyms_for_frames(name: str, dictionary: Path) -> None:
    context = lexgraph.read_context(DATA / "contexts" / f"{name}.cxt")
    entries, hypernyms = context.entries(), defaultdict(set)
    for pair in lexgraph.extract([dictionary]):
        hypernyms[pair.hyponym].add(pair.hypernym)
    random, scores = np.random.default_rng(0), defaultdict(list)
    for _ in range(DRAWS):
        damaged = replace(context, table=hide(context.table, random))
        for kin in (None, Kin(context.verbs, hypernyms)):
            found = by_ranking(damaged, None, TOP, kin)
            scores["hidden frames, best 200"].append(np.mean([one.frame in entries[one.verb] for one in found]))

        seen = random.random(len(context.verbs)) > 0.3
        known = Context(tuple(np.array(context.verbs)[seen].tolist()), context.attributes, context.table[seen])
        kin, row = Kin(known.verbs, hypernyms), {fold(verb): at for at, verb in enumerate(context.verbs)}
        asked = [at for at, verb in enumerate(kin.others) if fold(verb) in row]
        truth = context.table[[row[fold(kin.others[at])] for at in asked]]
        for guess in (np.broadcast_to(known.table.mean(axis=0), truth.shape), kin.predict(known.table)[asked]):
            scores["hidden verbs, best 200"].append(precision(guess, truth, TOP))
            scores["the same without the 3 commonest frames"].append(precision(guess[:, 3:], truth[:, 3:], TOP))
            scores["hidden verbs, as many as they have frames"].append(precision(guess, truth, truth.sum()))
    for measure, values in scores.items():
        print(f"{name}, {measure}: {np.mean(values[::2]):.1%} without hypernyms, {np.mean(values[1::2]):.1%} with")


def wordnet() -> tuple[Trial, Gold]:
    definitions = identify(read_dictionary(DATA / "en" / "wordnet-verbs.tsv", lang="en").senses, "en", "en")
    numbered = {(one.verb, one.sense.number): one.id for one in definitions}
    senses = defaultdict(set)
    with (DATA / "en" / "wordnet-sense-links-dev.tsv").open(encoding="utf-8") as file:
        for lemma, number, _, target, target_number in list(csv.reader(file, delimiter="\t"))[1:]:
            low, high = (
                numbered.get((verb_id("en", lemma), number)),
                numbered.get((verb_id("en", target), target_number)),
            )
            if low and high:
                senses[low].add(high)
    return Trial(definitions, Method()), Gold(senses=dict(senses))


def frames_for_ranker() -> None:
    """Fit links with and without frames. Folds keep a synset together."""
    trial, gold = wordnet()
    senses, lexicon = shipped("en").senses, trial.reading.lexicon
    proposals = Ranking(trial.reading, senses).proposals
    whole, size = trial.link_examples(gold, senses), len(proposals.verb)
    labelled = np.flatnonzero(whole.weights[:size] > 0)
    plain, labels = {name: values[labelled] for name, values in whole.columns.items()}, whole.labels[labelled]
    lows = [lexicon.definitions[index] for index in proposals.definition[labelled]]

    frames = {fold(verb): names for verb, names in lexgraph.read_context(DATA / "frames/verbnet-3.4").entries().items()}
    highs = [lexicon.lemmas[verb] for verb in proposals.verb[labelled]]
    sets = [
        (frames.get(fold(low.sense.lemma), set()), frames.get(high, set()))
        for low, high in zip(lows, highs, strict=True)
    ]
    low, high, both = np.array([(len(one), len(other), len(one & other)) for one, other in sets]).T
    added = {"low": np.log1p(low), "high": np.log1p(high), "shared": np.log1p(both), "known": (low * high > 0) * 1.0}
    added |= {"of low": both / np.maximum(low, 1), "of high": both / np.maximum(high, 1)}
    folds = np.array([zlib.crc32(one.sense.text.encode()) % 3 for one in lows])
    for title, columns in {"without": plain, "with": plain | {f"frames {k}": v for k, v in added.items()}}.items():
        odds = np.zeros(len(labels))
        for held in range(3):
            part = Examples(
                {k: v[folds != held] for k, v in columns.items()}, labels[folds != held], np.ones((folds != held).sum())
            )
            odds[folds == held] = fit_links(part)({name: values[folds == held] for name, values in columns.items()})
        for scope, rows in (("all candidates", folds >= 0), ("both verbs in VerbNet", added["known"] > 0)):
            right = labels[rows, 0]
            share = precision(odds[rows], right, right.sum())
            print(f"ranker {title} frames, {scope}: {share:.1%} of the best {right.sum()}, as many as are right")


if __name__ == "__main__":
    if "frames" in (parts := sys.argv[1:] or ["frames", "ranker"]):
        for lexicon_name, path in PAIRS.items():
            hypernyms_for_frames(lexicon_name, path)
    if "ranker" in parts:
        frames_for_ranker()
