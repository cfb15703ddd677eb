import pytest
from support import EXAMPLE, run, shared

import lexgraph
from lexgraph import Method

# Each word is form/part of speech/head/relation. A verb's part of speech is INF where it is an infinitive.
TREES = {
    "en": [
        "to/PART/2/mark walk/INF/0/root slowly/ADV/2/advmod",
        "to/PART/2/mark give/INF/0/root up/ADP/2/compound:prt power/NOUN/2/obj",
        "to/PART/2/mark give/INF/0/root up/ADP/2/compound:prt",
        "to/PART/2/mark try/INF/0/root to/PART/4/mark find/INF/2/xcomp food/NOUN/4/obj",
    ],
    "fr": [
        "marcher/INF/0/root lentement/ADV/1/advmod",
        "se/PRON/2/expl lever/INF/0/root vite/ADV/2/advmod",
        "se/PRON/2/expl lever/INF/0/root",
        "faire/INF/0/root cuire/INF/1/xcomp du/DET/4/det pain/NOUN/2/obj",
    ],
}
ENTRIES = {
    "en": {"amble": "walk slowly", "abdicate": "to give up power", "quit": "to give up", "forage": "try to find food"},
    "fr": {
        "flâner": "marcher lentement",
        "bondir": "se lever vite",
        "surgir": "se lever",
        "boulanger": "faire cuire du pain",
    },
}
ROOTS = {
    "en": {("amble", "walk"), ("abdicate", "give up"), ("forage", "try")},
    "fr": {("flâner", "marcher"), ("bondir", "se lever"), ("boulanger", "faire")},
}
DEEPER = {"en": ("forage", "find"), "fr": ("boulanger", "cuire")}


def conllu(tree):
    lines = []
    for number, word in enumerate(tree.split(), 1):
        form, tag, head, relation = word.split("/")
        upos, features = ("VERB", "VerbForm=Inf") if tag == "INF" else (tag, "_")
        lines.append("\t".join([str(number), form, form, upos, "_", features, head, relation, "_", "_"]))
    return "\n".join(lines) + "\n\n"


@pytest.fixture(scope="module")
def tiny_model(tmp_path_factory):
    """One model that has learnt the trees above by heart."""
    folder = tmp_path_factory.mktemp("parser")
    (folder / "trees.conllu").write_text("".join(map(conllu, TREES["en"] + TREES["fr"])) * 30, encoding="utf-8")
    lexgraph.train_parser([folder / "trees.conllu"], folder / "tiny.udpipe", tokenizer="epochs=1;dimension=16")
    return str(folder / "tiny.udpipe")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_english_and_french_verbs_keep_their_particles_which_are_no_dependants(lang, tiny_model, tmp_path):
    rows = "".join(f"{lemma}\t{text}\n" for lemma, text in ENTRIES[lang].items())
    (tmp_path / "verbs.tsv").write_text(f"lemma\tdefinition\n{rows}", encoding="utf-8")
    for name, expected in (("root-inf", ROOTS[lang]), ("infs", ROOTS[lang] | {DEEPER[lang]})):
        pairs = lexgraph.extract(tmp_path / "verbs.tsv", lang=lang, method=Method(name, udpipe=tiny_model))
        assert {(pair.hyponym, pair.hypernym) for pair in pairs} == expected


def test_the_threshold_tests_the_cosine_and_turns_down_unknown_words(tmp_path):
    (tmp_path / "v.vec").write_text("3 2\nговорить_VERB 1 0\nбормотать_VERB 4 3\nшептать_VERB 0 1\n", encoding="utf-8")
    options = {"udpipe": str(shared("data/ru/ru-small.udpipe")), "vectors": str(tmp_path / "v.vec")}
    everything = lexgraph.extract(EXAMPLE, method=Method("infs", **options))
    scores = {pair.hyponym: pair.score for pair in everything if pair.hypernym == "говорить"}
    assert (scores["бормотать"], scores["шептать"], scores["тараторить"]) == (0.8, 0, None)
    [kept] = lexgraph.extract(EXAMPLE, method=Method("infs", 0.8, **options))
    assert (kept.hyponym, kept.similarity) == ("бормотать", 0.8)


def test_without_a_parser_the_message_says_where_to_get_one():
    done = run("extract", EXAMPLE, "--method", "infs", check=False)
    assert done.returncode == 1
    assert "--udpipe" in done.stderr


def test_both_methods_reach_their_reference_scores():
    methods = [Method(name, udpipe=str(shared("data/ru/ru-small.udpipe"))) for name in ("infs", "root-inf")]
    infs, root = lexgraph.evaluate(
        shared("data/ru/wiktionary-verbs.tsv"),
        shared("data/ru/ruwordnet-dev.tsv"),
        methods,
        vocabulary=shared("data/ru/ruwordnet-lemmas.txt"),
    ).scores
    assert (infs.precision.value, infs.placed.value) == pytest.approx((0.22, 0.44), abs=0.03)
    assert (root.precision.value, root.placed.value) == pytest.approx((0.25, 0.31), abs=0.03)
