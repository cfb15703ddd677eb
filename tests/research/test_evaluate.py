import csv
import json
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from support import EXAMPLE, ROOT, run, shared

import lexgraph
from lexgraph import InputError, Method
from lexgraph.evaluation.sampling import folds, in_proportion
from lexgraph.evaluation.scores import estimate
from lexgraph.pipeline.experiments.golds import read_gold

GOLD = ROOT / "examples" / "gold-ru.tsv"
MARKERS = [Method("markers")]

# The markers accept one pair for each of the first four verbs, and none for the last.
DICTIONARY = """lemma\tdefinition
брести\tидти медленно
мчаться\tехать быстро
шептать\tговорить тихо
вопить\tрыдать громко
пилить\tрезать пилой
"""


def written(folder, name, text, encoding="utf-8"):
    (folder / name).write_text(text, encoding=encoding)
    return folder / name


def scored(folder, gold, **options):
    dictionary = written(folder, "verbs.tsv", DICTIONARY)
    return lexgraph.evaluate(dictionary, written(folder, "gold.csv", gold), MARKERS, **options)


def test_a_list_of_right_pairs_judges_every_pair_of_its_verbs(tmp_path):
    result = scored(
        tmp_path, "hyponym,hypernym\nБрести,идти\nбрести,шагать\nвопить,кричать\nпилить,резать\nмыть,чистить"
    )
    [score] = result.scores
    assert (score.verbs, score.judged, score.right, result.relative_recall) == (3, 2, 1, False)
    shares = [each.value for each in (score.precision, score.recall, score.f, score.coverage, score.placed)]
    assert shares == pytest.approx([1 / 2, 1 / 4, 1 / 3, 2 / 3, 1 / 3])
    assert [(each.kind, each.hyponym, each.hypernym) for each in result.mistakes] == [
        ("wrong", "вопить", "рыдать"),
        ("missed", "брести", "шагать"),
        ("missed", "вопить", "кричать"),
        ("missed", "пилить", "резать"),
    ]


def test_labels_judge_only_what_was_labelled(tmp_path):
    result = scored(
        tmp_path, "Гипоним;Гипероним;Метка\nбрести;идти;Да\nмчаться;ехать;0\nшептать;шуршать;нет\nвопить;рыдать;"
    )
    [score] = result.scores
    assert (score.verbs, score.judged, score.unjudged, score.right, result.relative_recall) == (3, 2, 1, 1, True)


def test_steps_widen_what_is_right(tmp_path):
    gold = "lemma,target,steps\nбрести,идти,2\nбрести,шагать,1\nмчаться,ехать,0\nмчаться,двигаться,1\nвопить,кричать,1"
    direct = scored(tmp_path, gold)
    assert (direct.scores[0].right, direct.scores[0].judged, direct.scores[0].unjudged) == (0, 2, 1)
    assert {each.kind for each in direct.mistakes} == {"distant ancestor", "synonym", "missed"}
    assert scored(tmp_path, gold, steps=3).scores[0].right == 1


@pytest.mark.parametrize(
    ("gold", "message"),
    [
        ("hyponym,hypernym,label\nбрести,идти,\n", "no labels yet"),
        ("hyponym,hypernym,label\nбрести,идти,пожалуй\n", "line 2.*no label"),
        ("lemma,target,steps\nбрести,идти,far\n", "line 2"),
        ("a,b\nбрести,идти\n", "needs the columns hyponym, hypernym"),
        ("hyponym,hypernym\nwalk,move\n", "none of the dictionaries' verbs"),
    ],
)
def test_an_unusable_gold_standard_gets_a_message(gold, message, tmp_path):
    with pytest.raises(InputError, match=message):
        scored(tmp_path, gold)


def test_scores_come_by_dictionary_and_by_group(tmp_path):
    second = written(tmp_path, "second.tsv", "lemma\tdefinition\nбрести\tползти медленно\nлететь\tмахать крыльями\n")
    done = run("evaluate", EXAMPLE, second, "--gold", GOLD, "--method", "markers", "--group", "пешком=идти", "--json")
    parts = {row["part"]: row for row in json.loads(done.stdout)}
    assert list(parts) == ["all", "dictionary second", "dictionary verbs-ru"] + [
        f"group {name}" for name in ("motion", "other", "speech", "пешком")
    ]
    assert [parts["dictionary second"][key] for key in ("verbs", "judged", "right")] == [2, 1, 0]
    assert parts["all"]["judged"] == parts["dictionary verbs-ru"]["judged"] + 1
    assert parts["group motion"]["placed"]["value"] > parts["group other"]["placed"]["value"]


def test_a_wordnet_is_a_gold_standard_and_its_links_never_reach_the_predictions():
    wordnet = shared("data/formats/ru-layouts/ruwordnet/synsets.V.xml")
    gold = read_gold(wordnet, "ru")
    assert (gold.links["плестись", "шагать"], gold.links["плестись", "перемещаться"]) == (1, 2)
    assert ("брести", "плестись") in gold.synonyms
    # No definition of "бежать" exists, so only its stated hypernym could place it.
    missed = lexgraph.evaluate(wordnet, wordnet, [Method(threshold=0)]).mistakes
    assert {each.hypernym for each in missed if each.hyponym == "бежать"} == {
        high for high, steps in gold.ancestors["бежать"].items() if steps == 1
    }


