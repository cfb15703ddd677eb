"""Building, rebuilding and removing dictionaries."""

import json

import pytest
from support import EXAMPLE, contents, cypher, run, write_dictionary

import lexgraph
from lexgraph.graph import queries
from lexgraph.pipeline.taxonomy.rehearsing import build_made_up

MOTION = """
двигаться — менять своё положение в пространстве
идти — двигаться, переступая ногами
брести — идти медленно, с трудом переставляя ноги
шагать — идти ровными, широкими шагами
маршировать — шагать в строю, в ногу с другими
"""
MORE = """
ковылять — идти, припадая на одну ногу
брести — идти устало, опустив голову
лететь — двигаться по воздуху
менять — делать иным
"""


@pytest.fixture
def motion(tmp_path):
    return write_dictionary(tmp_path / "motion.tsv", MOTION)


@pytest.fixture
def more(tmp_path):
    return write_dictionary(tmp_path / "more.tsv", MORE)


def links(graph):
    rows = cypher(graph, "MATCH (high:Verb)-[:HYPERNYM_OF]->(low:Verb) RETURN low.lemma AS low, high.lemma AS high")
    return {(row["low"], row["high"]) for row in rows}


def fresh(graph, *files):
    cypher(graph, "MATCH (n) DETACH DELETE n")
    lexgraph.build(graph, files)
    return contents(graph)


def test_build_writes_the_documented_graph(graph, motion):
    [report] = lexgraph.build(graph, motion)
    assert (report.source, report.lang, report.definitions, report.added) == ("motion", "ru", 5, 5)
    assert {("брести", "идти"), ("маршировать", "шагать")} <= links(graph)
    [link] = cypher(graph, "MATCH (:Verb {lemma: 'идти'})-[r:HYPERNYM_OF]->(:Verb {lemma: 'брести'}) RETURN r {.*}")
    assert link["r"]["method"] == "ranker"
    assert 0 < link["r"]["score"] <= 1
    assert -1 <= link["r"]["similarity"] <= 1
    sizes = cypher(graph, "MATCH (d:Definition) RETURN COUNT { (d)-[:IN_SYNSET]->(:Synset) } AS n")
    assert [row["n"] for row in sizes] == [1] * 5


def test_an_undefined_hypernym_gets_a_placeholder(graph, more):
    lexgraph.build(graph, more)
    [root] = lexgraph.tree(graph, "идти")
    assert root.senses == [lexgraph.Address("идти")]
    assert {child.senses[0].lemma for child in root.children} == {"брести", "ковылять"}


def test_building_twice_changes_nothing(graph):
    lexgraph.build(graph, EXAMPLE)
    before = contents(graph)
    [report] = lexgraph.build(graph, EXAMPLE)
    assert (report.added, report.updated, report.removed) == (0, 0, 0)
    assert contents(graph) == before


def test_order_of_builds_does_not_matter(graph, motion, more):
    together = fresh(graph, motion, more)
    for first, second in [(motion, more), (more, motion)]:
        fresh(graph, first)
        lexgraph.build(graph, second)
        assert contents(graph) == together


def test_a_rebuild_equals_a_fresh_build_and_keeps_unchanged_nodes(graph, motion):
    lexgraph.build(graph, motion)
    identity = "MATCH (d:Definition {lemma: 'брести'}) RETURN elementId(d) AS id"
    before = cypher(graph, identity)
    edited = MOTION.replace("шагать в строю", "идти в строю").replace("шагать — идти ровными, широкими шагами\n", "")
    write_dictionary(motion, edited + "ползти — двигаться, прижимаясь к земле")
    [report] = lexgraph.build(graph, motion)
    assert (report.added, report.removed) == (2, 2)
    assert cypher(graph, identity) == before
    assert contents(graph) == fresh(graph, motion)


def test_remove_leaves_the_graph_as_if_never_built(graph, motion, more):
    alone = fresh(graph, more)
    lexgraph.build(graph, motion)
    lexgraph.remove(graph, "motion")
    assert contents(graph) == alone
    lexgraph.remove(graph, "more")
    assert [row["id"] for row in cypher(graph, "MATCH (n) RETURN n.id AS id")] == ["lexgraph"]
    with pytest.raises(lexgraph.NotFoundError, match="no source 'more'"):
        lexgraph.remove(graph, "more")


def test_another_file_of_the_same_name_replaces_only_when_asked(graph, motion, tmp_path):
    before = fresh(graph, motion)
    (tmp_path / "other").mkdir()
    other = write_dictionary(tmp_path / "other" / "motion.tsv", MORE)
    with pytest.raises(lexgraph.InputError, match="--replace"):
        lexgraph.build(graph, other)
    assert contents(graph) == before
    lexgraph.build(graph, other, replace=True)
    assert contents(graph) == fresh(graph, other)


