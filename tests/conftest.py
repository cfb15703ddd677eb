"""Databases for tests.

``db`` and ``graph`` are emptied for each test, ``module_db`` and ``module_graph`` once for a module. Both pairs are on
the same server, so a module uses one pair or the other. ``folder_db`` is a second database, and ``new_folder`` is for
tests that make, stop or kill a server of their own. LEXGRAPH_TEST_NEO4J selects Neo4j 5.26 or 2026.08.
"""

import os

import pytest
import servers

import lexgraph
import lexgraph.server


def pytest_configure(config):
    config.addinivalue_line("markers", "database: runs against the Neo4j that LEXGRAPH_TEST_NEO4J selects")
    if servers.VERSION not in servers.RELEASES:
        raise pytest.UsageError(f"Set LEXGRAPH_TEST_NEO4J to one of: {', '.join(servers.RELEASES)}.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        names = getattr(item, "fixturenames", ())
        if "server" in names:
            item.add_marker("database")


@pytest.fixture(scope="session", autouse=True)
def _own_databases_only(tmp_path_factory):
    """Hide the developer's databases. Should the tests be killed, their servers soon stop by themselves."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            patch.delenv(name)
        default = tmp_path_factory.mktemp("default") / "lexgraph-db"
        patch.setenv("LEXGRAPH_DB", str(default))
        patch.setenv("LEXGRAPH_IDLE", "60")
        yield
        stop_servers_in(tmp_path_factory.getbasetemp())


def stop_servers_in(root):
    for state in list(root.glob("**/run/state.json")):
        if lease := lexgraph.server.find(state.parent.parent):
            lease.stop()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The session's Neo4j, as a ``servers.Server``: a container where Docker runs, else a private server."""
    with servers.in_container() if servers.has_docker() else servers.in_folder(tmp_path_factory.mktemp("db")) as made:
        yield made


@pytest.fixture
def db(server, request):
    """The ``--db`` of an empty database, with its login in the environment."""
    assert server not in request.node.getparent(pytest.Module).stash.get(HELD, []), (
        "`db` would empty this module's `module_db`. Move the test to another module."
    )
    with server.emptied() as uri:
        yield uri


@pytest.fixture
def graph(db):
    with lexgraph.Graph(db) as opened:
        yield opened


HELD = pytest.StashKey[list]()


@pytest.fixture(scope="module")
def module_db(server, request):
    """Like ``db``, for a graph that is built once and read by all tests of a module."""
    request.node.stash[HELD] = [server]
    with server.emptied() as uri:
        yield uri


@pytest.fixture(scope="module")
def module_graph(module_db):
    with lexgraph.Graph(module_db) as opened:
        yield opened


@pytest.fixture(scope="session")
def _second_server(tmp_path_factory):
    with lexgraph.server.attach(tmp_path_factory.mktemp("second"), create=True) as lease:
        yield lease
        lease.stop()


@pytest.fixture
def folder_db(_second_server):
    """The ``--db`` of a second empty database, which is a folder."""
    servers.Server(_second_server.uri, _second_server.password).empty()
    return str(_second_server.folder.path)


@pytest.fixture
def new_folder(tmp_path):
    """A path with nothing at it yet. Any server under ``tmp_path`` is stopped after the test."""
    yield tmp_path / "db"
    stop_servers_in(tmp_path)
