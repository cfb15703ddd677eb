"""`export` on small graphs. The dictionaries state their hypernyms, so nothing here depends on the ranker."""

import csv
import io
import resource
from pathlib import Path

import networkx
import pytest
import rdflib
from support import EXAMPLE, run

import lexgraph
from lexgraph import LexiconInfo, Selection

from . import readers

OPEN = """\
lemma\tdefinition\thypernyms\texamples\tantonyms\taspect\tlabels
двигаться\tо перемене места
идти\tо движении шагом\tдвигаться\tМы идём & поём.\tстоять\tнесов.
брести\tо медленном шаге\tидти; двигаться\t\t\t\tразг.
стоять\tо покое на ногах\tпребывать
решать\tо поиске ответа
решить\tсов. к решать
решаться\tстрад. к решать
"""
CLOSED = """\
lemma\tdefinition\thypernyms\texamples
ковылять\tсекрет хромой походки\tбрести\tСекрет примера.
"""
ENGLISH = "lemma\tdefinition\thypernyms\nstroll\tof leisurely steps\tgo on\ngo on\tof onward motion\n"
NAMES = {"tsv": "x.tsv", "lmf": "x.xml", "ontolex": "x.ttl", "graphml": "x.graphml", "wndb": "x"}


def build(graph, folder, name, text, lang="ru"):
    (folder / f"{name}.tsv").write_text(text, encoding="utf-8")
    lexgraph.build(graph, folder / f"{name}.tsv", lang=lang)


@pytest.fixture
def built(graph, tmp_path):
    build(graph, tmp_path, "open", OPEN)
    build(graph, tmp_path, "closed", CLOSED)
    return graph


def exported(graph, folder, format, **options):
    """The bytes of an export."""
    out = folder / NAMES[format]
    lexgraph.export(graph, out, format=format, **options)
    return b"".join(path.read_bytes() for path in (sorted(out.iterdir()) if out.is_dir() else [out]))


def links(graph, folder, **selection):
    """The exported links as "hyponym hypernym", by the alphabetically first verb of each synset."""
    exported(graph, folder, "lmf", selection=Selection(**selection))
    readers.validate_lmf(folder / "x.xml")
    exported(graph, folder, "graphml", selection=Selection(**selection))
    return {f"{min(low)} {min(high)}" for low, high in readers.in_graphml(folder / "x.graphml")}


def rows(graph, folder, **options):
    return list(csv.DictReader(io.StringIO(exported(graph, folder, "tsv", **options).decode()), delimiter="\t"))


def test_lmf_carries_senses_relations_and_sources(built, tmp_path):
    exported(built, tmp_path, "lmf")
    with readers.added_to_wn(tmp_path / "x.xml") as read:
        (path,) = read.synsets("ковылять")[0].hypernym_paths()
        assert [synset.lemmas() for synset in path] == [["брести"], ["идти"], ["двигаться"]]
        (walk,), (solve,), (plod,) = read.senses("идти"), read.senses("решать"), read.senses("брести")
        assert walk.examples() == ["Мы идём & поём."]
        assert walk.synset().definition() == "о движении шагом"
        assert (plod.metadata()["source"], plod.metadata()["note"]) == ("open", "разг.")
        assert walk.get_related("antonym") == read.senses("стоять")
        assert solve.get_related("simple_aspect_ip") == read.senses("решить")
        assert read.senses("решить")[0].get_related("simple_aspect_pi") == [solve]
        assert read.senses("решаться")[0].get_related("other") == [solve]
        (relation,) = walk.synset().relations("hypernym", data=True)
        assert (relation.confidence(), relation.metadata()["source"]) == (1.0, "open")
        assert read.synsets("пребывать")[0].metadata()["status"] == "placeholder"


