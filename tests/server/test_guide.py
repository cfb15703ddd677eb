"""The guide's queries, run as Browser would send them."""

import urllib.request
from urllib.parse import parse_qs, urlsplit

import lxml.html
import neo4j
import pytest
import servers
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import EXAMPLE, ROOT, run

import lexgraph
from lexgraph.pipeline.servers import guide

PAGES = dict(
    zip(
        (query.name for query in guide._in_order()),
        (code.text_content() for code in lxml.html.fromstring(guide.guide({})).iter("pre")),
        strict=True,
    )
)
# With the example dictionary, these give a disagreement and a cycle.
SECOND = """lemma\tdefinition
брести\tползти с трудом
мешкать\tмедлить без нужды
медлить\tтянуть с каким-либо делом
тянуть\tмешкать с ответом
"""


@pytest.fixture(scope="module")
def driver(module_graph, server, tmp_path_factory):
    second = tmp_path_factory.mktemp("guide") / "second.tsv"
    second.write_text(SECOND, encoding="utf-8")
    lexgraph.build(module_graph, [EXAMPLE, second])
    run("classes", EXAMPLE.with_name("frames-ru.tsv"), "--db", module_graph.db)
    run("rules", EXAMPLE.with_name("frames-ru.tsv"), "--db", module_graph.db, "--store")
    with server.driver() as opened:
        yield opened


@pytest.mark.parametrize("name", PAGES)
def test_each_page_runs_without_parameters_and_draws_a_small_picture(driver, name):
    picture = driver.execute_query(PAGES[name], routing_="r", result_transformer_=neo4j.Result.graph)
    assert 0 < len(picture.nodes) <= 40


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from([*"\"'\\&#;$`\n\t/u0я", "u0022", "u005C", "\x01", "😀"])).map("".join))
@example('\\u0022 + "')
@example("\\\\u0022")
def test_any_text_comes_back_as_itself(driver, text):
    assert driver.execute_query(f"RETURN {guide.literal(text)}").records[0][0] == text


def test_browse_on_a_server_names_that_servers_browser(driver, module_db):
    url = run("browse", "идти", "--no-open", "--db", module_db).stdout.splitlines()[1]
    filled = parse_qs(urlsplit(url).query)
    assert filled["dbms"] == [module_db]
    assert "брести" in str(driver.execute_query(filled["arg"][0]).records)
    # A container does not know which port of the host leads to it.
    if not servers.has_docker():
        with urllib.request.urlopen(url) as page:
            assert b"Neo4j Browser" in page.read()


def test_the_copy_that_compose_serves_is_current():
    committed = (ROOT / "cypher" / "browser" / guide.GUIDE).read_text(encoding="utf-8")
    assert committed == guide.guide({}), "run `make guide`"
