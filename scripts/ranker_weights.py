"""Make the ranker's shipped weights, or score them by cross-validation. Both need ../shared.

python scripts/ranker_weights.py fit
python scripts/ranker_weights.py check [ru] [en] [ru-senses]
"""

import csv
import subprocess
import sys
import tempfile
import zlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from lexgraph.evaluation.sampling import folds
from lexgraph.hypernyms.ranker.fitting import Examples
from lexgraph.hypernyms.ranker.network import Network, Weights
from lexgraph.hypernyms.training import Gold, Trial, fit_links, fit_senses, joined
from lexgraph.model import Candidate, Definition, Method, identify
from lexgraph.pipeline.reading import read_dictionary
from lexgraph.words import verb_id

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
DICTIONARIES = {"ru": SHARED / "data/ru/wiktionary-verbs.tsv", "en": SHARED / "data/en/wordnet-verbs.tsv"}
SENSE_LINKS = {
    "ru": SHARED / "data/ru/wiktionary-sense-links.tsv",
    "en": SHARED / "data/en/wordnet-sense-links-dev.tsv",
}
RUWORDNET = SHARED / "data/ru/ruwordnet-dev.tsv"
PARSER = Method(udpipe=str(SHARED / "data/ru/ru-small.udpipe"))
FOLDS = 5

# These would tell the neutral weights which language they see, and French is neither.
NOT_NEUTRAL = ("aspect", "transitiv", "commonness", "has_cosine", "length", "phrasal", "stripped")


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@cache
def definitions(lang: str) -> dict[str, Definition]:
    return {one.id: one for one in identify(read_dictionary(DICTIONARIES[lang], lang=lang).senses, lang, lang)}


@cache
def trial(lang: str) -> Trial:
    return Trial(list(definitions(lang).values()), PARSER if lang == "ru" else Method())


def sense_gold(lang: str) -> Gold:
    numbered = {(one.verb, one.sense.number): one.id for one in definitions(lang).values()}
    senses = defaultdict(set)
    for row in rows(SENSE_LINKS[lang]):
        low, high = (verb_id(lang, row["lemma"]), row["number"]), (verb_id(lang, row["target"]), row["target_number"])
        if row["relation"] == "hypernym" and low in numbered and high in numbered:
            senses[numbered[low]].add(numbered[high])
    return Gold(senses=dict(senses))


def ruwordnet() -> Gold:
    by_steps: dict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for row in rows(RUWORDNET):
        by_steps[min(row["steps"], "2")][verb_id("ru", row["lemma"])].add(verb_id("ru", row["target"]))
    judged = {verb_id("ru", row["lemma"]) for row in rows(SHARED / "data/ru/ruwordnet-lemmas.txt")}
    return Gold(dict(by_steps["1"]), judged, ancestors=dict(by_steps["2"]), synonyms=dict(by_steps["0"]))


def neutral_senses(russian: Gold) -> Network:
    """Wiktionary's links nearly all go to a first sense, so by themselves they would teach little else."""
    return fit_senses(neutral([trial("en").sense_examples(sense_gold("en")), trial("ru").sense_examples(russian)]))


def trusting_words(network: Network) -> Network:
    """Add a unit that favours a sense which shares words with the definition.

    Wiktionary's senses were aligned automatically, and favour first senses even against such plain evidence.
    """
    unit = np.array([[name == "overlap"] for name in network.features])
    layers = np.hstack([network.hidden, unit]), np.append(network.bias, 0), np.append(network.output, 6)
    return Network(network.features, *layers, network.intercept)


def neutral(parts: list[Examples]) -> Examples:
    examples = joined(parts)
    kept = {name: row for name, row in examples.columns.items() if not any(part in name for part in NOT_NEUTRAL)}
    return replace(examples, columns=kept)


