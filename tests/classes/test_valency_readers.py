"""Reading valency lexicons."""

import gzip

import openpyxl
import pytest
from support import run, shared

import lexgraph
from lexgraph import Attributes, InputError

ENTRIES = {"céder": {"NP", "NP,PP"}, "dire": {"NP", "that S"}, "être": {"NP,PP"}}
LONG = "verb\tframe\ncéder\tNP\ncéder\tNP,PP\ndire\tNP\ndire\tthat S\nêtre\tNP,PP\n"
CXT = "B\n\n3\n3\n\ncéder\ndire\nêtre\nNP\nNP,PP\nthat S\nXX.\nX.X\n.X.\n"
DICOVALENCE = """# A comment

VAL$	prêter: P0 P1 (P2)
VERB$	PRETER/prêter
FRAME$	subj:pron|n:[hum], obj:pron|n:[nhum,?abs], ?objà:pron|n:[hum]

VAL$	se hâter: P0 P3
VERB$	SE HATER/ hâter
FRAME$	pseudo_se, subj:pron|n:[hum], objp<à,avec>:pron|n|inf:[abs], ?man:adv:[]

VAL$	aller: P0
VERB$	ALLER/aller
FRAME$
"""


def read(path, **attributes):
    return lexgraph.read_context(path, Attributes(**attributes)).entries()


def saved(tmp_path, name, text, encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return tmp_path / name


@pytest.mark.parametrize(
    ("lexicons", "context"),
    [
        (["dicovalence"], "dicovalence"),
        (["ladl"], "ladl-tables"),
        (["ladl", "dicovalence"], "dicovalence-ladl"),
        (["verbnet-2.1"], "verbnet-2.1"),
        (["verbnet-3.4"], "verbnet-3.4"),
        (["framebank-linked.csv"], "framebank"),
    ],
)
def test_real_lexicons_give_the_reference_contexts(lexicons, context):
    assert read([shared(f"data/frames/{name}") for name in lexicons]) == read(shared(f"data/contexts/{context}.cxt"))


def test_ladl_columns_and_frames():
    ladl = shared("data/frames/ladl")
    columns = read(ladl, add=("columns",), without=("tables",))
    reference = read(shared("data/contexts/ladl-features.cxt"))
    assert {verb: {name.removeprefix("column:") for name in names} for verb, names in columns.items()} == reference
    ours, theirs = read(ladl, add=("frames",), without=("tables",)), read(shared("data/contexts/dicovalence.cxt"))
    assert {"SUJ:NP,AOBJ:PP,OBJ:NP", "SUJ:NP,AOBJ:PP,OBJ:Ssub"} <= ours["dire"]
    both = ours.keys() & theirs.keys()
    assert sum(len(ours[verb] & theirs[verb]) for verb in both) > 0.7 * sum(len(theirs[verb]) for verb in both)


def test_a_second_lexicon_lends_its_roles_and_not_its_frames():
    entries = read([shared("data/frames/dicovalence"), shared("data/frames/verbenet")], add=("roles",))
    assert {"role:Recipient", "SUJ:NP,OBJ:NP"} <= entries["dire"]
    assert all(name.startswith(("role:", "SUJ:")) for names in entries.values() for name in names)


def test_the_whole_of_dicovalence_in_latin_1(tmp_path):
    [original] = shared("data/frames/dicovalence").iterdir()
    (tmp_path / "latin1.txt").write_bytes(original.read_text(encoding="utf-8").encode("latin-1", "replace"))
    assert read(tmp_path / "latin1.txt") == read(original)


def test_dicovalence_slots_restrictions_and_a_changed_conversion(tmp_path):
    path = saved(tmp_path, "dv.txt", DICOVALENCE)
    assert read(path) == {
        "prêter": {"SUJ:NP,OBJ:NP", "SUJ:NP,AOBJ:PP,OBJ:NP"},
        "hâter": {"SUJ:NP,POBJ:PP,REFL", "SUJ:NP,POBJ:VPinf,REFL"},
    }
    restrictions = read(path, add=("restrictions",), without=("frames",))
    assert restrictions["prêter"] == {"restriction:SUJ hum", "restriction:OBJ nhum", "restriction:AOBJ hum"}
    table = run("valency", "conversion").stdout.replace("pseudo_se\tREFL", "pseudo_se\t-").replace("VPinf", "=")
    assert read(path, conversion=saved(tmp_path, "mine.tsv", table))["hâter"] == {"SUJ:NP,POBJ:PP"}


def test_an_unreadable_entry_is_reported_with_its_line_and_the_rest_is_read(tmp_path):
    done = run("valency", "frames", saved(tmp_path, "dv.txt", DICOVALENCE.replace("?objà", "?objx")))
    assert "dv.txt, line 5" in done.stderr and "'objx'" in done.stderr
    assert "hâter" in done.stdout and "prêter" not in done.stdout


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("long.tsv", LONG, "utf-16"),
        (
            "long.csv",
            "My lexicon\n\n" + LONG.replace("\t", ";").replace("verb;", "Verbe;").replace("\n", "\r\n"),
            "cp1252",
        ),
        ("capitals.tsv", LONG.replace("dire\tNP", "DIRE\tNP"), "utf-8-sig"),
        ("no-header.tsv", LONG.partition("\n")[2], "utf-8"),
        ("cross.csv", ',NP,"NP,PP",that S\ncéder,x,X,\ndire,1,0,12\nêtre,-,+,-\n', "utf-8"),
        (
            "cross.tsv",
            "id\tNP\tNP,PP\tthat S\tverb\tnote\n1\tx\tx\t\tcéder\n2\tx\t\tx\tdire\tsee\n3\t\tx\t\têtre\n",
            "utf-8",
        ),
        ("a.cxt", CXT.replace("\n", "\r\n"), "cp1252"),
        ("named.cxt", CXT.replace("B\n\n3\n3\n\n", "B\nMy verbs\n3\n3\n").replace("XX.", "xx."), "utf-8"),
    ],
)
def test_files_as_people_save_them(tmp_path, name, text, encoding):
    assert read(saved(tmp_path, name, text, encoding)) == ENTRIES


