"""A build that is cut short leaves whole entries, says so, and can be finished."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress

import pytest
from neo4j.exceptions import Neo4jError
from servers import Server, is_gone, until
from support import need, run

import lexgraph
from lexgraph.server import attach


@contextmanager
def server_of(folder):
    with attach(folder, create=True) as lease:
        yield Server(lease.uri, lease.password)


@pytest.mark.parametrize(
    ("ending", "stage"),
    [("SIGKILL", "entries"), ("SIGKILL", "hierarchy"), ("SIGINT", "entries"), ("SIGINT", "hierarchy")],
)
def test_lexgraph_is_killed_or_interrupted(job, db, server, ending, stage, tmp_path):
    with job.held(stage, db, server) as build:
        build.send_signal(getattr(signal, ending))
        errors = build.communicate(timeout=30)[1]
    assert build.returncode and "Traceback" not in errors
    job.check_unfinished(db, server, tmp_path)
    run("build", job.path, "--db", db)
    job.check_finished(db, server)


def test_neo4j_is_killed(job, new_folder, tmp_path):
    with server_of(new_folder) as server, job.held("entries", new_folder, server) as build:
        pid = lexgraph.server_status(lexgraph.Graph(new_folder)).pid
        os.kill(pid, signal.SIGKILL)
        errors = build.communicate(timeout=120)[1]
    assert build.returncode == 1 and "Traceback" not in errors
    assert "repeat the command" in errors.lower()
    until(lambda: is_gone(pid))
    with server_of(new_folder) as server:
        job.check_unfinished(new_folder, server, tmp_path)
        run("build", job.path, "--db", new_folder)
        job.check_finished(new_folder, server)


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=300m", "lexgraph-test", disk]
    need(shutil.which("mount") and subprocess.run(mount, capture_output=True).returncode == 0, "cannot mount a tmpfs")
    yield disk
    lexgraph.stop_server(lexgraph.Graph(disk / "db"))
    subprocess.run(["umount", "--lazy", disk], check=True)


def fill(disk):
    with suppress(OSError), (disk / "ballast").open("wb", buffering=0) as ballast:
        while ballast.write(bytes(1 << 20)):
            pass


def test_the_disk_fills_up(job, small_disk, tmp_path):
    folder = small_disk / "db"
    with server_of(folder) as server, job.held("entries", folder, server) as build:
        fill(small_disk)
        build.release()
        errors = build.communicate(timeout=120)[1]
    assert build.returncode == 1 and "Traceback" not in errors
    assert "space" in errors

    again = run("build", job.path, "--db", folder, check=False)
    assert again.returncode == 1 and "space" in again.stderr

    (small_disk / "ballast").unlink()
    assert "unfinished" in run("stats", "--db", folder).stderr
    with server_of(folder) as server:
        job.check_unfinished(folder, server, tmp_path)
        run("build", job.path, "--db", folder)
        job.check_finished(folder, server)


@pytest.mark.parametrize("stop", [lexgraph.stop_server, lambda _: None], ids=["stopped", "left"])
def test_a_server_that_filled_its_disk_ends_without_writing_again(small_disk, stop):
    """What Neo4j would add to its log as it shuts down is garbled, and now and then cannot be recovered from."""
    folder = small_disk / "db"
    log = folder / "data/transactions/neo4j/neostore.transaction.db.0"
    with server_of(folder) as server:
        pid = lexgraph.server_status(lexgraph.Graph(folder)).pid
        server.run("CREATE (:Note {number: 0})")
        fill(small_disk)
        with pytest.raises(Neo4jError):
            server.run("UNWIND range(1, 20000) AS number CREATE (:Note {number: number})")
        written = log.stat().st_size
        (small_disk / "ballast").unlink()
        stop(lexgraph.Graph(folder))
        until(lambda: is_gone(pid))
    assert log.stat().st_size == written
    with server_of(folder) as server:
        assert server.run("MATCH (note:Note) RETURN note.number AS number") == [{"number": 0}]
