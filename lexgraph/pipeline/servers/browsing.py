"""Opening the graph in Neo4j Browser."""

from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

from ... import server
from ...errors import DatabaseError
from ...files import StrPath
from ...graph.connection import Graph
from ...graph.queries import named_queries
from ..views import lookup
from . import guide

# Aura's servers serve no Browser of their own.
_AURA_BROWSER = "https://browser.neo4j.io/"


@dataclass(frozen=True)
class Browsing:
    """How to open a graph in Neo4j Browser."""

    url: str
    """Browser's address, with the database's address and a first query filled in."""
    username: str | None = None
    """The login, and the ports that Browser needs, of a private server."""
    password: str | None = field(default=None, repr=False)
    ports: tuple[int, ...] = ()
    folder: Path | None = None

    def wait(self) -> None:
        """Keep a private server up until this process is interrupted, or the server is told to stop."""
        if self.folder and (lease := server.find(self.folder)):
            with lease:
                lease.wait()


def browse(graph: Graph, verb: str | None = None) -> Browsing:
    """Get Browser ready to show a verb's hyponyms, or else the largest trees.

    A private server stays up while ``graph`` is open. Its Browser also gets the style, and the guide for this verb.
    """
    langs = lookup.languages(graph)
    found = lookup.find(graph, verb, langs) if verb else []
    values = next(iter(graph.read("guide_verbs", ids=[each.id for each in found] or None)), {})
    if found:
        values["verb"] = found[0].lemma
    first = _first_query(graph, values, verb is not None)
    if not graph.folder:
        return Browsing(_link(_own_browser(graph), graph.db, first))
    with server.attach(graph.folder, create=False) as lease:
        guide.write_pages(lease.folder.pages, values)
        url = _link(lease.browser, lease.uri.replace("://", f"://{lease.username}@"), first)
        return Browsing(url, lease.username, lease.password, lease.ports, graph.folder)


def save_browser_files(folder: StrPath, verb: str | None = None) -> list[Path]:
    """Write the style, the queries and the guide for the Browser of your own server. Needs no database."""
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    values = {"verb": verb} if verb else {}
    guide.write_pages(folder, values)
    guide.write_favourites(folder, values)
    return [folder / name for name in (guide.STYLE, guide.FAVOURITES, guide.GUIDE)]


def _first_query(graph: Graph, values: dict[str, object], has_verb: bool) -> str:
    """The first of these queries that has something to draw."""
    queries = {query.name: query for query in named_queries()}
    names = ["hyponyms", "paths_to_top", "link_evidence"] if has_verb else ["largest_trees"]
    drawn = (name for name in names[:-1] if graph.read(name, **queries[name].examples | values))
    return guide.runnable(queries[next(drawn, names[-1])], values)


def _link(browser: str, database: str, query: str) -> str:
    return f"{browser}?{urlencode({'dbms': database, 'cmd': 'edit', 'arg': query}, quote_via=quote)}"


def _own_browser(graph: Graph) -> str:
    """The Browser of the user's server: on the host that they named, and the port that the server advertises."""
    host = urlsplit(graph.db).hostname or "localhost"
    if host.endswith(".neo4j.io"):
        return _AURA_BROWSER
    try:
        settings = {row["name"]: row["value"] for row in graph.read("web_addresses")}
    except DatabaseError:
        # Reading settings takes a privilege that most of a team's users lack.
        settings = {}
    scheme = "https" if settings.get("server.https.enabled") == "true" else "http"
    port = settings.get(f"server.{scheme}.advertised_address", ":7474").rpartition(":")[2]
    return f"{scheme}://{f'[{host}]' if ':' in host else host}:{port}/browser/"