def test_a_source_can_change_its_language_only_when_asked(graph, motion):
    lexgraph.build(graph, motion)
    write_dictionary(motion, "walk — to move on foot\nplod — to walk slowly and heavily")
    with pytest.raises(lexgraph.InputError, match="--replace"):
        lexgraph.build(graph, motion, lang="en")
    lexgraph.build(graph, motion, lang="en", replace=True)
    assert {row["lang"] for row in cypher(graph, "MATCH (n:Verb|Synset) RETURN n.lang AS lang")} == {"en"}


def test_languages_do_not_mix(graph, tmp_path):
    english = write_dictionary(tmp_path / "en.tsv", "saunter — to walk slowly\nenter — to go into a place")
    french = write_dictionary(tmp_path / "fr.tsv", "enter — Greffer par une ente.\nécussonner — Enter avec un écusson.")
    lexgraph.build(graph, english, lang="en")
    lexgraph.build(graph, french, lang="fr")
    assert [entry.lang for entry in lexgraph.show(graph, "enter")] == ["en", "fr"]
    assert not cypher(graph, "MATCH (a:Lexgraph)--(b:Lexgraph) WHERE a.lang <> b.lang RETURN a")


def test_an_unreadable_entry_keeps_its_senses(graph, motion):
    before = fresh(graph, motion)
    motion.write_text(motion.read_text("utf-8").replace("шагать в строю, в ногу с другими", ""), "utf-8")
    lexgraph.build(graph, motion)
    assert contents(graph) == before


def test_volumes_make_one_source(graph, motion, more):
    [report] = lexgraph.build(graph, [motion, more], source="both")
    assert report.definitions == 9
    [entry] = lexgraph.show(graph, "брести")
    assert [str(meaning.address) for meaning in entry.meanings] == ["брести:1@both", "брести:2@both"]


def test_a_new_threshold_changes_what_is_accepted(graph, motion):
    lexgraph.build(graph, motion, method=lexgraph.Method(threshold=1.0))
    assert links(graph) == set()
    assert lexgraph.stats(graph)["candidates"] > 0
    lexgraph.build(graph, motion)
    assert contents(graph) == fresh(graph, motion)


def test_the_last_method_feeds_the_taxonomy_and_the_earlier_stays_for_comparison(graph, motion):
    lexgraph.build(graph, motion)
    lexgraph.build(graph, motion, method=lexgraph.Method("markers"))
    methods = "MATCH ()-[r:{}]->() RETURN collect(DISTINCT r.method) AS methods"
    assert cypher(graph, methods.format("HYPERNYM_OF"))[0]["methods"] == ["markers"]
    assert set(cypher(graph, methods.format("SUGGESTS"))[0]["methods"]) == {"markers", "ranker"}


def test_what_users_added_survives(graph, motion, more):
    lexgraph.build(graph, [motion, more])
    cypher(
        graph, "CREATE (:Verb {id: 'ru:идти', lemma: 'идти', lang: 'ru', mine: 1})-[:HYPERNYM_OF]->(:Source {mine: 2})"
    )
    cypher(graph, "MATCH (v:Lexgraph {id: 'ru:маршировать'}) SET v.mine = 3")
    cypher(graph, "MATCH (d:Definition {lemma: 'шагать'}) CREATE (d)-[:NOTE {mine: 4}]->(:Note {mine: 5})")
    cypher(graph, "MATCH ()-[r:HYPERNYM_OF]->(:Verb {lemma: 'маршировать'}) SET r.mine = 6")
    cypher(graph, "MATCH ()-[r:HYPERNYM_OF]->(:Verb {lemma: 'ковылять'}) SET r.mine = 7")
    mine = "MATCH (n) RETURN n.mine AS mine UNION MATCH ()-[r]->() RETURN r.mine AS mine"
    for step in [
        lambda: lexgraph.build(graph, more, method=lexgraph.Method(threshold=0.01)),
        lambda: lexgraph.remove(graph, "motion"),
    ]:
        step()
        assert {row["mine"] for row in cypher(graph, mine)} == {None, *range(1, 8)}
    assert cypher(graph, "MATCH ()-[r:HYPERNYM_OF {mine: 7}]->() RETURN r")
    assert lexgraph.stats(graph)["definitions"] == 4
    for lookup in (lexgraph.show, lexgraph.tree, lexgraph.search):
        with pytest.raises(lexgraph.NotFoundError):
            lookup(graph, "маршировать")
    lexgraph.build(graph, motion)
    assert cypher(graph, "MATCH (v:Verb {mine: 3}) RETURN v:Retired AS retired") == [{"retired": False}]
    assert lexgraph.show(graph, "маршировать")[0].meanings
    assert cypher(graph, "MATCH (:Verb {lemma: 'шагать'})-[r:HYPERNYM_OF {mine: 6}]->() RETURN r")


