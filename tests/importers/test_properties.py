"""Properties that hold for any input, and fuzzing of each parser."""

import contextlib
import csv
import io
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lexgraph.errors import InputError
from lexgraph.importers.headwords import clean_lemma
from lexgraph.importers.rows import split_rows
from lexgraph.importers.senses import number
from lexgraph.model import Sense
from lexgraph.pipeline.reading import read_dictionary
from lexgraph.words import fold

from .dictionaries import CONTAINERS, LAYOUTS, running, stardict, write

quick = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))

TOKENS = [
    *"()[]{}<>|\\~@#\"';:,.-—=&◊□·\n\t\0\u0301",
    *[
        "1.",
        "2)",
        "1°",
        " I ",
        "II",
        "||",
        "несов.",
        "к ",
        "см. ",
        "мыть",
        "МЫТЬ",
        "v. a.",
        "Se x, v. réfl.",
        "To ",
        "²",
    ],
    *["[ex]", "[/m]", "{{", "<sense>", "</def>", "<li>", "(a) ", "Syn:", "син. ", "\n\n", "null", "1e999"],
]
edits = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 30), st.sampled_from(["", *TOKENS])), min_size=1, max_size=6)

STRUCTURED = {
    "a.jsonl": '{"word": "мыть", "pos": "verb", "lang_code": "ru", "forms": '
    '[{"form": "помыть", "tags": ["perfective"]}],'
    ' "synonyms": [{"word": "драить", "sense_index": 1}], "senses": [{"glosses": ["очищать"], "tags": ["a"]}]}',
    "a.tei": '<TEI><entry n="1"><form><orth>мыть</orth></form><gramGrp><pos>v</pos></gramGrp><sense n="1">'
    '<def>очищать</def><xr type="hypernymy"><ref>чистить</ref></xr><sense>'
    "<def>тереть</def></sense></sense></entry></TEI>",
    "a.lift": '<lift><entry id="a"><lexical-unit><form lang="ru"><text>мыть</text></form></lexical-unit><sense id="s">'
    '<gloss lang="ru"><text>очищать</text></gloss><relation type="gen" ref="a"/></sense></entry></lift>',
    "a.xdxf": "<xdxf><ar><k>мыть</k><def><gr>гл.</gr><deftext>очищать</deftext>"
    '<kref type="syn">а</kref></def></ar></xdxf>',
    "a.xml": '<LexicalResource><Lexicon language="en"><LexicalEntry><Lemma writtenForm="go" partOfSpeech="v"/>'
    '<Sense synset="a"/></LexicalEntry><Synset id="a"><Definition>move'
    "</Definition></Synset></Lexicon></LexicalResource>",
    "a.csv": 'lemma,number,definition,synonyms\nмыть,1,"очищать, тереть",драить\nмыться,1,страд. к мыть,\n',
    "a.txt": "мыть — очищать водой\nмыться — 1. страд. к мыть 2. купаться\n",
    "a.dsl": "(to )wash{ up}\n\t[p]v[/p] 1) [trn]to clean[/trn] [ex]~ it"
    "[/ex]\n\t@ wash out\n\tto fade\n\t@\n\t2) <<lave>>",
}


def edited(text, changes):
    for share, removed, added in changes:
        at = int(share * len(text))
        text = text[:at] + (added.encode() if isinstance(text, bytes) else added) + text[at + removed :]
    return text


def check(path, **options):
    """The file is refused with a message, or its senses are fit for the graph."""
    with contextlib.suppress(InputError):
        senses = read_dictionary(path, **options).senses
        assert max(Counter((fold(sense.lemma), sense.number) for sense in senses).values()) == 1
        for sense in senses:
            assert sense.lemma and sense.number
            assert not {*"\n\t\0"} & {*sense.lemma, *sense.text, *sense.number}


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(quick, max_examples=120)
@given(changes=edits)
def test_damaged_articles(tmp_path, layout, changes):
    check(write(tmp_path / "a.txt", edited(running(layout), changes)), layout=layout)
    check(stardict(tmp_path, [(word, edited(body, changes)) for word, body in LAYOUTS[layout][0]], "h"), layout=layout)


@pytest.mark.parametrize("container", CONTAINERS)
@settings(quick, max_examples=60)
@given(changes=edits, victim=st.integers(0, 5))
def test_damaged_containers(tmp_path, container, changes, victim):
    path = container(tmp_path, LAYOUTS["efremova"][0])
    files = sorted(tmp_path.iterdir())
    file = files[victim % len(files)]
    file.write_bytes(edited(file.read_bytes(), changes))
    check(path)


@pytest.mark.parametrize("name", STRUCTURED)
@settings(quick, max_examples=120)
@given(changes=edits)
def test_damaged_markup(tmp_path, name, changes):
    assert read_dictionary(write(tmp_path / name, STRUCTURED[name]), lang="ru" if "мыть" in STRUCTURED[name] else "en")
    check(write(tmp_path / name, edited(STRUCTURED[name], changes)))


@quick
@given(st.lists(st.lists(st.text('aя ,;"\n', max_size=8), min_size=3, max_size=3), max_size=5), st.sampled_from("\t,;"))
def test_rows_that_csv_wrote_come_back(rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator="\n").writerows(rows)
    found = [cells for _, cells in split_rows(file.getvalue().split("\n")[:-1], separator)]
    assert [[cell.split() for cell in row] for row in found] == [[cell.split() for cell in row] for row in rows]


@quick
@given(
    st.lists(st.tuples(st.sampled_from(["жать", "жёчь", "жечь"]), st.sampled_from(["", "1", "2", "1.1"]))),
    st.booleans(),
)
def test_numbers_are_distinct_within_a_verb(printed, keep):
    senses = number([Sense(lemma, old, "") for lemma, old in printed], "ru", keep=keep)
    assert len({(fold(sense.lemma), sense.number) for sense in senses if sense.number}) == len(printed)


@quick
@given(st.text("бвйжаеёи", min_size=1), st.sampled_from(["а\u0301", "’а", "'а", "[']а[/']"]), st.booleans())
def test_stress_and_case_leave_the_lemma_as_it_is(stem, stressed, upper):
    headword = f"{stem}{stressed}ть"
    assert clean_lemma(headword.upper() if upper else headword) == f"{stem}ать"
