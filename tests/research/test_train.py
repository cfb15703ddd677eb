import csv
import json

import pytest
from support import EXAMPLE, ROOT, run, shared

import lexgraph
from lexgraph import InputError, Method
from lexgraph.evaluation import treebank
from lexgraph.hypernyms.udpipe import words

TREE = "1\tидти\tидти\tVERB\t_\t_\t0\troot\t_\t_\n2\tвниз\tвниз\tADV\t_\t_\t1\tadvmod\t_\t_\n"


def test_a_refitted_ranker_follows_the_users_gold(tmp_path):
    gold, weights = ROOT / "examples" / "gold-ru.tsv", tmp_path / "weights.json"
    run("train", "ranker", EXAMPLE, "--gold", gold, "--out", weights)
    assert json.loads(weights.read_text(encoding="utf-8"))
    shipped, own = lexgraph.evaluate(
        EXAMPLE, gold, [Method(threshold=0.7), Method(threshold=0.7, weights=str(weights))]
    ).scores[:2]
    assert own.right > shipped.right
    [held_out, *_] = lexgraph.evaluate(EXAMPLE, gold, folds=3).scores
    assert held_out.method == "ranker, 3 folds"
    assert held_out.placed.value > 0.7


def test_definitions_go_out_as_trees_and_train_a_parser(tmp_path):
    model, trees, out = shared("data/ru/ru-small.udpipe"), tmp_path / "own.conllu", tmp_path / "own.udpipe"
    run("train", "export", EXAMPLE, "--udpipe", model, "--size", 60, "--out", trees)
    assert (
        "may hold corrections" in run("train", "export", EXAMPLE, "--udpipe", model, "--out", trees, check=False).stderr
    )
    assert len(treebank.sentences(trees.read_text(encoding="utf-8"), "own")) == 60
    quick = "--tokenizer", "epochs=1;dimension=16"
    done = run("train", "parser", trees, "--out", out, "--test", trees, "--baseline", model, *quick)
    assert "60 test sentences are also in the training files" in done.stderr
    baseline, own = csv.DictReader(done.stdout.splitlines(), delimiter="\t")
    assert float(own["upos"]) > float(baseline["upos"]) - 0.02 > 0.8
    pairs = lexgraph.extract(EXAMPLE, method=Method("root-inf", udpipe=str(out)))
    assert len(pairs) > 50


def test_mending_takes_the_root_from_a_gerund(tmp_path):
    text = "понимая и осознавая что-либо, разбираться/разобраться в чем-либо; вникать"
    (tmp_path / "verbs.tsv").write_text(f"lemma\tdefinition\nдоходить\t{text}\n", encoding="utf-8")
    model = str(shared("data/ru/ru-small.udpipe"))
    lexgraph.export_definitions(tmp_path / "verbs.tsv", tmp_path / "one.conllu", model=model)
    [sentence] = treebank.sentences((tmp_path / "one.conllu").read_text(encoding="utf-8"), "one")
    relations = {word.form: word.deprel for word in words(sentence)}
    assert [relations[verb] for verb in ("разбираться", "разобраться", "вникать")] == ["root", "conj", "conj"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\tADV\t", " ADV ", "line 5: a word needs 10 columns"),
        ("2\tвниз", "3\tвниз", "line 5: this word should have the number 2"),
        ("1\tadvmod", "2\tadvmod", "line 5: this word's heads"),
        ("1\tadvmod", "9\tadvmod", "line 5: this word's heads"),
        ("1\tadvmod", "0\troot", "line 4: the sentence has more than one root"),
    ],
)
def test_a_slip_in_a_corrected_tree_is_named_before_training(old, new, message, tmp_path):
    (tmp_path / "t.conllu").write_text(f"{TREE}\n{TREE.replace(old, new)}", encoding="utf-8-sig", newline="\r\n")
    with pytest.raises(InputError, match=message):
        lexgraph.train_parser([tmp_path / "t.conllu"], tmp_path / "t.udpipe")


def test_a_failed_training_keeps_the_old_model(tmp_path):
    (tmp_path / "t.conllu").write_text(TREE, encoding="utf-8")
    (tmp_path / "t.udpipe").write_text("old")
    with pytest.raises(InputError, match="UDPipe could not train"):
        lexgraph.train_parser([tmp_path / "t.conllu"], tmp_path / "t.udpipe", tokenizer="epochs=many")
    assert (tmp_path / "t.udpipe").read_text() == "old"
