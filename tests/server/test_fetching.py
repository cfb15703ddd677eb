"""Fetching jars, from a mirror and from a folder that the tests set up."""

import functools
import hashlib
import http.server
import shutil
import socket
import threading

import pytest
from support import run

from lexgraph import DatabaseError
from lexgraph.server import jars

CONTENTS = {f"org/example/part{number}/1/part{number}-1.jar": f"jar {number}".encode() for number in range(20)}


@pytest.fixture
def repository(tmp_path):
    for path, content in CONTENTS.items():
        (tmp_path / "maven" / path).parent.mkdir(parents=True)
        (tmp_path / "maven" / path).write_bytes(content)
    return tmp_path / "maven"


@pytest.fixture
def wanted(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "cache"))
    rows = [f"{path}\t{len(data)}\t{hashlib.sha256(data).hexdigest()}" for path, data in CONTENTS.items()]
    (tmp_path / "pins.tsv").write_text("\n".join(["path\tbytes\tsha256", *rows]))
    return jars.pinned(tmp_path / "pins.tsv")


@pytest.fixture
def mirror(repository, monkeypatch):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=repository)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.socket.listen(64)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("LEXGRAPH_MAVEN", f"http://reader:s3cret@127.0.0.1:{server.server_port}/")
        yield repository
        server.shutdown()


def cached(wanted):
    return {jar.path: jar.cached.read_bytes() for jar in wanted}


def test_jars_are_fetched_once(mirror, wanted, caplog):
    with caplog.at_level("INFO", "lexgraph"):
        jars.fetch(wanted)
        shutil.rmtree(mirror)
        jars.fetch(wanted)
    assert cached(wanted) == CONTENTS
    assert caplog.text.count("Fetching Neo4j") == 1


def test_a_truncated_jar_is_fetched_again(mirror, wanted):
    jars.fetch(wanted)
    wanted[3].cached.write_bytes(b"")
    jars.fetch(wanted)
    assert cached(wanted) == CONTENTS


def test_a_jar_with_another_checksum_is_not_kept(mirror, wanted):
    (mirror / wanted[3].path).write_bytes(b"jar ?")
    with pytest.raises(DatabaseError, match=r"part3-1\.jar does not match its pinned checksum"):
        jars.fetch(wanted)
    assert b"jar ?" not in {file.read_bytes() for file in wanted[3].cached.parent.iterdir()}


def test_a_jar_that_the_mirror_lacks_is_named_without_the_mirrors_password(mirror, wanted):
    (mirror / wanted[3].path).unlink()
    with pytest.raises(DatabaseError, match=r"part3-1\.jar \(HTTP 404\)") as refusal:
        jars.fetch(wanted)
    assert "s3cret" not in str(refusal.value)


def test_a_maven_folder_serves_offline(repository, wanted, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_MAVEN", str(repository))
    jars.fetch(wanted)
    assert cached(wanted) == CONTENTS


def test_a_plain_folder_of_jars_serves_offline(repository, wanted, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_MAVEN", str(repository))
    for jar in wanted:
        (repository / jar.path).rename(repository / jar.cached.name)
    (repository / "part3-1.jar").unlink()
    with pytest.raises(DatabaseError, match=r"has no part3-1\.jar"):
        jars.fetch(wanted)
    (repository / "part3-1.jar").write_bytes(b"jar 3")
    jars.fetch(wanted)
    assert cached(wanted) == CONTENTS


def test_no_network_on_first_use_gets_one_message_and_makes_no_folder(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env = {"LEXGRAPH_MAVEN": f"http://127.0.0.1:{deaf.getsockname()[1]}", "LEXGRAPH_CACHE": str(tmp_path / "cache")}
        done = run("server", "start", "--db", tmp_path / "db", env=env, check=False)
    assert done.returncode == 1
    assert done.stderr.count("Error: Cannot download Neo4j") == 1
    assert "Check the network, or set LEXGRAPH_MAVEN" in done.stderr
    assert not (tmp_path / "db").exists()