def test_the_other_readers_see_the_same_wordnet(built, server, tmp_path):
    for format in NAMES:
        exported(built, tmp_path, format)
    rdf, reader = rdflib.Graph().parse(tmp_path / "x.ttl"), readers.opened_in_nltk(tmp_path / "x")
    expected = readers.in_graph(server, "ru")
    assert expected == readers.in_rdf(rdf) == readers.in_nltk(reader) == readers.in_graphml(tmp_path / "x.graphml")
    (walk,) = reader.lemmas("идти")
    assert walk.antonyms() == reader.lemmas("стоять")
    assert (walk.synset().definition(), walk.synset().examples()) == ("о движении шагом", ["Мы идём & поём."])
    query = """SELECT ?gloss WHERE { [] a lime:Lexicon; lime:entry ?entry .
        ?entry ontolex:canonicalForm/ontolex:writtenRep "идти"@ru; ontolex:sense/ontolex:reference ?synset .
        ?synset skos:definition ?gloss; wn:definition/rdf:value ?gloss }"""
    assert [row.gloss for row in rdf.query(query)] == [rdflib.Literal("о движении шагом", lang="ru")]


@pytest.mark.parametrize("flags", [[], ["--candidates"]])
def test_the_table_is_what_extract_prints(db, tmp_path, flags):
    run("build", EXAMPLE, "--db", db)
    run("export", tmp_path / "x.tsv", "--db", db, *flags)
    table = (tmp_path / "x.tsv").read_text(encoding="utf-8")
    assert table == run("extract", EXAMPLE, *flags).stdout and table.count("\n") > 100


def test_an_earlier_methods_pairs_are_exported_only_on_request(graph, tmp_path):
    lexgraph.build(graph, EXAMPLE)
    ranked = rows(graph, tmp_path, candidates=True)
    lexgraph.build(graph, EXAMPLE, method=lexgraph.Method("markers"))
    assert {row["method"] for row in rows(graph, tmp_path, candidates=True)} == {"markers"}
    assert rows(graph, tmp_path, candidates=True, method="ranker") == ranked
    with pytest.raises(lexgraph.NotFoundError, match="infs"):
        rows(graph, tmp_path, method="infs")


def test_a_filter_brings_back_a_link_that_was_implied(built, server, tmp_path):
    assert links(built, tmp_path) == {"ковылять брести", "брести идти", "идти двигаться", "стоять пребывать"}
    server.run("MATCH (:Verb {lemma: 'идти'})-[link:HYPERNYM_OF]->() SET link.score = 0.3")
    above = links(built, tmp_path, min_score=0.5)
    assert above == {"ковылять брести", "брести двигаться", "идти двигаться", "стоять пребывать"}
    assert "идти" not in {row["hypernym"] for row in rows(built, tmp_path, selection=Selection(min_score=0.5))}


def test_a_hypernym_in_a_source_that_is_left_out_becomes_a_placeholder(built, tmp_path):
    assert links(built, tmp_path, sources=["closed"]) == {"ковылять брести"}
    assert "медленном" not in (tmp_path / "x.xml").read_text(encoding="utf-8")
    (row,) = rows(built, tmp_path, selection=Selection(sources="closed"))
    assert (row["hypernym"], row["hypernym_source"]) == ("брести", "")


def test_a_subtree(built, tmp_path):
    assert links(built, tmp_path, roots=["Идти:1@open"]) == {"ковылять брести", "брести идти"}
    assert len(networkx.read_graphml(tmp_path / "x.graphml")) == 3
    assert links(built, tmp_path, roots=["пребывать", "брести"]) == {"стоять пребывать", "ковылять брести"}
    pairs = rows(built, tmp_path, selection=Selection(roots=["идти"]))
    assert [(row["hyponym"], row["hypernym"]) for row in pairs] == [("брести", "идти"), ("ковылять", "брести")]


