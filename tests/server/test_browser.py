"""`browse`, and what a person then sees in Chromium."""

import re
import signal
import sys
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect
from servers import running, until
from support import COMMAND, EXAMPLE, run

import lexgraph

VERB, SYNSET = "#9CCBF2", "#A9DFBF"


@pytest.fixture
def built(folder_db):
    with lexgraph.Graph(folder_db) as graph:
        lexgraph.build(graph, EXAMPLE)
        yield graph


def test_log_in_follow_the_guide_and_see_verbs(built, visit, tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    monkeypatch.setenv("BROWSER", f'{sys.executable} -c \'import sys; open("{opened}", "w").write(sys.argv[1])\' %s')
    with running([*COMMAND, "browse", "Идти\u0301", "--db", built.db]) as command:
        said = "".join(iter(command.stdout.readline, "Press Ctrl-C when you have finished.\n"))
        url = until(lambda: opened.exists() and opened.read_text())
        password = re.search(r"Password: (\w+)", said)[1]
        assert url in said and password not in url
        ports = re.findall(r"127\.0\.0\.1(?::|%3A)(\d+)", url)
        assert re.findall(r"-L (\d+):127\.0\.0\.1:\1", said) == ports

        visit.log_in(url, password)
        visit.await_guide_and_style()
        visit.run_editor()
        visit.expect_node("идти", VERB)
        visit.expect_node("брести", VERB)

        visit.page.get_by_test_id("pagination-3").click()
        field = visit.guide.get_by_label("verb")
        expect(field).to_have_value("идти")
        field.clear()
        field.press_sequentially("шептать")
        field.press("End")
        visit.guide.locator("pre.runnable").click()
        visit.run_editor()
        expect(visit.newest.locator(f"g.node circle[fill='{SYNSET}']").first).to_be_visible()
        expect(visit.newest.locator("g.node", has_text="говорить").first).to_be_visible()
        assert visit.outside == []

        assert command.poll() is None
        command.send_signal(signal.SIGINT)
        assert (command.communicate()[1], command.returncode) == ("", 0)


@pytest.mark.parametrize("visit", [{"bypass_csp": True}], indirect=True)
def test_it_is_the_servers_policy_that_keeps_browser_from_calling_out(built, visit):
    visit.page.goto(lexgraph.browse(built).url)
    assert until(lambda: visit.page.wait_for_timeout(50) or visit.outside)


def test_an_odd_verb_stays_text(folder_db, visit, tmp_path):
    odd = 's\'en <b>aller</b> & co #1; 100% + "x" $limit only = 1'
    (tmp_path / "odd.tsv").write_text("lemma\tdefinition\nmarcher\tavancer à pied\n", encoding="utf-8")
    with lexgraph.Graph(folder_db) as graph:
        lexgraph.build(graph, tmp_path / "odd.tsv", lang="fr")
        rename = "MATCH (verb:Verb {lemma: 'avancer'}) SET verb.lemma = $odd, verb.id = 'fr:' + $odd"
        graph.run(rename, {"odd": odd}, write=True)
        browsing = lexgraph.browse(graph, odd)
        visit.log_in(browsing.url, browsing.password)
        visit.await_guide_and_style()
        visit.run_editor()
        visit.expect_node("marcher", VERB)
        visit.page.get_by_test_id("guideNextSlide").click()
        visit.guide.locator("pre.runnable").click()
        visit.run_editor()
        expect(visit.page.locator("g.node", has_text="marcher")).to_have_count(2)


def test_a_verb_without_hyponyms_opens_on_its_paths_to_the_top(built):
    query = parse_qs(urlsplit(lexgraph.browse(built, "семенить").url).query)["arg"][0]
    assert "семенить" in query
    assert lexgraph.query(built, query).rows


def test_a_misspelt_verb_gets_a_suggestion(built):
    assert "Did you mean: брести" in run("browse", "бристи", "--db", built.db, check=False).stderr


def test_files_for_your_own_server_are_imported_by_dragging(built, visit, tmp_path):
    style, favourites, _ = map(Path, run("browse", "идти", "--save", tmp_path / "files").stdout.splitlines())
    browsing = lexgraph.browse(built)
    # Like another server, this one now has neither style nor guide to offer.
    visit.page.route("**/lexgraph.*", lambda route: route.abort())
    visit.log_in(browsing.url, browsing.password)
    expect(visit.page.get_by_test_id("stream")).to_contain_text("You are connected")
    for file in (style, favourites):
        dragged = visit.page.evaluate_handle(
            "([name, bytes]) => { const d = new DataTransfer(); d.items.add(new File([new Uint8Array(bytes)], name)); return d }",  # noqa: E501
            [file.name, list(file.read_bytes())],
        )
        visit.page.get_by_test_id("main").dispatch_event("drop", {"dataTransfer": dragged})
    expect(visit.page.get_by_test_id("stream")).to_contain_text("node.Verb")
    visit.page.get_by_test_id("navigationFavorites").click()
    visit.page.get_by_text("lexgraph", exact=True).click()
    visit.page.get_by_text("Which verbs name a way of doing this one?").click()
    visit.run_editor()
    visit.expect_node("брести", VERB)
