"""`dump` and `load`, between a server and a folder."""

import hashlib
import json
import resource
import subprocess
import time
from pathlib import Path

import pytest
from neo4j.vector import Vector
from support import COMMAND, EXAMPLE, run

import lexgraph
from lexgraph.graph.dump_values import decode, encode

FORMAT_1 = Path(__file__).with_name("format-1.dump")

VALUES = """{
    text: 'a "b"\\n\\u0007 `c` \\u2028 😀', big: 9223372036854775807, whole: 1.0, tiny: -1e-300, yes: true, empty: [],
    texts: ['a', ''], numbers: [1, 2], floats: [0.5, 1.0 / 0], day: date('1812-09-07'), days: [date('2020-02-29')],
    time: time('12:30:01.123456789+03:00'), utc_time: time('01:00Z'), local_time: localtime('23:59:59.000000001'),
    utc: datetime('2020-01-02T03:04:05.123456789Z'), offset: datetime('2020-01-02T03:04:05-09:30'),
    zoned: datetime('2021-10-31T02:30:00.000000007+01:00[Europe/Paris]'), local: localdatetime('2020-01-02T03:04'),
    span: duration({months: 14, days: -3, seconds: -5, nanoseconds: 7}), spans: [duration('P1D')],
    flat: point({x: 1, y: 2}), solid: point({x: 1, y: 2, z: 3}), places: [point({latitude: 56.8, longitude: 60.6})],
    high: point({latitude: 1, longitude: 2, height: 3}), `odd ``name`: 1, bytes: $bytes
}"""
ODD = "Odd`) DETACH DELETE n //\\u0060"
ATTACH = f"""
    MATCH (walk:Verb {{lemma: 'идти'}}), (plod:Verb {{lemma: 'брести'}}), (format:Format)
    MATCH (walk)-[link:HYPERNYM_OF]->(plod)
    SET walk:Favourite, walk += {VALUES}, link.checked = date('2020-01-01'), format.owner = 'the team'
    CREATE (walk)-[:NOTE]->(note:Note {{text: 'same'}})-[:BY]->(author:Person), (author)-[:KNOWS]->(author),
           (plod)<-[:ABOUT]-(:Note {{text: 'same'}}), (plod)-[:NOTE]->()-[:NEXT]->()<-[:NEXT]-(),
           (author)<-[:BY]-(format),
           (walk)-[:LIKE]->(plod), (walk)-[:LIKE]->(plod), (plod)-[own:HYPERNYM_OF]->(walk), (note)-[:$($odd)]->(plod)
    SET author += {VALUES}, own += {VALUES}, author.nan = 0.0 / 0, note:$($odd)
"""


@pytest.fixture
def annotated(graph, server):
    """The example, with a decision and all kinds of things that a user can attach."""
    lexgraph.build(graph, EXAMPLE)
    lexgraph.Review(graph, who="tester").accept("брести", "идти")
    server.run(ATTACH, bytes=b"\0\xff", odd=ODD)
    return graph


@pytest.fixture
def other(folder_db):
    with lexgraph.Graph(folder_db) as opened:
        yield opened


def ask(graph, cypher, **parameters):
    return graph.run(cypher, parameters, write=True)[1]


def everything(graph):
    """All nodes and links as Neo4j itself prints them, so that the dump's own code has no part in the comparison."""
    shown = """[key IN keys(it) | key + ' ' + valueType(it[key]) + ' ' + CASE WHEN it[key] IS :: LIST<ANY>
        THEN reduce(text = '', item IN it[key] | text + '|' + toString(item)) ELSE toString(it[key]) END]"""
    nodes = {
        row["key"]: (sorted(row["labels"]), sorted(row["shown"]))
        for row in ask(graph, f"MATCH (it) RETURN elementId(it) AS key, labels(it) AS labels, {shown} AS shown")
    }
    rows = ask(graph, f"MATCH (a)-[it]->(b) RETURN elementId(a) AS a, type(it) AS t, elementId(b) AS b, {shown} AS s")
    return sorted(nodes.values()), sorted(
        (nodes[row["a"]], row["t"], nodes[row["b"]], sorted(row["s"])) for row in rows
    )


