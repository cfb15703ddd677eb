"""Looking at the example dictionary's graph."""

import csv
import json

import pytest
from support import EXAMPLE, cypher, run, write_dictionary

import lexgraph

SECOND = """
хромать — ступать неровно, припадая на ногу
ковылять — хромать при ходьбе на обе ноги
"""
CYCLE = """lemma,definition,hypernyms
алеть,становиться алым,рдеть
рдеть,быть ярким,пылать
пылать,быть в огне,алеть
"""


@pytest.fixture(scope="module")
def built(module_graph, tmp_path_factory):
    folder = tmp_path_factory.mktemp("views")
    (folder / "cycle.csv").write_text(CYCLE, encoding="utf-8")
    lexgraph.build(module_graph, [EXAMPLE, write_dictionary(folder / "second.tsv", SECOND), folder / "cycle.csv"])
    return module_graph


def lemmas(tree):
    return {sense.lemma for _, node in tree.walk() for sense in node.senses}


def test_a_tree_is_several_levels_deep_and_follows_senses(built):
    walking, *others = lexgraph.tree(built, "идти")
    assert {"брести", "шагать", "маршировать"} <= lemmas(walking)
    assert len(others) == 2
    assert all("брести" not in lemmas(other) for other in others)
    assert "маршировать" not in lemmas(lexgraph.tree(built, "идти:1", depth=1)[0])
    assert "перемещаться" in lemmas(lexgraph.tree(built, "маршировать", up=True)[0])


@pytest.mark.parametrize("typed", ["НАШЁПТЫВАТЬ", "нашептывать", "нашё\u0301птывать", " нашёптывать:1@Verbs-RU "])
def test_look_ups_ignore_case_stress_and_yo(built, typed):
    assert lexgraph.show(built, typed)[0].lemma == "нашёптывать"


def test_a_misspelling_gets_suggestions(built):
    for lookup in (lexgraph.show, lexgraph.tree, lexgraph.search):
        with pytest.raises(lexgraph.NotFoundError, match="Did you mean: маршировать"):
            lookup(built, "маршировоть")
    with pytest.raises(lexgraph.NotFoundError, match="идти:3@verbs-ru"):
        lexgraph.show(built, "идти:9")


def test_show_gives_the_evidence_in_words(built):
    [link, *_] = lexgraph.show(built, "брести")[0].meanings[0].hypernyms
    assert (str(link.address), link.accepted) == ("идти:1@verbs-ru", True)
    printed = run("show", "брести", "--db", built.db).stdout
    assert "hypernym: идти:1@verbs-ru (ranker, score" in printed
    assert link.evidence[0] in printed
    assert json.loads(run("show", "брести", "--json", "--db", built.db).stdout)[0]["lemma"] == "брести"


def test_search_puts_headwords_first(built):
    found = [match.lemma for match in lexgraph.search(built, "ШАГАТЬ")]
    assert found == ["шагать", "вышагивать", "маршировать"]
    assert [match.lemma for match in lexgraph.search(built, "тонкой струей")] == ["струиться"]


def test_a_cycle_is_cut_once_and_hangs_nothing(built):
    assert cypher(built, "MATCH (s:Synset)-[:HAS_HYPONYM*]->(s) RETURN s") == []
    assert len(lexgraph.query(built, "cycles").rows) == lexgraph.stats(built)["cycles_broken"] >= 1
    assert any(
        {"алеть", "рдеть", "пылать"} <= lemmas(lexgraph.tree(built, verb)[0]) for verb in ("алеть", "рдеть", "пылать")
    )


def test_stats_agree_with_plain_cypher(built):
    counts = json.loads(run("stats", "--json", "--db", built.db).stdout)
    [plain] = cypher(
        built,
        """RETURN COUNT { (:Verb) } AS verbs, COUNT { (:Definition) } AS definitions, COUNT { (:Synset) } AS synsets,
                  COUNT { ()-[:HYPERNYM_OF]->() } AS hypernym_links,
                  COLLECT { MATCH p = ()-[:HAS_HYPONYM*]->() RETURN max(length(p)) }[0] AS depth""",
    )
    assert plain.items() <= counts.items()
    assert counts["depth"] >= 4
    assert "verbs-ru (ru, 202 definitions, ranker" in run("stats", "--db", built.db).stdout


@pytest.mark.parametrize(
    "name",
    [
        "hyponyms",
        "paths_to_top",
        "co_hyponyms",
        "common_hypernym",
        "link_evidence",
        "disagreements",
        "weakest_links",
        "largest_trees",
    ],
)
def test_each_named_query_answers_its_own_example(built, name):
    [query] = [each for each in lexgraph.named_queries() if each.name == name]
    assert 0 < len(lexgraph.query(built, name, query.examples).rows) <= 25


def test_the_nearest_common_hypernym(built):
    printed = run(
        "query", "common_hypernym", "--param", "verb=Маршировать", "--param", "other=брести", "--db", built.db
    )
    [row] = csv.DictReader(printed.stdout.splitlines(), delimiter="\t")
    assert (row["hypernym"], row["steps"], row["from_verb"]) == ("идти", "3", "маршировать – шагать – идти")


def test_query_only_reads_unless_asked(built):
    refused = run("query", "CREATE (:Note)", "--db", built.db, check=False)
    assert refused.returncode == 1
    assert "--write" in refused.stderr
    made = run(
        "query", "CREATE (n:Note {n: $n}) RETURN n.n AS n", "--param", "n=2", "--write", "--json", "--db", built.db
    )
    assert json.loads(made.stdout) == [{"n": 2}]


def test_parameters_stay_text(built):
    assert lexgraph.query(built, "hyponyms", {"verb": "x'}) DETACH DELETE verb //"}).rows == []
    with pytest.raises(lexgraph.InputError, match="--param verb="):
        lexgraph.query(built, "hyponyms")
    with pytest.raises(lexgraph.DatabaseError, match="refused the query"):
        lexgraph.query(built, "MATCH (n RETURN n")


@pytest.mark.parametrize("command", [["tree", "идти"], ["stats"], ["query", "RETURN 1"], ["remove", "x"], ["review"]])
def test_commands_that_need_a_graph_create_no_folder(tmp_path, command):
    done = run(*command, "--db", tmp_path / "db", check=False)
    assert done.returncode == 1
    assert "lexgraph build" in done.stderr
    assert not (tmp_path / "db").exists()