def test_a_graph_gives_its_decisions_and_its_export_as_gold(graph, db, tmp_path):
    lexgraph.build(graph, EXAMPLE)
    assert "No link" in run("evaluate", "--gold", "review", "--db", db, check=False).stderr
    run("export", tmp_path / "own.xml", "--format", "lmf", "--db", db)
    assert lexgraph.evaluate(EXAMPLE, tmp_path / "own.xml").scores[0].precision.value > 0.9
    review = lexgraph.Review(graph)
    review.accept("бормотать", "говорить")
    review.reject("брести", "идти")
    review.accept("бодать", "воздействовать")
    [row] = json.loads(run("evaluate", "--gold", "review", "--method", "markers", "--json", "--db", db).stdout)
    assert (row["precision"]["value"], row["relative_recall"]["value"]) == (0.5, 0.5)


def test_a_sample_goes_out_in_proportion_and_comes_back_as_gold(tmp_path):
    rows = [line.split("\t") for line in EXAMPLE.read_text(encoding="utf-8").splitlines()[1:] if "\t1\t" in line][:80]
    table = "".join(f"{row[0]}\t{row[3]}\t{'AAAB'[index % 4]}\n" for index, row in enumerate(rows))
    dictionary, sheet = written(tmp_path, "grouped.tsv", f"lemma\tdefinition\tgroup\n{table}"), tmp_path / "s.xlsx"
    run("evaluate", dictionary, "--sample", sheet, "--size", 20)
    assert "may hold labels" in run("evaluate", dictionary, "--sample", sheet, check=False).stderr
    workbook = load_workbook(sheet)
    cells = list(workbook.active.iter_rows(min_row=2))
    assert Counter({verb.value: group.value for group, verb, *_ in cells}.values()) == {"A": 15, "B": 5}
    for row in cells:
        row[3].value = "yes"
    workbook.save(sheet)
    assert "also an input" in run("evaluate", dictionary, "--gold", sheet, "--errors", sheet, check=False).stderr
    done = run("evaluate", dictionary, "--gold", sheet, "--errors", tmp_path / "errors.csv")
    table = list(csv.DictReader(done.stdout.splitlines(), delimiter="\t"))
    assert (table[0]["verbs"], table[0]["unjudged"], table[0]["precision"][:5]) == ("20", "0", "1.000")
    assert "relative_recall" in table[0]
    assert "missed" in (tmp_path / "errors.csv").read_text(encoding="utf-8")


def test_scores_equal_an_independent_scorers(tmp_path):
    verbs, gold = shared("data/ru/wiktionary-verbs.tsv"), shared("data/ru/ruwordnet-dev.tsv")
    with (tmp_path / "pairs.tsv").open("w", encoding="utf-8") as file:
        lexgraph.write_pairs(lexgraph.extract(verbs, method=MARKERS[0]), file)
    other = json.loads(subprocess.check_output([sys.executable, shared("tools/score-ru"), tmp_path / "pairs.tsv"]))
    [own] = lexgraph.evaluate(verbs, gold, MARKERS, vocabulary=shared("data/ru/ruwordnet-lemmas.txt")).scores
    assert (own.verbs, own.judged, own.unjudged) == (other["verbs"], other["judged"], other["unjudged"])
    assert {"precision": round(own.precision.value, 3), "placed": round(own.placed.value, 3)} == other["direct"]


def test_sense_numbers_are_scored_where_they_are_the_dictionarys(tmp_path):
    head = "lemma,number,relation,target,target_number\n"
    dictionary = written(tmp_path, "verbs.tsv", DICTIONARY + "идти\tдвигаться пешком\nехать\tдвигаться на колёсах\n")
    gold = written(tmp_path, "gold.csv", head + "брести,1,hypernym,идти,1\nмчаться,1,hypernym,идти,1\n")
    assert lexgraph.evaluate(dictionary, gold, MARKERS).scores[0].senses.value == 0.5
    gold = written(tmp_path, "gold.csv", head + "брести,7,hypernym,идти,9\n")
    [score] = lexgraph.evaluate(dictionary, gold, MARKERS).scores
    assert (score.senses, score.right) == (None, 1)


def test_an_interval_widens_when_a_verbs_pairs_stand_or_fall_together():
    apart, together = estimate([(1, 1), (0, 1)] * 50), estimate([(10, 10), (0, 10)] * 5)
    assert (apart.low, apart.high) == pytest.approx((0.404, 0.596), abs=0.001)  # Wilson's, for 50 of 100.
    assert (together.low, together.high) == pytest.approx((0.237, 0.763), abs=0.001)
    assert estimate([(1, 1)] * 3).low < 0.5


WORDS = st.text("abc", min_size=1, max_size=3)


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(WORDS, st.sampled_from("xyz"), min_size=1), st.integers(1, 50), st.integers(0, 9))
def test_a_sample_is_within_one_verb_of_each_groups_share(groups, size, seed):
    verbs = in_proportion(groups, size, seed)
    assert len(set(verbs)) == min(size, len(groups))
    for name, count in Counter(groups.values()).items():
        assert abs(sum(groups[verb] == name for verb in verbs) - len(verbs) * count / len(groups)) < 1


@settings(derandomize=True, deadline=None)
@given(st.sets(WORDS), st.sets(st.tuples(WORDS, WORDS)), st.integers(2, 5))
def test_each_verb_is_tested_once_on_a_fit_without_it_or_its_synonyms(verbs, synonyms, count):
    parts = folds(verbs, synonyms, count)
    assert sorted(verb for _, test in parts for verb in test) == sorted(verbs)
    for fit, test in parts:
        assert fit.isdisjoint(test)
        assert not any({one, other} & fit and {one, other} & test for one, other in synonyms)
