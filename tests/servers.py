"""The Neo4j servers that tests run against. Each is made for the tests, and ends with them."""

import os
import secrets
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import neo4j
import psutil
import pytest

from lexgraph.server import Folder, settings, starting

VERSION = os.environ.get("LEXGRAPH_TEST_NEO4J") or "5.26"
IMAGES = {"5.26": "neo4j:5.26.30-community", "2026.08": "neo4j:2026.08.1-community"}
NEWER_SETTINGS = {
    "dbms.fleet_manager.enabled": "false",
    "server.fleet_discovery.enabled": "false",
    "db.query.default_language": "CYPHER_25",
}
RELEASES = {
    "5.26": settings.Release(),
    "2026.08": settings.Release(
        Path(__file__).with_name("neo4j-2026.08.tsv"),
        "org.neo4j.server.Neo4jCommunity",
        # This version looks for the file from the folder of its settings, and not from its home.
        NEWER_SETTINGS | {settings.LOGS: "logs.xml"},
    ),
}


@dataclass
class Server:
    uri: str
    password: str

    @property
    def login(self):
        """The environment that lets lexgraph in."""
        return {"NEO4J_USERNAME": "neo4j", "NEO4J_PASSWORD": self.password}

    def driver(self):
        return neo4j.GraphDatabase.driver(self.uri, auth=("neo4j", self.password), notifications_min_severity="OFF")

    def run(self, query, **parameters):
        """Run Cypher behind lexgraph's back, as a user of Browser would."""
        with self.driver() as driver, driver.session() as session:
            return session.run(query, parameters).data()

    def empty(self):
        """Remove all data. Indexes stay, and with them the compiled queries, which keeps tests quick."""
        self.run("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 5000 ROWS")

    @contextmanager
    def emptied(self):
        self.empty()
        with pytest.MonkeyPatch.context() as patch:
            for name, value in self.login.items():
                patch.setenv(name, value)
            yield self.uri


def has_docker():
    return bool(shutil.which("docker")) and subprocess.run(["docker", "info"], capture_output=True).returncode == 0


@contextmanager
def in_container():
    from testcontainers.neo4j import Neo4jContainer

    password = secrets.token_hex(16)
    container = Neo4jContainer(IMAGES[VERSION], username="neo4j", password=password)
    for name, value in RELEASES[VERSION].settings.items():
        container.with_env("NEO4J_" + name.replace("_", "__").replace(".", "_"), value)
    with container:
        yield Server(container.get_connection_url(), password)


@contextmanager
def in_folder(path):
    lease = starting.start(Folder(path), create=True, release=RELEASES[VERSION])
    try:
        yield Server(lease.uri, lease.password)
    finally:
        lease.stop()


def until(condition, seconds=120):
    """Wait for something that must come true. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.05)
    return result


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def running(command, **options):
    """A process in the background, which is killed at the end if it is still there."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    # A shell starts its background jobs with Ctrl-C ignored, and their children would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(list(map(str, command)), **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()