def test_everything_moves_but_unrelated_data(annotated, server, db, other, folder_db, tmp_path):
    run("classes", EXAMPLE.with_name("frames-ru.tsv"), "--db", db)
    expected = everything(annotated)
    server.run("CREATE (:Invoice {sum: 5})-[:TO]->(:Verb {id: 'ru:идти', lemma: 'unrelated'})")
    run("dump", tmp_path / "a.dump.gz", "--db", db)
    run("load", tmp_path / "a.dump.gz", "--db", folder_db)
    assert everything(other) == expected
    lexgraph.dump(other, tmp_path / "b.dump.gz")
    assert (tmp_path / "a.dump.gz").read_bytes() == (tmp_path / "b.dump.gz").read_bytes()
    (report,) = lexgraph.build(other, EXAMPLE)
    assert not (report.added or report.updated or report.removed)


def test_loading_over_data_needs_replace_and_doubles_nothing(annotated, tmp_path):
    lexgraph.dump(annotated, tmp_path / "a.dump")
    expected = everything(annotated)
    lexgraph.remove(annotated, "verbs-ru")
    changed = everything(annotated)
    with pytest.raises(lexgraph.DatabaseError, match="--replace"):
        lexgraph.load(annotated, tmp_path / "a.dump")
    assert everything(annotated) == changed
    lexgraph.load(annotated, tmp_path / "a.dump", replace=True)
    ask(annotated, "MATCH ()-[link:RETIRED {was: 'HYPERNYM_OF'}]->() DELETE link")
    assert everything(annotated) == expected


def test_replace_loses_nothing_that_users_added(annotated, tmp_path):
    lexgraph.dump(annotated, tmp_path / "a.dump")
    lexgraph.export(annotated, tmp_path / "a.xml")
    (tmp_path / "later.tsv").write_text("lemma\tdefinition\nфланировать\tидти без цели\n", encoding="utf-8")
    lexgraph.build(annotated, tmp_path / "later.tsv")
    lexgraph.Review(annotated, who="tester").reword("идти:1", "иное толкование")
    ask(
        annotated,
        """MATCH (walk:Verb {lemma: 'идти'})-[link:HYPERNYM_OF]->(later:Verb {lemma: 'фланировать'})
        SET walk.text = 'newer', walk:Later, link.doubt = true
        CREATE (later)-[:NOTE]->(:Note {text: 'later'}), (:Invoice)""",
    )
    lexgraph.load(annotated, tmp_path / "a.dump", replace=True)

    lexgraph.export(annotated, tmp_path / "b.xml")
    assert (tmp_path / "a.xml").read_bytes() == (tmp_path / "b.xml").read_bytes()
    assert len(lexgraph.decisions(annotated)) == 1
    kept = """MATCH (:Later:Favourite {text: 'newer'})-[:RETIRED {doubt: true}]->(:Retired)-->(:Note {text: 'later'})
        MATCH (:Invoice), (:ReplacedDecision {wording: 'иное толкование'}) RETURN COUNT { (:Note) } AS notes"""
    assert ask(annotated, kept) == [{"notes": 3}]


def test_a_killed_load_is_unfinished_until_it_is_repeated(annotated, other, folder_db, tmp_path):
    ask(annotated, "MATCH (v:Verb) UNWIND range(1, 20) AS n CREATE (v)-[:NOTE]->(:Note)-[:BY]->(:Person {n: n})")
    lexgraph.dump(annotated, tmp_path / "a.dump")
    with subprocess.Popen([*COMMAND, "load", tmp_path / "a.dump", "--db", folder_db]) as process:
        while process.poll() is None and not ask(other, "MATCH (note:Note) RETURN 1 LIMIT 1"):
            time.sleep(0.01)
        process.kill()
    assert "unfinished" in run("stats", "--db", folder_db, check=False).stderr
    for command in (["export", tmp_path / "x.xml"], ["build", EXAMPLE], ["load", FORMAT_1]):
        done = run(*command, "--db", folder_db, check=False)
        assert done.returncode == 1 and "unfinished" in done.stderr
    run("load", tmp_path / "a.dump", "--db", folder_db)
    lexgraph.dump(other, tmp_path / "b.dump")
    assert (tmp_path / "a.dump").read_bytes() == (tmp_path / "b.dump").read_bytes()
    count = "RETURN COUNT { () } AS nodes, COUNT { ()-->() } AS links, COUNT { (:LexgraphLoading) } AS marked"
    assert ask(other, count) == ask(annotated, count)