def test_decisions_are_honoured(built, tmp_path):
    review = lexgraph.Review(built, who="tester")
    review.accept("решать", "двигаться")
    review.reject("стоять", "пребывать")
    review.reword("ковылять", "о неровном шаге")
    assert "стоять пребывать" not in links(built, tmp_path)
    assert links(built, tmp_path, reviewed_only=True) == {"решать двигаться"}
    assert links(built, tmp_path, min_score=2) == {"решать двигаться"}
    pairs = {(row["hyponym"], row["method"]) for row in rows(built, tmp_path, candidates=True)}
    assert ("решать", "review") in pairs and ("стоять", "stated") not in pairs
    for format in NAMES:
        text = exported(built, tmp_path, format, selection=Selection(glosses_from=[])).decode()
        assert "о неровном шаге" in text and "хромой" not in text


def test_text_is_copied_only_from_the_sources_allowed(built, tmp_path):
    for format in NAMES:
        text = exported(built, tmp_path, format, selection=Selection(glosses_from=["open"])).decode()
        assert "ковылять" in text and "о движении шагом" in text and "секрет" not in text.lower()
    text = exported(built, tmp_path, "lmf", selection=Selection(examples_from=["closed"])).decode()
    assert "Секрет примера" in text and "секрет хромой" in text and "поём" not in text


def test_the_licence_is_the_users_or_none(built, db, tmp_path):
    assert "no licence" in run("export", tmp_path / "x.xml", "--db", db).stderr
    with readers.added_to_wn(tmp_path / "x.xml") as read:
        assert (read.lexicons()[0].license, read.lexicons()[0].email) == ("", "")
    assert b"rights" not in exported(built, tmp_path, "ontolex")
    assert b"Licence" not in exported(built, tmp_path, "wndb")

    (tmp_path / "lexgraph.toml").write_text('[lexicon]\nname = "Old"\nlicense = "https://example.org/terms"\n')
    options = ["--id", "rv", "--name", "Глаголы", "--email", "verbs@example.org", "--version", "2", "--no-examples"]
    assert run("export", "y.xml", "--db", db, *options, cwd=tmp_path).stderr == ""
    with readers.added_to_wn(tmp_path / "y.xml") as read:
        (lexicon,) = read.lexicons()
        assert (lexicon.specifier(), lexicon.label, lexicon.email) == ("rv:2", "Глаголы", "verbs@example.org")
        assert lexicon.license == "https://example.org/terms"
        assert read.senses("идти")[0].examples() == []
    for format in ("ontolex", "graphml", "wndb"):
        assert b"https://example.org/terms" in exported(
            built, tmp_path, format, lexicon=LexiconInfo(license=lexicon.license)
        )


def test_languages_share_a_file_as_separate_lexicons(built, tmp_path):
    build(built, tmp_path, "english", ENGLISH, "en")
    exported(built, tmp_path, "lmf", lexicon=LexiconInfo(id="verbs"))
    with readers.added_to_wn(tmp_path / "x.xml") as read:
        assert {(each.id, each.language) for each in read.lexicons()} == {("verbs-en", "en"), ("verbs-ru", "ru")}
    with pytest.raises(lexgraph.InputError, match="--lang en or ru"):
        exported(built, tmp_path, "wndb")
    assert links(built, tmp_path, lang="en") == links(built, tmp_path, roots=["go on"]) == {"stroll go on"}
    exported(built, tmp_path, "wndb", selection=Selection(lang="en"))
    assert "=> go on" in readers.princeton(tmp_path / "x", "stroll", "-hypev")