@pytest.mark.parametrize("label", ["Verb", "Definition", "Synset"])
def test_a_retired_node_that_is_all_that_remains_is_revived(graph, motion, label):
    whole = fresh(graph, motion)
    cypher(graph, f"MATCH (n:{label}) WITH n ORDER BY n.id DESC LIMIT 1 SET n.mine = 1")
    lexgraph.remove(graph, "motion")
    assert cypher(graph, "MATCH (n:Lexgraph&!Format) RETURN n.mine AS mine") == [{"mine": 1}]
    lexgraph.build(graph, motion)
    assert cypher(graph, "MATCH (n {mine: 1}) REMOVE n.mine RETURN n:Retired AS retired") == [{"retired": False}]
    assert contents(graph) == whole


def test_a_rebuild_mends_nodes_that_a_user_deleted(graph, motion):
    whole = fresh(graph, motion)
    cypher(graph, "MATCH (n:Verb|Synset) WHERE n.lemma = 'идти' OR n.name = 'шагать' DETACH DELETE n")
    lexgraph.build(graph, motion)
    assert contents(graph) == whole


def test_a_newer_format_is_refused_untouched(db, graph, motion):
    lexgraph.build(graph, motion)
    cypher(graph, "MATCH (n:Format) SET n.format = 99")
    before = contents(graph)
    for command in (["build", EXAMPLE], ["stats"], ["remove", "motion"], ["query", "MATCH (n) DELETE n", "--write"]):
        done = run(*command, "--db", db, check=False)
        assert done.returncode
        assert "Upgrade lexgraph" in done.stderr
    assert contents(graph) == before


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["absent.tsv"], "absent.tsv"),
        ([EXAMPLE, "--method", "guess"], "root-inf"),
        ([EXAMPLE, "--lang", "tlh"], "tlh"),
        ([EXAMPLE, "--method", "infs"], "--udpipe"),
        ([EXAMPLE, "--method", "infs", "--udpipe", EXAMPLE], "verbs-ru.tsv"),
        ([EXAMPLE, "--source", "review"], "--source"),
        ([EXAMPLE, EXAMPLE], "--source"),
        ([], "lexgraph.toml"),
    ],
)
def test_bad_input_gets_one_message_and_creates_nothing(tmp_path, arguments, said):
    done = run("build", *arguments, "--db", tmp_path / "db", check=False, cwd=tmp_path)
    assert done.returncode == 1
    assert said in done.stderr.splitlines()[-1]
    assert not (tmp_path / "db").exists()


def test_a_wrong_password_is_named(db):
    done = run("stats", "--db", db, check=False, env={"NEO4J_PASSWORD": "not the password"})
    assert done.returncode == 1
    assert "NEO4J_PASSWORD" in done.stderr
    assert "not the password" not in done.stderr


def test_one_command_builds_the_sources_of_a_settings_file(db, motion, more, tmp_path):
    (tmp_path / "lexgraph.toml").write_text(
        f'db = "{db}"\n[build]\nthreshold = 0.1\n[[source]]\nfile = "motion.tsv"\n'
        '[[source]]\nfile = "more.tsv"\nname = "second"\nmethod = "markers"\n'
    )
    run("build", cwd=tmp_path, env={"LEXGRAPH_DB": ""})
    sources = json.loads(run("stats", "--json", "--db", db).stdout)["sources"]
    assert [(each["name"], each["method"]) for each in sources] == [("motion", "ranker"), ("second", "markers")]
    assert sources[0]["threshold"] == 0.1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[lexicon]\nlicence = 'x'", "Did you mean `license`"),
        ("[build]\nthreshold = 'high'", "must be a number"),
        ("[[source]]\nname = 'x'", r"\[\[source\]\] 1: name the dictionary"),
        ("[source]\nfile = 'x'", r"\[\[source\]\] tables"),
        ("db = ", "line 1|end of document"),
    ],
)
def test_a_faulty_settings_file_names_the_place(tmp_path, text, said):
    (tmp_path / "lexgraph.toml").write_text(text)
    with pytest.raises(lexgraph.InputError, match=said):
        lexgraph.read_settings(tmp_path / "lexgraph.toml")


def test_plans_that_are_kept_from_an_empty_database_scan_nothing(graph):
    def operators(plan):
        return [plan["operatorType"], *(name for child in plan.get("children", []) for name in operators(child))]

    kept = [text for path in queries.folder().rglob("*.cypher") if "replan=skip" in (text := path.read_text("utf-8"))]
    assert kept
    with graph.writing(), graph._session() as session:
        for text in kept:
            plan = session.run("EXPLAIN " + text.replace("replan=skip", "replan=force")).consume().plan
            assert [name for name in operators(plan) if "Scan" in name] == [], text


def test_a_rehearsal_builds_a_taxonomy_and_leaves_nothing(graph, server):
    links = "MATCH ()-[link:HAS_HYPONYM]->() RETURN count(link) AS count"
    seen = []

    def work(own):
        build_made_up(own, 50)
        seen.append(own._thread.transaction.run(links).single()["count"])

    assert graph.is_empty()
    graph.rehearse(work).join()
    assert seen and seen[0] >= 49
    assert server.run("MATCH (node) RETURN node") == []