def test_a_users_constraint_stops_a_load_with_the_way_out(graph, server):
    server.run("CREATE CONSTRAINT one_note FOR (note:Note) REQUIRE note.text IS UNIQUE")
    try:
        server.run("CREATE (:Note {text: 'сверить'})")
        with pytest.raises(lexgraph.DatabaseError, match="drop the constraint"):
            lexgraph.load(graph, FORMAT_1)
    finally:
        server.run("DROP CONSTRAINT one_note")
    lexgraph.load(graph, FORMAT_1)
    assert ask(graph, "RETURN COUNT { (:Note) } AS notes, COUNT { (:Verb)-->(:Note) } AS ours") == [
        {"notes": 2, "ours": 1}
    ]


def test_a_failed_dump_leaves_the_earlier_file(annotated, server, db, tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))

    (tmp_path / "a.dump").write_text("earlier")
    assert "File too large" in run("dump", tmp_path / "a.dump", "--db", db, check=False, preexec_fn=limit).stderr
    server.run("MATCH (verb:Verb {lemma: 'идти'}) SET verb.when = date('+12345-01-01')")
    with pytest.raises(lexgraph.DatabaseError, match=r"ru:идти.*'when'"):
        lexgraph.dump(annotated, tmp_path / "a.dump")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.dump", "earlier")]


@pytest.mark.parametrize("saved", [bytes, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") + b"\r\n"])
def test_a_dump_of_format_1_opens(graph, tmp_path, saved):
    (tmp_path / "a.dump").write_bytes(saved(FORMAT_1.read_bytes()))
    lexgraph.load(graph, tmp_path / "a.dump")
    lexgraph.export(graph, tmp_path / "a.tsv")
    assert "брести\t1\tидти\t1\treview\t" in (tmp_path / "a.tsv").read_text(encoding="utf-8")
    assert [decision.kind for decision, _ in lexgraph.decisions(graph)] == ["accept"]
    assert ask(graph, "MATCH (:Verb)-[:NOTE]->(note) RETURN note.made.year AS year") == [{"year": 2020}]


def test_a_vector_survives_encoding():
    """Neo4j Community cannot store one, so this stops short of a server."""
    properties = {"embedding": Vector.from_native([0.5, -1.0], "f32")}
    assert repr(decode(json.loads(json.dumps(encode(properties))))) == repr(properties)


def with_node(**changes):
    """The fixture with one more node, and a checksum that covers it."""
    header, *lines, _ = FORMAT_1.read_bytes().splitlines(keepends=True)
    lines.append(json.dumps({"id": 9, "labels": [], "properties": {}, "links": []} | changes).encode() + b"\n")
    return b"".join([header, *lines, json.dumps({"sha256": hashlib.sha256(b"".join(lines)).hexdigest()}).encode()])


BAD = {
    "is not a lexgraph dump": [b"", b"lemma\tdefinition\n", b"\xff\xfe\0", b"[" * 100_000],
    "newer format 2": [
        FORMAT_1.read_bytes().replace(b'"format": 1', b'"format": 2'),
        FORMAT_1.read_bytes().replace(b'"format":1', b'"format":2'),
    ],
    "cut short": [b"".join(FORMAT_1.read_bytes().splitlines(keepends=True)[:-1])],
    "not JSON": [FORMAT_1.read_bytes()[:-200], with_node(properties={"half": "\ud800"})],
    "checksum does not match": [FORMAT_1.read_bytes().replace("шагом".encode(), "бегом".encode())],
    "after its checksum": [FORMAT_1.read_bytes() * 2],
    "damaged": [b"\x1f\x8b\x08 and no more"],
    "not a node": [with_node(links=None), with_node(id=1.5)],
    "is taken": [with_node(id=1)],
    "leads to 'ru:нет'": [with_node(links=[["TO", "ru:нет", {}]])],
    "cannot be a name": [with_node(labels=[""]), with_node(links=[[None, 1, {}]])],
    "cannot store": [with_node(properties={"x": bad}) for bad in (None, [1, "a"], [[1]], 2**63, {"date": "May"}, {})],
}


@pytest.mark.parametrize("message", BAD)
def test_a_bad_file_is_refused_before_anything_is_created(tmp_path, new_folder, message):
    for content in BAD[message]:
        (tmp_path / "a.dump").write_bytes(content)
        with lexgraph.Graph(new_folder) as graph, pytest.raises(lexgraph.InputError, match=message):
            lexgraph.load(graph, tmp_path / "a.dump")
        assert not new_folder.exists()
