"""Each layout, from each container."""

import html
import textwrap

import pytest
from support import ROOT, shared

from lexgraph.errors import InputError
from lexgraph.model import Reference
from lexgraph.pipeline.reading import read_dictionary

from .dictionaries import CONTAINERS, LAYOUTS, brief, running, write

SAMPLES = {
    "babenko-synonyms.fb2": "babenko-synonyms",
    "babenko-verbs.txt": "babenko-verbs",
    "efremova.txt": "efremova",
    "generic-dsl.dsl": "generic",
    "mas-tei.xml": "mas",
    "mas.txt": "mas",
    "ozhegov-pipe.txt": "ozhegov-pipe",
    "ruwordnet": "ruwordnet",
    "ushakov.txt": "ushakov",
}


@pytest.mark.parametrize("name", SAMPLES)
def test_reference_samples_read_as_expected(name):
    path = shared(f"data/formats/ru-layouts/{name}")
    expected = [line.split("\t") for line in path.with_suffix(".expected.tsv").read_text("utf-8").splitlines()[1:]]
    dictionary = read_dictionary(path)
    assert (dictionary.layout, dictionary.lang, dictionary.problems) == (SAMPLES[name], "ru", ())
    assert [
        [s.lemma, s.number, s.text.rstrip("."), *([s.redirect.kind, s.redirect.lemma] if s.redirect else ["", ""])]
        for s in dictionary.senses
    ] == [[cell.rstrip(".") for cell in row] for row in expected]


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_reads_from_any_container(tmp_path, layout, container):
    articles, expected = LAYOUTS[layout]
    dictionary = read_dictionary(container(tmp_path, articles))
    assert (dictionary.layout, brief(dictionary), dictionary.problems) == (layout, expected, ())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_running_text_with_a_title(tmp_path, layout):
    dictionary = read_dictionary(write(tmp_path / "a.txt", "A title, 1999.\n\n" + running(layout)))
    assert (dictionary.layout, brief(dictionary), dictionary.problems) == (layout, LAYOUTS[layout][1], ())


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "gcide"])
def test_a_book_with_a_long_preface(tmp_path, layout):
    lines = ["Эта книга расскажет читателю о словах."] * 1100 + running(layout).split("\n") * 20
    body = "".join(f"<p>{html.escape(line)}</p>" for line in lines)
    dictionary = read_dictionary(write(tmp_path / "a.fb2", f"<FictionBook><body>{body}</body></FictionBook>"))
    assert brief(dictionary)[: len(LAYOUTS[layout][1])] == LAYOUTS[layout][1]


@pytest.mark.parametrize("width", [60, 72, 79])
@pytest.mark.parametrize("layout", ["mas", "ushakov", "kuznetsov", "ozhegov", "babenko-verbs"])
def test_hard_wrapped_text(tmp_path, layout, width):
    text = "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in running(layout).split("\n"))
    assert brief(read_dictionary(write(tmp_path / "a.txt", text))) == LAYOUTS[layout][1]


def test_efremova_with_an_article_on_each_line(tmp_path):
    articles, expected = LAYOUTS["efremova"]
    text = "\n".join(f"{word} {' '.join(body.split())}" for word, body in [("абы", "разг. Лишь бы."), *articles])
    assert brief(read_dictionary(write(tmp_path / "a.txt", text))) == expected


def senses_of(tmp_path, layout):
    return read_dictionary(write(tmp_path / "a.txt", running(layout))).senses


def test_details_are_kept(tmp_path):
    first, shade, second, _, passive, *_, homonym, aspect, _ = senses_of(tmp_path, "mas")
    assert (first.aspect, first.transitivity) == ("imperfective", "transitive")
    assert first.references == (Reference("partner", "сварить"),)
    assert first.examples == ("Варить кашу.", "[Сторож:] Варю уху, гл. 3.")
    assert (first.labels, shade.labels, second.labels) == ((), ("спец.",), ("трад.-поэт.",))
    assert passive.redirect == Reference("passive", "варить", "", ("1", "2"))
    assert passive.references == (Reference("passive", "уварить"),)
    assert homonym.homonym == "1"
    assert (aspect.aspect, aspect.redirect) == ("perfective", Reference("aspect", "мыть", "2", ("2",)))


