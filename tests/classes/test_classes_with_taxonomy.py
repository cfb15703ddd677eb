"""Queries, views and exports on one graph that holds a dictionary and its verbs' frames."""

import csv
import warnings

import concepts
import nltk
import pytest
import wn.lmf
from lxml import etree
from nltk.corpus.reader import VerbnetCorpusReader
from support import EXAMPLE, ROOT, run, shared

import lexgraph
from lexgraph.exporters.verbnet import write_verbnet

FRAMES, ROLES = (ROOT / "examples" / name for name in ("frames-ru.tsv", "roles-ru.tsv"))
ENTRIES = lexgraph.read_context(FRAMES).entries()


@pytest.fixture(scope="module")
def joined(module_graph):
    lexgraph.build(module_graph, [EXAMPLE])
    lexgraph.classes(module_graph, FRAMES, roles=ROLES)
    lexgraph.rules(FRAMES, graph=module_graph)
    return module_graph


def table(done):
    return list(csv.DictReader(done.stdout.splitlines(), delimiter="\t"))


@pytest.mark.parametrize("verbs", [["Брести", "ковылять"], ["сообщать"], ["звенеть", "жрать"]])
def test_the_concept_of_verbs_and_of_its_frames(joined, verbs):
    frames = set.intersection(*(ENTRIES[verb.lower()] for verb in verbs))
    [found] = lexgraph.query(joined, "concept_of_verbs", {"verbs": verbs}).rows
    assert set(found["frames"]) == frames and set(found["verbs"]) == {v for v in ENTRIES if frames <= ENTRIES[v]}
    assert [one["attributes"] for one in found["classes"]] == [sorted(frames)]
    if frames:
        assert lexgraph.query(joined, "concept_of_frames", {"frames": sorted(frames)}).rows == [found]


def test_an_unknown_verb_has_no_concept(joined):
    assert lexgraph.query(joined, "concept_of_verbs", {"verbs": ["брести", "нет"]}).rows == []


def test_rules_browse_as_alternations(joined):
    best = lexgraph.rules(FRAMES, lexgraph.Mining(by="support"))[0]
    rows = lexgraph.query(joined, "alternations").rows
    assert rows[0]["support"] == best.support and all(len(row["frames"]) >= 2 for row in rows)


def test_classes_are_named_by_hypernyms_and_given_roles(joined, module_db):
    rows = {row["frames"]: row for row in table(run("valency", "list", "--db", module_db))}
    speaking = rows["Snom V о+Sloc | Snom V что+CL"]
    assert speaking["hypernyms"].startswith("говорить") and "Topic" in speaking["roles"]


def test_the_frames_of_a_subtree(joined, module_db):
    rows = {row["frame"]: row for row in table(run("valency", "subtree", "Идти", "--db", module_db))}
    assert float(rows["Snom V по+Sdat"]["share"]) > 2 * float(rows["Snom V по+Sdat"]["share_in_lexicon"])
    assert "Snom V Sacc Sins" not in rows


def test_verbs_that_break_the_pattern(joined, module_db):
    rows = table(run("valency", "exceptions", "--db", module_db))
    assert ("плестись", "идти", "Snom V по+Sdat") in [(row["verb"], row["hypernym"], row["lacks"]) for row in rows]
    assert all(row["lacks"] in ENTRIES[row["hypernym"]] - ENTRIES[row["verb"]] for row in rows)


def test_frames_for_verbs_that_only_the_dictionary_has(joined):
    found = lexgraph.suggest(FRAMES, graph=joined, new_verbs=True, top=None)
    assert not {one.verb for one in found} & ENTRIES.keys()
    assert any((one.verb, one.frame) == ("шинковать", "Snom V Sacc Sins") and "резать" in one.reason for one in found)
    assert any("hypernyms (идти" in one.reason for one in lexgraph.suggest(FRAMES, graph=joined))


def test_show_lists_frames_and_classes(joined, module_db):
    shown = run("show", "резать", "--db", module_db).stdout
    assert "Frames in frames-ru: Snom V Sacc;" in shown and "Classes in frames-ru" in shown


def test_exports_as_a_context_and_as_a_table(joined, tmp_path):
    lexgraph.export(joined, tmp_path / "a.cxt")
    theirs = concepts.Context.fromstring((tmp_path / "a.cxt").read_text(encoding="utf-8"), "cxt")
    assert {verb: set(theirs.intension([verb])) for verb in theirs.objects} == ENTRIES
    lexgraph.export(joined, tmp_path / "a.tsv", format="classes")
    assert len((tmp_path / "a.tsv").read_text(encoding="utf-8").splitlines()) == len(theirs.lattice) + 1


def test_frames_reach_wn_lmf(joined, tmp_path):
    lexgraph.export(joined, tmp_path / "a.xml", format="lmf")
    [lexicon] = wn.lmf.load(tmp_path / "a.xml", progress_handler=None)["lexicons"]
    frames = {frame["id"]: frame["subcategorizationFrame"] for frame in lexicon["frames"]}
    [entry] = [entry for entry in lexicon["entries"] if entry["lemma"]["writtenForm"] == "резать"]
    assert {frames[id] for id in entry["senses"][0]["subcat"]} == ENTRIES["резать"]


def test_a_verbnet_export_reads_back_and_replaces_an_earlier_one(joined, tmp_path):
    write_verbnet([lexgraph.VerbClass(99, ("old",), ("NP",), 0.5, 1.0)], tmp_path)
    (tmp_path / "mine-1.xml").write_text("<VNCLASS/>")
    lexgraph.export(joined, tmp_path, format="verbnet")
    assert lexgraph.read_context(tmp_path).entries() == ENTRIES
    assert (tmp_path / "mine-1.xml").exists()


@pytest.mark.parametrize(
    ("lexicon", "roles"),
    [
        ("dicovalence", "verbenet"),
        ("verbnet-2.1", "verbnet-2.1"),
        ("verbnet-3.4", "verbnet-3.4"),
        ("framebank-linked.csv", None),
    ],
)
def test_verbnet_exports_are_valid_and_nltk_reads_them(tmp_path, monkeypatch, lexicon, roles):
    frames = shared("data/frames")
    classes = lexgraph.find_classes(
        frames / lexicon, lexgraph.ClassFilter(top=300), roles=roles and frames / roles
    ).classes
    write_verbnet(classes, tmp_path)
    schema = etree.XMLSchema(etree.parse(frames / "verbnet-3.4" / "vn_schema-3.xsd"))
    for path in tmp_path.iterdir():
        schema.assertValid(etree.parse(path))
    monkeypatch.setattr(nltk.data, "path", [*nltk.data.path, str(tmp_path)])
    with warnings.catch_warnings(action="ignore"):
        reader = VerbnetCorpusReader(str(tmp_path), r".*\.xml")
    assert len(reader.classids()) == len(classes)
    assert set(reader.lemmas()) == {verb.replace(" ", "_").lstrip("?") for one in classes for verb in one.verbs}
    assert all(reader.frames(name) for name in reader.classids()[:20])
    assert any(reader.subclasses(name) for name in reader.classids())
