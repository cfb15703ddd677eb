"""Decisions by command and at the prompt."""

import random
from contextlib import suppress
from dataclasses import replace

import networkx
import pytest
from support import contents, cypher, run, write_dictionary

import lexgraph
from lexgraph.graph.sources import put_sources, read_sources
from lexgraph.pipeline.review.reviewing import verdicts

MOTION = """
идти — двигаться, переступая ногами
идти — падать с неба (о дожде)
брести — идти медленно, с трудом переставляя ноги
плестись — идти устало, отставая от других
шагать — идти ровными, широкими шагами
маршировать — шагать в строю, в ногу с другими
лететь — двигаться по воздуху
"""


@pytest.fixture
def motion(graph, tmp_path):
    path = write_dictionary(tmp_path / "motion.tsv", MOTION)
    lexgraph.build(graph, path)
    return path


@pytest.fixture
def review(graph, motion):
    return lexgraph.Review(graph, who="editor")


def above(graph, sense):
    [tree] = lexgraph.tree(graph, sense, up=True, depth=1)
    return {str(address).partition("@")[0] for child in tree.children for address in child.senses}


def without_decisions(graph):
    return [line for line in contents(graph) if "'Decision'" not in line]


def test_a_rejection_outranks_every_later_build(graph, motion, review):
    [decision] = review.reject("брести", "идти")
    assert (decision.who, decision.when[:2]) == ("editor", "20")
    assert above(graph, "брести") == set()
    lexgraph.build(graph, motion, method=lexgraph.Method("markers"))
    lexgraph.remove(graph, "motion")
    lexgraph.build(graph, motion)
    assert above(graph, "брести") == set()
    assert verdicts(graph) == [("ru", "брести", "идти", False)]
    assert review.reject("брести", "идти") == []


def test_an_accepted_link_holds_under_any_threshold(graph, motion, review):
    review.accept("брести", "идти")
    lexgraph.build(graph, motion, method=lexgraph.Method(threshold=1.0))
    assert above(graph, "брести") == {"идти:1"}
    assert above(graph, "шагать") == set()


def test_adding_and_repointing(graph, review):
    review.repoint("маршировать", "идти:1")
    assert above(graph, "маршировать") == {"идти:1"}
    review.repoint("маршировать", "идти:2")
    assert above(graph, "маршировать") == {"идти:2"}
    review.accept("маршировать", "лететь")
    assert above(graph, "маршировать") == {"идти:2", "лететь:1"}
    assert [status for _, status in lexgraph.decisions(graph)] == ["applied"] * 3


def test_an_ambiguous_sense_is_never_guessed(review):
    with pytest.raises(lexgraph.InputError, match="идти:2@motion  падать с неба"):
        review.accept("лететь", "идти")
    with pytest.raises(lexgraph.NotFoundError, match="Did you mean: шагать"):
        review.accept("брести", "шогать")


def test_a_cycle_is_refused_with_its_path(graph, review):
    before = contents(graph)
    with pytest.raises(lexgraph.InputError, match="идти → маршировать → шагать → идти"):
        review.accept("идти:1", "маршировать")
    with pytest.raises(lexgraph.InputError, match="cycle"):
        review.join("идти:1", "маршировать")
    with pytest.raises(lexgraph.InputError, match="cycle"):
        review.accept("брести", "брести")
    assert contents(graph) == before


def test_an_implied_link_comes_back_when_the_longer_path_goes(graph, review):
    review.accept("маршировать", "идти:1")
    assert above(graph, "маршировать") == {"шагать:1"}
    review.reject("шагать", "идти")
    assert above(graph, "маршировать") == {"шагать:1", "идти:1"}


def test_joining_and_splitting(graph, review):
    review.join("брести", "плестись")
    assert [each.lemma for each in lexgraph.show(graph, "брести")[0].meanings[0].synset] == ["плестись"]
    review.reject("брести", "идти")
    assert above(graph, "плестись") == set(), "a synonym must not bring a rejected hypernym back"
    review.split("плестись")
    assert above(graph, "плестись") == {"идти:1"}


