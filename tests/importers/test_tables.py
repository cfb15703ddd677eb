"""Tables and dashed text, as people save them."""

import csv

import openpyxl
import pytest
from support import shared

from lexgraph.errors import InputError
from lexgraph.model import Reference
from lexgraph.pipeline.reading import read_dictionary, read_table

from .dictionaries import brief, write

TABLE = "lemma\tdefinition\nмыть\tочищать водой, смывая грязь\nбрёхать\tлаять\n"
SENSES = ["мыть 1 очищать водой, смывая грязь", "брёхать 1 лаять"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r"),
        TABLE.replace("\t", ";"),
        TABLE.replace("\t", ","),
        "sep=;\n" + TABLE.replace("\t", ";"),
        "Мои глаголы\n\n" + TABLE.replace("\n", "\n\t\n"),
        TABLE.replace("lemma\tdefinition", " Глагол \tТОЛКОВАНИЕ:"),
        TABLE.replace("мыть", " МЫТЬ "),
        TABLE.replace("лаять", "<i>лаять</i><br>"),
        TABLE.partition("\n")[2],
        "мыть — очищать водой, смывая грязь\nбрёхать - лаять",
    ],
)
def test_the_same_rows_however_they_are_saved(tmp_path, text, encoding):
    dictionary = read_dictionary(write(tmp_path / "a.csv", text, encoding))
    assert (brief(dictionary), dictionary.lang, dictionary.problems) == (SENSES, "ru", ())


def test_utf8_stays_utf8_beside_a_foreign_script(tmp_path):
    text = "lemma;definition\n" + "être;Exister.\n" * 3 + "écrire;Tracer 漢字.\n"
    assert {sense.lemma for sense in read_dictionary(write(tmp_path / "a.csv", text), lang="fr").senses} == {
        "être",
        "écrire",
    }


def test_stray_quotes_swallow_nothing(tmp_path):
    text = 'lemma\tdefinition\nмыть\t"очищать\nбрить\tсрезать"\nсолить\t"класть\nсоль"\n'
    expected = ['мыть 1 "очищать', 'брить 1 срезать"', "солить 1 класть соль"]
    assert brief(read_dictionary(write(tmp_path / "a.tsv", text))) == expected


def test_a_workbook_with_merged_cells_and_numbers(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["About this file"])
    sheet = book.create_sheet()
    for row in [
        ("Verbs",),
        (),
        ("Verbe", "Numéro", "Définition"),
        ("Laver (se)", 2.0, "Se nettoyer"),
        (None, 2.1, "Se dédire"),
    ]:
        sheet.append(row)
    sheet.merge_cells("A4:A5")
    book.save(tmp_path / "a.xlsx")
    dictionary = read_dictionary(tmp_path / "a.xlsx")
    assert (dictionary.lang, brief(dictionary)) == ("fr", ["se laver 2 Se nettoyer", "se laver 2.1 Se dédire"])


def test_optional_columns(tmp_path):
    text = (
        "слово;часть речи;толкование;пометы;примеры;вид;группа;синонимы;гиперонимы;redirect_kind;redirect_target\n"
        "мыть;гл.;очищать;разг., устар.;Мыл пол.|Мой руки.;несов.;уборка;драить;очищать;;\n"
        "печь;сущ.;очаг;;;;;;;;\nмыться;гл.;;;;;;;;passive;мыть\n"
    )
    dictionary = read_dictionary(write(tmp_path / "a.csv", text))
    first, second = dictionary.senses
    assert (first.labels, first.examples) == (("разг.", "устар."), ("Мыл пол.", "Мой руки."))
    assert (first.aspect, first.group) == ("imperfective", "уборка")
    assert first.references == (Reference("synonym", "драить"), Reference("hypernym", "очищать"))
    assert (second.redirect, dictionary.left_out) == (Reference("passive", "мыть"), {"not a verb": 1})


def test_own_numbers_are_kept_and_made_distinct(tmp_path):
    text = "lemma\tnumber\tdefinition\nжать\t3\tдавить\nжать\t3\tсрезать\nжать\t1\tтеснить\n"
    assert [sense.number for sense in read_dictionary(write(tmp_path / "a.tsv", text)).senses] == ["3", "2", "1"]


def test_bad_rows_are_reported_with_their_lines(tmp_path):
    dictionary = read_dictionary(write(tmp_path / "a.tsv", TABLE + "брить\n\tсрезать\nсолить\tкласть\tсоль\n"))
    assert brief(dictionary) == SENSES
    assert [(p.place, p.lemma) for p in dictionary.problems] == [
        ("line 4", "брить"),
        ("line 5", ""),
        ("line 6", "солить"),
    ]


def test_nouns_that_end_like_verbs_are_left_out(tmp_path):
    text = "печь — очаг в избе\nпечь — готовить жаром\nкровать — мебель, чтобы спать\nрадость — веселье\nстол — мебель"
    assert brief(read_dictionary(write(tmp_path / "a.txt", text))) == ["печь 1 готовить жаром"]