def test_the_bytes_depend_on_the_input_alone(built, server, tmp_path):
    before = {format: exported(built, tmp_path, format) for format in NAMES}
    server.empty()
    build(built, tmp_path, "closed", CLOSED)
    build(built, tmp_path, "open", OPEN + "мчаться\tо быстром беге\tдвигаться\n")
    ids = exported(built, tmp_path, "lmf").split(b'"')
    assert set(before["lmf"].split(b'"')) <= set(ids), "an added entry changed the ids of others"

    server.run(
        """MATCH (retired:Definition {lemma: 'мчаться'}), (a:Verb {lemma: 'решать'}), (b:Verb {lemma: 'идти'})
        SET retired.note = 'mine'
        CREATE (a)-[:HYPERNYM_OF]->(b), (a)-[:HAS_DEFINITION]->(:Definition {lang: 'ru', text: 'mine'})"""
    )
    build(built, tmp_path, "open", OPEN)
    assert server.run("MATCH (node:Retired) RETURN node.lemma AS lemma") == [{"lemma": "мчаться"}]
    assert {format: exported(built, tmp_path, format) for format in NAMES} == before


MISTAKES = [
    (["x.docx"], "does not tell the format"),
    (["x.xml", "--format", "pdf"], "no format 'pdf'"),
    (["x.xml", "--candidates"], "for the pairs table"),
    (["x.xml", "--source", "opn"], "It has: closed, open"),
    (["x.xml", "--glosses-from", "opn"], "It has: closed, open"),
    (["x.xml", "--lang", "fr"], "open (ru)"),
    (["x.xml", "--root", "идтти"], "Did you mean: идти"),
    (["x.xml", "--root", "стоять", "--source", "closed"], "no verb to export"),
    (["x.xml", "--format", "wndb"], "Name a folder"),
    (["missing/x.xml"], "No such file"),
    (["open.tsv"], "looks like the dictionary"),
]


def test_a_mistake_gets_one_message_and_changes_nothing(built, db, tmp_path):
    (tmp_path / "x.xml").write_text("earlier")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for arguments, message in MISTAKES:
        done = run("export", *arguments, "--db", db, cwd=tmp_path, check=False)
        assert done.returncode == 1 and message in done.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_full_disk_leaves_the_earlier_export(built, db, tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))

    for format in NAMES:
        exported(built, tmp_path, format)
    (tmp_path / "x" / "notes.txt").write_text("mine")
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    for format, name in NAMES.items():
        done = run(
            "export", tmp_path / name, "--format", format, "--id", "new", "--db", db, check=False, preexec_fn=limit
        )
        assert done.returncode == 1 and "File too large" in done.stderr
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")} == before


def test_an_unfinished_source_is_refused(built, server, tmp_path):
    server.run("MATCH (source:Source {name: 'closed'}) SET source.finished = false")
    for format, name in NAMES.items():
        with pytest.raises(lexgraph.DatabaseError, match="'closed' is unfinished"):
            exported(built, tmp_path, format)
        assert not Path(tmp_path, name).exists()


def test_frames_go_into_the_wordnet_and_classes_into_their_formats(built, db, tmp_path):
    (tmp_path / "frames.tsv").write_text(
        "verb\tframe\nидти\tNP V\nидти\tNP V PP\nбрести\tNP V\nбрести\tNP V PP\nспать\tNP V\n", encoding="utf-8"
    )
    run("classes", tmp_path / "frames.tsv", "--lang", "ru", "--db", db)
    exported(built, tmp_path, "lmf")
    with readers.added_to_wn(tmp_path / "x.xml") as read:
        assert sorted(read.senses("идти")[0].frames()) == ["NP V", "NP V PP"]
        assert read.senses("решать")[0].frames() == [] and not read.senses("спать")
    exported(built, tmp_path, "lmf", selection=Selection(sources=["frames"]))
    with readers.added_to_wn(tmp_path / "x.xml") as read:
        assert [word.lemma() for word in read.words()] == ["брести", "идти", "спать"]
    assert b"NP V PP" in exported(built, tmp_path, "ontolex")

    for name, format in (("x.cxt", None), ("classes.tsv", "classes"), ("verbnet", "verbnet")):
        lexgraph.export(built, tmp_path / name, format=format)
    for path in (tmp_path / "x.cxt", tmp_path / "classes.tsv", min((tmp_path / "verbnet").glob("*.xml"))):
        assert "NP V" in path.read_text(encoding="utf-8")