def test_an_added_sense_takes_over_from_a_placeholder(graph, review):
    review.add_sense("двигаться", "менять место")
    [tree] = lexgraph.tree(graph, "двигаться", depth=1)
    assert (str(tree.senses[0]), tree.definition, len(tree.children)) == ("двигаться:1@review", "менять место", 2)


def test_glosses_and_comments_are_shown(db, review):
    review.reword("брести", "идти еле-еле")
    review.comment("брести", "сверить с картотекой")
    printed = run("show", "брести", "--db", db).stdout
    assert "брести:1@motion  идти еле-еле" in printed
    assert "сверить с картотекой” (editor," in printed


def test_a_decision_on_a_changed_definition_is_kept_but_not_applied(db, graph, motion, review):
    review.reject("брести", "идти")
    lexgraph.build(graph, write_dictionary(motion, MOTION.replace("идти медленно", "идти очень медленно")))
    assert above(graph, "брести") == {"идти:1"}
    assert "stale\tбрести:1@motion\treject идти\teditor" in run("review", "list", "--stale", "--db", db).stdout
    lexgraph.build(graph, write_dictionary(motion, MOTION))
    assert above(graph, "брести") == set()


@pytest.mark.parametrize("seed", range(3))
def test_any_decisions_give_the_graph_of_a_rebuild_and_undo_to_the_start(graph, motion, review, seed):
    start, chance = contents(graph), random.Random(seed)
    for step in range(25):
        senses = cypher(graph, "MATCH (d:Definition) RETURN d.lemma + ':' + d.number AS sense ORDER BY sense")
        one, other = (row["sense"] for row in chance.sample(senses, 2))
        actions = [
            *((review.accept, one, other), (review.repoint, one, other), (review.join, one, other)),
            *((review.reject, one, "идти"), (review.reject, one, "двигаться"), (review.split, one)),
            (review.add_sense, chance.choice(["двигаться", "парить"]), f"значение {step}"),
            (review.reword, one, f"толкование {step}"),
            (review.undo, chance.randint(1, step + 1)),
        ]
        action, *arguments = chance.choice(actions)
        with suppress(lexgraph.InputError, lexgraph.NotFoundError):
            action(*arguments)
        if step % 5 == 4:
            settled = contents(graph)
            put_sources(graph, [replace(read_sources(graph)["motion"], finished=False)])
            lexgraph.build(graph, motion)
            assert contents(graph) == settled
    edges = cypher(graph, "MATCH (a)-[:HAS_HYPONYM]->(b) RETURN a.id AS a, b.id AS b")
    taxonomy = networkx.DiGraph((edge["a"], edge["b"]) for edge in edges)
    assert set(networkx.transitive_reduction(taxonomy).edges) == set(taxonomy.edges)
    standing = [each.number for each, status in lexgraph.decisions(graph) if status != "undone"]
    assert len(standing) > 5
    review.undo(*standing)
    assert without_decisions(graph) == start


def test_the_commands(db, graph, motion):
    assert "Decision 1: брести:1@motion: reject идти" in run("review", "reject", "брести", "идти", "--db", db).stdout
    run("review", "--db", db, "--who", "second", "accept", "брести", "шагать")
    assert above(graph, "брести") == {"шагать:1"}
    assert lexgraph.decisions(graph)[1][0].who == "second"
    run("review", "undo", "--db", db)
    assert [status for _, status in lexgraph.decisions(graph)] == ["applied", "undone"]


def test_the_prompt_asks_the_weightiest_question_first(db, graph, motion):
    first = lexgraph.questions(graph)[0]
    assert (str(first.address), first.descendants) == ("идти:1@motion", 4)
    printed = run("review", "--db", db, input="n\nu\nc\nпроверено\ny\ns\np\nнеттакого\n").stdout
    assert "[двигаться], переступая ногами" in printed
    assert "to идти is to двигаться in some manner" in printed
    assert "no verb 'неттакого'" in printed
    assert [(each.kind, status) for each, status in lexgraph.decisions(graph)] == [
        ("reject", "undone"),
        ("comment", "applied"),
        ("accept", "applied"),
    ]
    assert first.address not in [question.address for question in lexgraph.questions(graph)]
    assert {question.address.lemma for question in lexgraph.questions(graph, under="шагать")} == {
        "шагать",
        "маршировать",
    }
