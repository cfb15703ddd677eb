import json

import pytest
from matplotlib.image import imread
from support import EXAMPLE, ROOT, run, shared

from lexgraph import InputError
from lexgraph.evaluation.sampling import shuffled
from lexgraph.evaluation.tuning import experiment

VERBS = {f"v{number}" for number in range(100)}
INFS = {(verb, kind): kind == "right" for verb in sorted(VERBS) for kind in ("right", "noise", "synonym")}
ROOTS = {pair: right for pair, right in INFS.items() if pair[1] != "noise"}


def model(**cosines):
    return {pair: cosines[pair[1]] for pair in INFS}


def test_the_threshold_and_then_the_model_go_by_precision():
    models = {"blind": model(right=0.5, noise=0.5, synonym=0.5), "sharp": model(right=0.6, noise=0.305, synonym=0.9)}
    result = experiment(VERBS, INFS, ROOTS, models, seed=0)
    assert (result.development_verbs, result.test_verbs) == (70, 30)
    assert (result.best.model, result.best.threshold, result.best.precision, result.best.recall) == (
        "sharp",
        0.31,
        0.5,
        1,
    )
    assert [(row.pairs, row.true_positives) for row in result.methods] == [(300, 100), (200, 100)]
    assert [(row.pairs, row.true_positives) for row in result.test] == [(90, 30), (60, 30), (60, 30)]


def test_recall_decides_among_equally_precise_models():
    full = model(right=0.8, noise=0.1, synonym=0.1)
    half = {pair: 0.1 if int(pair[0][1:]) % 2 else cosine for pair, cosine in full.items()}
    assert experiment(VERBS, INFS, ROOTS, {"half": half, "full": full}, seed=0).best.model == "full"


def test_unknown_words_are_left_out_and_test_verbs_choose_nothing():
    known = {pair: cosine for pair, cosine in model(right=0.8, noise=0.1, synonym=0).items() if pair[1] != "synonym"}
    result = experiment(VERBS, INFS, ROOTS, {"m": known}, seed=3)
    assert (result.best.pairs, result.best.unknown, result.test[0].pairs) == (140, 70, 60)
    test = shuffled(VERBS, 3)[:30]
    flipped = {pair: right != (pair[0] in test) for pair, right in INFS.items()}
    other = experiment(VERBS, flipped, ROOTS, {"m": known}, seed=3)
    assert (other.best, result.test[2].precision, other.test[2].precision) == (result.best, 1, 0)


def test_too_little_to_tune_on_gets_a_message():
    with pytest.raises(InputError, match="at least 10 verbs"):
        experiment({"v1", "v2"}, INFS, ROOTS, {"m": {}}, seed=0)
    with pytest.raises(InputError, match="know 0 of the 210"):
        experiment(VERBS, INFS, ROOTS, {"m": {}}, seed=0)


def test_tune_writes_three_tables_and_two_figures(tmp_path):
    gold = ROOT / "examples" / "gold-ru.tsv"
    verbs = sorted(set(gold.read_text(encoding="utf-8").split()))
    flat = tmp_path / "flat.vec"
    flat.write_text("".join(f"{verb}_VERB 1 0.{len(verb)}\n" for verb in verbs), encoding="utf-8")
    models = "--udpipe", shared("data/ru/ru-small.udpipe"), "--vectors", "default", "--vectors", flat
    result = json.loads(run("tune", EXAMPLE, "--gold", gold, *models, "--out", tmp_path / "out", "--json").stdout)
    assert [row["model"] for row in result["models"]] == ["default", "flat.vec"]
    tables = [path.read_text(encoding="utf-8").splitlines() for path in sorted(tmp_path.glob("out/table-*.tsv"))]
    assert list(map(len, tables)) == [3, 3, 4]
    assert [imread(path).std() > 0.02 for path in tmp_path.glob("out/figure-*.png")] == [True, True]


def test_a_map_needs_only_verbs_and_is_the_same_each_time(tmp_path):
    for folder in "ab":
        done = run("tune", "--map", "идти, Бежать,говорить,ыыыть", "--out", tmp_path / folder)
    assert "ыыыть" in done.stderr
    assert (tmp_path / "a/figure-1-verbs.png").read_bytes() == (tmp_path / "b/figure-1-verbs.png").read_bytes()
    assert "at least two verbs" in run("tune", "--map", "идти", "--out", tmp_path, check=False).stderr
