import json
import subprocess
import sys

import pytest
from support import EXAMPLE, run, shared

from lexgraph.errors import InputError
from lexgraph.hypernyms.training import Gold, Trial
from lexgraph.model import Method, identify
from lexgraph.pipeline.reading import read_dictionary

from .entries import Found, define


@pytest.fixture(scope="module")
def example():
    return identify(read_dictionary(EXAMPLE).senses, "example", "ru")


def test_fitted_weights_follow_the_gold_and_survive_a_file(example, tmp_path):
    """A gold that wants the opposite of the shipped weights shows that the new ones are in use."""
    usual = Found(example)
    verbs = {id: one.verb for id, one in usual.definitions.items()}
    labelled = {(verbs[one.definition], f"ru:{one.hypernym}"): not one.accepted for one in usual.analysis.candidates}
    trial = Trial(example, Method())
    weights = trial.fit(Gold(labelled=labelled))
    weights.save(tmp_path / "weights.json")
    refitted = Found(example, Method(weights=str(tmp_path / "weights.json")))
    assert set(refitted.analysis.candidates) == set(trial.predict(weights))
    assert usual.accepted("брести") == ["идти"]
    assert "идти" not in refitted.accepted("брести")


def test_too_small_a_gold_is_refused(example):
    with pytest.raises(InputError, match="at least 5 of each"):
        Trial(example, Method()).fit(Gold({"ru:брести": {"ru:идти"}}))


NETWORK = {"features": {"head": [1.0]}, "bias": [0.0], "output": [1.0], "intercept": 0}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Cannot read"),
        ("not JSON", "holds no ranker's weights"),
        ("[]", "holds no ranker's weights"),
        (json.dumps({"format": 99}), "format is 99"),
        (json.dumps({"format": 1, "links": NETWORK | {"bias": []}, "senses": NETWORK}), "differ in size"),
        (json.dumps({"format": 1, "links": NETWORK, "senses": NETWORK}), "feature that lexgraph lacks: head"),
    ],
)
def test_bad_weights(content, message, tmp_path):
    if content is not None:
        (tmp_path / "weights.json").write_text(content)
    with pytest.raises(InputError, match=message):
        Found(define("брести — идти с трудом"), Method(weights=str(tmp_path / "weights.json")))


def test_a_parser_adjusts_the_scores(example):
    plain, parsed = Found(example), Found(example, Method(udpipe=str(shared("data/ru/ru-small.udpipe"))))
    assert parsed.accepted("брести") == ["идти"]
    assert parsed.analysis.candidates != plain.analysis.candidates


def scored(tool, table, *gold):
    return json.loads(subprocess.check_output([sys.executable, shared(f"tools/{tool}"), table, *gold]))


# The weights were fitted on these golds, so the two tests below only guard against a broken feature.
# `scripts/ranker_weights.py check` gives the honest figures.


def test_the_whole_russian_dictionary(tmp_path):
    table = tmp_path / "pairs.tsv"
    table.write_text(run("extract", shared("data/ru/wiktionary-verbs.tsv")).stdout, encoding="utf-8")
    direct = scored("score-ru", table)["direct"]
    assert direct["precision"] >= 0.45
    assert direct["placed"] >= 0.34


def test_the_whole_english_dictionary(tmp_path):
    table = tmp_path / "pairs.tsv"
    table.write_text(run("extract", shared("data/en/wordnet-verbs.tsv"), "--candidates").stdout, encoding="utf-8")
    assert scored("score-senses", table, shared("data/en/wordnet-sense-links-dev.tsv"))["sense"] >= 0.26
