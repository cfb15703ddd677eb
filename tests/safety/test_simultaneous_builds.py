"""Two builds at once take turns, and a killed one leaves no lock behind."""

import signal

import pytest
from held_builds import contents
from servers import Server, running
from support import COMMAND, EXAMPLE, run

from lexgraph.server import attach

SOURCES = "MATCH (source:Source) RETURN source.name AS name"


def await_line(process, words):
    assert any(words in line for line in process.stderr), f"it ended without saying {words!r}"


@pytest.fixture(scope="module")
def both(job, server):
    """The graph that two builds give one after the other."""
    with server.emptied() as uri:
        run("build", job.path, "--db", uri)
        run("build", EXAMPLE, "--db", uri)
    return contents(server)


def test_on_a_server_the_second_waits_for_the_first(job, both, db, server):
    with job.held("entries", db, server) as first, running([*COMMAND, "build", EXAMPLE, "--db", db]) as second:
        await_line(second, "Waiting for another")
        assert server.run(SOURCES) == [{"name": "long"}]
        first.release()
        assert (first.wait(120), second.wait(120)) == (0, 0)
    assert contents(server) == both


def test_on_a_new_folder_two_that_start_together_do_not_mix(job, both, new_folder):
    with (
        running([*COMMAND, "build", job.path, "--db", new_folder]) as first,
        running([*COMMAND, "build", EXAMPLE, "--db", new_folder]) as second,
    ):
        errors = first.communicate()[1] + second.communicate()[1]
    assert (first.returncode, second.returncode) == (0, 0), errors
    with attach(new_folder, create=False) as lease:
        assert contents(Server(lease.uri, lease.password)) == both


def test_a_waiting_build_takes_over_from_a_killed_one(job, db, server):
    with job.held("entries", db, server) as first, running([*COMMAND, "build", job.path, "--db", db]) as second:
        await_line(second, "Waiting for another")
        first.kill()
        first.release()
        assert second.wait(120) == 0
    job.check_finished(db, server)


def test_ctrl_c_ends_the_wait(job, db, server):
    with job.held("entries", db, server) as first, running([*COMMAND, "build", EXAMPLE, "--db", db]) as second:
        await_line(second, "Waiting for another")
        second.send_signal(signal.SIGINT)
        assert second.wait(30) and "Traceback" not in second.stderr.read()
        first.release()
        assert first.wait(120) == 0
    job.check_finished(db, server)
