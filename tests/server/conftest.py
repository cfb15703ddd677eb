"""Neo4j Browser in a real Chromium."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from support import need

expect.set_options(timeout=60_000)


class Visit:
    """One person's tab. Requests to other machines are noted in ``outside`` and refused."""

    def __init__(self, context):
        self.outside = []
        context.set_default_timeout(60_000)
        context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", self._refuse)
        self.page = context.new_page()
        self.page.on("websocket", lambda line: "//127.0.0.1:" in line.url or self.outside.append(line.url))
        self.guide = self.page.get_by_test_id("guidesDrawer")
        self.newest = self.page.get_by_test_id("frame").first

    def _refuse(self, route):
        self.outside.append(route.request.url)
        route.abort()

    def log_in(self, url, password):
        self.page.goto(url)
        self.page.get_by_test_id("username").fill("neo4j")
        self.page.get_by_test_id("password").fill(password)
        self.page.get_by_test_id("connect").click()

    def await_guide_and_style(self):
        expect(self.guide).to_contain_text("Explore your verbs")
        expect(self.page.get_by_test_id("stream")).to_contain_text("node.Verb")

    def run_editor(self):
        self.page.get_by_test_id("editor-Run").click()

    def expect_node(self, caption, colour):
        node = self.newest.locator("g.node", has=self.page.get_by_text(caption, exact=True))
        expect(node.first.locator("circle.b-outline")).to_have_attribute("fill", colour)


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    need(program, "Chromium is not on PATH")
    with sync_playwright() as playwright:
        # Chromium's own calls home do not pass through a page's routes.
        yield playwright.chromium.launch(
            executable_path=program, args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        )


@pytest.fixture
def visit(chromium, request):
    with chromium.new_context(viewport={"width": 1500, "height": 900}, **getattr(request, "param", {})) as context:
        yield Visit(context)