@pytest.mark.parametrize(
    ("definition", "redirect", "rest"),
    [
        ("страд. к мыть, очищаться водой", Reference("passive", "мыть"), "очищаться водой"),
        ("страд. от мыть (в знач. стирать)", Reference("passive", "мыть"), "стирать"),
        ("То же, что мы́ть II 2, 4; стирать", Reference("same_as", "мыть", "2", ("2", "4")), "стирать"),
        ("то же, что наводить лоск; чистить", Reference("same_as", "наводить лоск"), "чистить"),
        ("многокр. к мыть (в 1–3 знач.)", Reference("frequentative", "мыть", "", ("1", "2", "3")), ""),
        ("сов. к мыть и стирать", Reference("aspect", "мыть"), ""),
        ("делать то же, что другие", None, "делать то же, что другие"),
        ("See Wash, v. t., 2.", Reference("see", "wash", "", ("2",)), ""),
        ("See clearly", None, "See clearly"),
        ("see double", None, "see double"),
        ("Voy. LAVER et RINCER.", Reference("see", "laver"), ""),
        ("Voir double", None, "Voir double"),
    ],
)
def test_redirects(tmp_path, definition, redirect, rest):
    (sense,) = read_dictionary(write(tmp_path / "a.tsv", f"lemma\tdefinition\nмывать\t{definition}"), lang="ru").senses
    assert (sense.redirect, sense.text) == (redirect, rest)


@pytest.mark.parametrize(("name", "lang"), [("ru/wiktionary-verbs.tsv", "ru"), ("en/wordnet-verbs.tsv", "en")])
def test_all_rows_of_real_tables_keep_their_numbers(name, lang):
    path = shared(f"data/{name}")
    with path.open(encoding="utf-8") as file:
        numbers = [row["number"] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
    dictionary = read_dictionary(path)
    assert (dictionary.lang, [sense.printed_number or sense.number for sense in dictionary.senses]) == (lang, numbers)
    # Two Russian verbs are listed twice, with two spellings of ё.
    assert sum(bool(sense.printed_number) for sense in dictionary.senses) <= 2


def test_any_table_by_its_headings(tmp_path):
    path = write(tmp_path / "a.csv", 'A title\n\nVERB;Note\n"go";"two\nlines"\n;\nrun\n', "utf-16")
    assert read_table(path, {"lemma": ["verb"], "note": [], "absent": []}, ["lemma"]) == [
        (4, {"lemma": "go", "note": "two\nlines", "absent": ""}),
        (7, {"lemma": "run", "note": "", "absent": ""}),
    ]
    with pytest.raises(InputError, match="needs the columns frame, but line 3 has: VERB, Note"):
        read_table(path, {"frame": []}, ["frame"])


@pytest.mark.parametrize(("name", "joint"), [("a.txt", " — "), ("a.tsv", "\t")])
def test_aspect_pairs_as_headwords(tmp_path, name, joint):
    rows = [("дать (дава́ть)", "вручить из рук"), ("внедрить(-рять)", "ввести"), ("взять/брать", "принять")]
    dictionary = read_dictionary(write(tmp_path / name, "\n".join(map(joint.join, rows))))
    assert [sense.lemma for sense in dictionary.senses] == ["дать", "внедрить", "взять", "брать"]
    assert [sense.references for sense in dictionary.senses[:2]] == [(Reference("partner", "давать"),), ()]


def test_a_stray_grammar_note_does_not_change_the_layout(tmp_path):
    dictionary = read_dictionary(write(tmp_path / "a.txt", "мыть, несов. — очищать\nбрить — срезать\nпить — глотать"))
    assert (dictionary.layout, len(dictionary.senses)) == ("plain", 3)


@pytest.mark.parametrize("stray", [b"\xff", b"\xd0", b"\xe9\xe9"])
@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("a.tsv", TABLE + "пить\tглотать *жидкость\n", 4),
        ("a.tsv", TABLE + "пи*ть\tглотать жидкость\n", 4),
        ("a.txt", "мыть — очищать водой, смывая грязь\nпить — глотать *жидкость\nбрёхать — лаять", 2),
        ("a.dsl", "мыть\n\tочищать водой, смывая грязь\nпить\n\tглотать *жидкость\nбрёхать\n\tлаять\n", 3),
    ],
)
def test_a_stray_byte_costs_only_its_own_entry(tmp_path, name, text, line, stray):
    (tmp_path / name).write_bytes(text.encode().replace(b"*", stray))
    dictionary = read_dictionary(tmp_path / name)
    assert brief(dictionary) == SENSES
    [problem] = dictionary.problems
    assert problem.place.endswith(f"line {line}") and "UTF-8" in problem.cause


def test_other_tables_with_a_stray_byte_are_refused(tmp_path):
    (tmp_path / "a.tsv").write_bytes(TABLE.encode() + b"a\t\xff\n")
    with pytest.raises(InputError, match="line 4 has bytes"):
        read_table(tmp_path / "a.tsv", {"lemma": ()}, ["lemma"])


def test_a_line_in_another_code_page_is_reported(tmp_path):
    (tmp_path / "a.txt").write_bytes("écouter — prêter l’oreille\n".encode() + b"b\xe2tir - faire")
    dictionary = read_dictionary(tmp_path / "a.txt")
    assert (brief(dictionary), [each.place for each in dictionary.problems]) == (
        ["écouter 1 prêter l’oreille"],
        ["line 2"],
    )