def fit() -> None:
    folder = ROOT / "lexgraph/hypernyms/ranker/weights"
    senses = neutral_senses(sense_gold("ru"))
    russian = trial("ru").link_examples(ruwordnet(), senses)
    links = fit_links(russian)
    parses = trial("ru").fit_parses(ruwordnet(), Weights(links, senses))
    Weights(links, trusting_words(senses), parses).save(folder / "ru.json")
    english = trial("en").link_examples(sense_gold("en"), senses)
    Weights(fit_links(neutral([russian, english])), trusting_words(senses), parses).save(folder / "neutral.json")
    replace(trial("en").fit(sense_gold("en")), parses=parses).save(folder / "en.json")


def score(title: str, lang: str, candidates: Iterable[Candidate], scorer: str, gold: Path) -> None:
    """Print what the independent scorer says of these candidates."""
    known = definitions(lang)
    with tempfile.TemporaryDirectory() as folder:
        with (path := Path(folder, "pairs.tsv")).open("w", encoding="utf-8", newline="") as file:
            table = csv.writer(file, delimiter="\t")
            table.writerow(["hyponym", "hyponym_sense", "hypernym", "hypernym_sense", "score"])
            for one in candidates:
                low, number = known[one.definition].sense, known[one.sense].sense.number if one.sense else ""
                table.writerow([low.lemma, low.number, one.hypernym, number, one.score])
        print(title, end=": ", flush=True)
        subprocess.run([sys.executable, SHARED / "tools" / scorer, path, gold], check=True)


def check_russian() -> None:
    """Folds keep each verb with its synonyms."""
    gold, senses = ruwordnet(), Weights.load(ROOT / "lexgraph/hypernyms/ranker/weights/ru.json").senses
    synonyms = {(verb, other) for verb, others in gold.synonyms.items() for other in others}
    plain, parsed = [], []
    for seen, unseen in folds(set(gold.hypernyms), synonyms, FOLDS):
        part = replace(gold, hypernyms={verb: gold.hypernyms[verb] for verb in seen})
        weights = Weights(fit_links(trial("ru").link_examples(part, senses)), senses)
        for found, used in ((plain, weights), (parsed, replace(weights, parses=trial("ru").fit_parses(part, weights)))):
            found += [one for one in trial("ru").predict(used) if definitions("ru")[one.definition].verb in unseen]
    score("ru, all candidates", "ru", plain, "score-ru", RUWORDNET)
    score("ru, accepted", "ru", [one for one in plain if one.accepted], "score-ru", RUWORDNET)
    judged = [(one.score or 0, definitions("ru")[one.definition].verb, verb_id("ru", one.hypernym)) for one in plain]
    pairs = np.array(
        [(score, high in gold.hypernyms[low]) for score, low, high in judged if high in (gold.judged or ())]
    )
    for band in np.array_split(pairs[pairs[:, 0].argsort()], 5):
        print("ru, mean score {:.2f}: right {:.2f}".format(*band.mean(axis=0)))
    score("ru, all candidates, with a parser", "ru", parsed, "score-ru", RUWORDNET)


def check_senses(lang: str, count: int) -> None:
    """Folds keep together the senses that share a definition, which in WordNet are a synset."""
    gold, found = sense_gold(lang), []
    fold = {id: zlib.crc32(one.sense.text.encode()) % count for id, one in definitions(lang).items()}
    for held in range(count):
        senses = {id: above for id, above in gold.senses.items() if fold[id] != held}
        if lang == "ru":
            weights = Weights.load(ROOT / "lexgraph/hypernyms/ranker/weights/ru.json")
            weights = Weights(weights.links, trusting_words(neutral_senses(Gold(senses=senses))))
        else:
            weights = trial(lang).fit(Gold(senses=senses))
        found += [one for one in trial(lang).predict(weights) if fold[one.definition] == held]
    score(f"{lang}, senses", lang, found, "score-senses", SENSE_LINKS[lang])


if __name__ == "__main__":
    CHECKS = {"ru": check_russian, "en": lambda: check_senses("en", FOLDS), "ru-senses": lambda: check_senses("ru", 2)}
    match sys.argv[1:]:
        case ["fit"]:
            fit()
        case ["check", *names] if set(names) <= set(CHECKS):
            for name in names or CHECKS:
                CHECKS[name]()
        case _:
            sys.exit(__doc__)