def test_printed_numbers_are_kept_beside_those_that_run_on(tmp_path):
    text = "жать\nI несов. перех.\n1. Давить.\n2. Теснить.\nII несов. перех.\n1. Срезать.\n2. Собирать."
    senses = read_dictionary(write(tmp_path / "a.txt", text)).senses
    assert [(s.number, s.homonym, s.printed_number) for s in senses[1:]] == [
        ("2", "1", ""),
        ("3", "2", "1"),
        ("4", "2", "2"),
    ]


@pytest.mark.parametrize(("layout", "partner"), [("kuznetsov", "заваривать"), ("ozhegov", "остужать")])
def test_a_derived_partner_goes_to_the_senses_that_it_names(tmp_path, layout, partner):
    partners = {s.number: s.references for s in senses_of(tmp_path, layout)[:3] if s.text or s.number == "2"}
    assert (partners["1"], partners["2"]) == ((Reference("partner", partner),), ())


def test_babenko_keeps_groups_synonyms_and_antonyms(tmp_path):
    text = "1.2.3. Глаголы приготовления\n" + running("babenko-verbs")
    first, second = read_dictionary(write(tmp_path / "a.txt", text)).senses
    assert first.group == "Глаголы приготовления"
    assert Reference("synonym", "подсаливать") in first.references
    assert Reference("antonym", "вымачивать") in second.references


def test_a_row_of_synonyms_shares_a_key(tmp_path):
    rows = [sense.row for sense in senses_of(tmp_path, "babenko-synonyms")]
    assert (rows.count(rows[0]), rows.count(rows[-1])) == (4, 2)


def test_gcide_keeps_labels_examples_and_synonyms(tmp_path):
    first = senses_of(tmp_path, "gcide")[0]
    assert (first.labels, first.transitivity) == (("Cookery", "Obs."), "both")
    assert first.examples == ("to simmer beans", "Let it simmer till noon.")
    assert first.references == (Reference("synonym", "seethe"), Reference("synonym", "stew"))


def test_bad_articles_are_reported_and_the_rest_is_read(tmp_path):
    text = "МЫТЬ, мою; несов. Очищать водой.\n\n, -аю; несов. Терять голову.\n\nБРИТЬ, брею; несов., перех.\n"
    dictionary = read_dictionary(write(tmp_path / "a.txt", text))
    assert brief(dictionary) == ["мыть 1 очищать водой"]
    assert sorted((problem.place, problem.lemma) for problem in dictionary.problems) == [
        ("line 3", ""),
        ("line 5", "брить"),
    ]


def test_a_described_layout():
    folder = ROOT / "examples" / "formats"
    dictionary = read_dictionary(folder / "glossary.txt", layout=folder / "glossary.toml")
    assert brief(dictionary) == [
        "file 1 to smooth with a ridged tool",
        "file 2 to put away in order",
        "sand 1 to smooth with rough paper",
    ]
    first, second, _ = dictionary.senses
    assert (first.labels, first.examples) == (("metalwork",), ("File the edge.",))
    assert second.references == (Reference("hypernym", "store"),)
    assert dictionary.left_out == {"not an article": 1, "not a verb": 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sense = '('", "not a regular expression"),
        ("sens = 'a'", "unknown key sens"),
        ("lang = ", "not valid TOML"),
        ("verb = 1", "text in quotes"),
    ],
)
def test_a_bad_layout_file(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_dictionary(ROOT / "examples" / "formats" / "glossary.txt", layout=write(tmp_path / "a.toml", text))


def test_a_definition_without_a_full_stop_is_not_a_headword(tmp_path):
    text = "бродить\nI несов. неперех.\nХодить\nII несов. неперех.\nКиснуть\n\nВолга\nж.\n1. Река.\n2. Машина."
    assert brief(read_dictionary(write(tmp_path / "a.txt", text))) == ["бродить 1 ходить", "бродить 2 киснуть"]


def test_russian_text_with_no_known_signs(tmp_path):
    dictionary = read_dictionary(write(tmp_path / "a.txt", "МЫВАТЬ см. мыть.\nМЫТЬ, мою. Очищать водой. Мыть пол."))
    assert (dictionary.layout, brief(dictionary)) == ("russian", ["мывать 1 >see мыть", "мыть 1 очищать водой"])
