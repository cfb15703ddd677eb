"""Suggested frames and roles, and the published experiment."""

import csv
import random

import pytest
from PIL import Image
from support import ROOT, run, shared

import lexgraph

FRAMES, DRAFT = (ROOT / "examples" / name for name in ("frames-ru.tsv", "frames-ru-draft.tsv"))


def table(done):
    return list(csv.DictReader(done.stdout.splitlines(), delimiter="\t"))


@pytest.mark.parametrize(("name", "least"), [("dicovalence", 0.55), ("verbnet-2.1", 0.97)])
def test_the_best_200_are_hidden_frames(tmp_path, name, least):
    entries = lexgraph.read_context(shared(f"data/contexts/{name}.cxt")).entries()
    chance = random.Random(7)
    several = [verb for verb in entries if len(entries[verb]) > 1]
    hidden = {(verb, chance.choice(sorted(entries[verb]))) for verb in chance.sample(several, len(several) * 3 // 10)}
    kept = [f"{verb}\t{frame}" for verb in entries for frame in entries[verb] if (verb, frame) not in hidden]
    (tmp_path / "damaged.tsv").write_text("\n".join(["verb\tframe", *kept]), encoding="utf-8")
    rows = table(run("suggest", tmp_path / "damaged.tsv", "--top", 200))
    scores = [float(row["score"]) for row in rows]
    assert len(rows) == 200 and scores == sorted(scores, reverse=True) and all(row["reason"] for row in rows)
    assert sum((row["verb"], row["frame"]) in hidden for row in rows) >= 200 * least


def test_the_published_rules_are_right_a_third_of_the_time():
    rules, _, ranker = lexgraph.evaluate_suggestions(shared("data/contexts/dicovalence.cxt"), draws=2)
    assert 0.28 < rules.precision < 0.38 and ranker.precision > 0.55


@pytest.mark.parametrize("method", ["ranker", "applicability", "confidence", "support", "lift"])
@pytest.mark.parametrize("name", ["more.tsv", "more.cxt"])
def test_the_extended_lexicon_is_the_target_with_the_suggestions(tmp_path, method, name):
    found = lexgraph.suggest(FRAMES, DRAFT, method=method, extended=tmp_path / name)
    expected = lexgraph.read_context(DRAFT).entries()
    assert found
    for one in found:
        assert one.frame not in expected[one.verb]
        expected[one.verb].add(one.frame)
    assert lexgraph.read_context(tmp_path / name).entries() == expected


def test_suggestions_never_overwrite_the_lexicon(tmp_path):
    (copy := tmp_path / "a.tsv").write_bytes(FRAMES.read_bytes())
    with pytest.raises(lexgraph.InputError, match="the lexicon itself"):
        lexgraph.suggest(copy, extended=copy)


def test_the_same_suggestions_whatever_the_hash_seed():
    assert len({run("suggest", FRAMES, env={"PYTHONHASHSEED": seed}).stdout for seed in "12"}) == 1


@pytest.mark.parametrize("text", ["a\tx\n", "a\tx\na\ty\n", "a\tx\nb\ty\n"])
def test_the_smallest_lexicons(tmp_path, text):
    (tmp_path / "a.tsv").write_text("verb\tframe\n" + text)
    assert all(one.score < 0.5 for one in lexgraph.suggest(tmp_path / "a.tsv"))
    assert lexgraph.rules(tmp_path / "a.tsv") == []
    assert lexgraph.find_classes(tmp_path / "a.tsv").classes
    lexgraph.draw_hasse(tmp_path / "a.tsv", tmp_path / "a.svg")
    assert "1 verb" in (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert lexgraph.draw_coverage(tmp_path / "a.tsv", tmp_path / "a.png")[-1].covered


def test_classes_propose_roles_better_than_the_commonest_ones():
    frames = shared("data/frames")
    commonest, by_class = lexgraph.evaluate_roles(frames / "dicovalence", frames / "verbenet", draws=2)
    assert by_class.f1 > commonest.f1 + 0.02


def test_the_published_experiment(tmp_path):
    frames = shared("data/frames")
    options = ["--dicovalence", frames / "dicovalence", "--ladl", frames / "ladl", "--verbnet", frames / "verbnet-2.1"]
    rows = table(run("valency", "reproduce", *options, "--out", tmp_path))
    verbnet = [(row["paper"], row["here"]) for row in rows if row["step"] == "VerbNet"]
    assert len(verbnet) == 5 and all(paper == here for paper, here in verbnet)
    here = {(row["step"], row["figure"]): row["here"] for row in rows}
    assert here["With LADL tables", "share covered"] == "62%" and here["315 most stable", "mean frames"] == "3.59"
    pictures = [Image.open(path).convert("L").getextrema() for path in tmp_path.glob("*.png")]
    assert pictures == [(0, 255)] * 4


def test_a_diagram_of_one_verb_shows_its_classes_alone(tmp_path):
    for name in ("a.svg", "b.svg"):
        lexgraph.draw_hasse(FRAMES, tmp_path / name, verbs=["Резать"])
    drawn = (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert drawn == (tmp_path / "b.svg").read_text(encoding="utf-8")
    assert "Snom V Sacc Sins" in drawn and "Sloc" not in drawn
    with pytest.raises(lexgraph.NotFoundError, match="Did you mean: резать"):
        lexgraph.draw_hasse(FRAMES, tmp_path / "c.svg", verbs=["резат"])