def test_workbooks_and_packed_files(tmp_path):
    book = openpyxl.Workbook()
    for line in LONG.splitlines():
        book.active.append(line.split("\t"))
    book.save(tmp_path / "a.xlsx")
    (tmp_path / "a.cxt.gz").write_bytes(gzip.compress(CXT.encode()))
    assert read(tmp_path / "a.xlsx") == read(tmp_path / "a.cxt.gz") == ENTRIES


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.cxt", CXT[:-4], "cut short"),
        ("a.cxt", CXT.replace("X.X", "X?X"), "line 13"),
        ("a.cxt", CXT.replace("dire", "céder"), "also on line 6"),
        ("a.cxt", "B\n\n999999999\n999999999\n\n", "announces"),
        ("a.csv", LONG.replace("\t", ","), "line 3 has more cells"),
        ("a.tsv", "verb\ta\tb\nx1\tx\tx\nx2\tx\tmaybe\nx3\tx\tx\n", "line 3: 'maybe'"),
        ("a.tsv", "lemma\tdefinition\nwalk\tgo on foot\n", "needs the columns verb, frame"),
        ("a.tsv", "", "is empty"),
        ("a.xml", "<VNCLASS><MEMBERS>", "cannot be read as XML"),
        ("a.xml", "<TEI/>", "no VerbNet class"),
        ("a.tsv", "verb\tframe\n" + "".join(f"v\tf{n}\n" for n in range(10_001)), "over the limit"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_input_is_refused_with_its_cause(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        read(saved(tmp_path, name, text))


def test_attributes_that_no_lexicon_has_are_refused(tmp_path):
    with pytest.raises(InputError, match="gives no roles"):
        read(saved(tmp_path, "a.tsv", LONG), add=("roles",))
