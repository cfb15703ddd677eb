import pytest
from support import EXAMPLE, run

import lexgraph
from lexgraph import InputError, Method, NotFoundError
from lexgraph.hypernyms import markers
from lexgraph.model import Sense, identify


def marked(text, lang="ru", group="", file=None):
    definitions = identify([Sense("x", "1", text, group=group)], "own", lang)
    return [each.hypernym for each in markers.find(definitions, Method("markers", markers=file))]


@pytest.mark.parametrize(
    ("lang", "text", "hypernyms"),
    [
        ("ru", "идти мелкими шагами", ["идти"]),
        ("ru", "Быстро бежать, мчаться", ["бежать", "мчаться"]),
        ("ru", "резать хлеб; говорить тихо", ["говорить"]),
        ("ru", "терять силы, медленно идти", ["идти"]),
        ("ru", "отходить в сторону", ["отходить"]),
        ("ru", "красить сторону", []),
        ("ru", "плутовать, мошенничать", []),
        ("en", "To speak in a low voice", ["speak"]),
        ("fr", "Se mouvoir en arrière.", ["se mouvoir"]),
    ],
)
def test_a_verb_is_taken_only_with_a_marker_beside_it(lang, text, hypernyms):
    assert marked(text, lang) == hypernyms


def test_a_list_keeps_to_its_semantic_group():
    assert marked("есть быстро", group="Глаголы движения") == ["есть"]
    assert marked("есть быстро", group="Глаголы питания") == []


def test_the_printed_lists_can_be_edited(tmp_path):
    edited = run("markers").stdout + '\n[ru.cutting]\nmarkers = ["нож"]\n'
    (tmp_path / "own.toml").write_text(edited, encoding="utf-8-sig", newline="\r\n")
    assert marked("резать ножом; идти вниз", file=str(tmp_path / "own.toml")) == ["резать", "идти"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("вверх, вниз".encode(), "line 1"),
        ('[ru.a]\nmarkers = ["вверх"]'.encode("cp1251"), "UTF-8"),
        (b'[en.a]\nmarkers = ["up"]', "no list for the language ru"),
        (b'[ru.a]\nmarker = ["up"]', r"\[ru.a\] needs markers"),
        (b'[ru.a]\nmarkers = [""]', r"\[ru.a\] needs markers"),
    ],
)
def test_a_bad_file_of_markers_gets_a_message(content, message, tmp_path):
    (tmp_path / "own.toml").write_bytes(content)
    with pytest.raises(InputError, match=message):
        marked("идти вниз", file=str(tmp_path / "own.toml"))


def test_markers_proposed_from_the_graph_find_the_group_again(graph, db, tmp_path):
    lexgraph.build(graph, EXAMPLE)
    proposed = run("markers", "говорить", "--db", db).stdout
    assert '"тихо"' in proposed
    assert "ног" not in proposed
    (tmp_path / "own.toml").write_text(proposed, encoding="utf-8")
    assert marked("говорить тихо; резать ножом", file=str(tmp_path / "own.toml")) == ["говорить"]
    with pytest.raises(NotFoundError, match="Name a broader verb"):
        lexgraph.propose_markers(graph, ["шепелявить"])


def test_markers_are_proposed_for_the_sense_that_is_named(graph, tmp_path):
    rows = [
        ("идти", "1", "двигаться, ступая ногами"),
        ("идти", "2", "падать с неба"),
        *(
            (verb, "1", f"идти (в 1 знач.) медленно {how}")
            for verb, how in [("брести", "домой"), ("плестись", "следом")]
        ),
        *(
            (verb, "1", f"идти (во 2 знач.) каплями {how}")
            for verb, how in [("моросить", "долго"), ("капать", "редко")]
        ),
    ]
    (tmp_path / "verbs.tsv").write_text("\n".join(map("\t".join, [("lemma", "number", "definition"), *rows])), "utf-8")
    lexgraph.build(graph, tmp_path / "verbs.tsv", method=lexgraph.Method(threshold=0))
    whole, first = (lexgraph.propose_markers(graph, [verb], depth=1) for verb in ("идти", "идти:1"))
    assert (whole.senses, first.senses) == (4, 2)
