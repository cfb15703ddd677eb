"""When the private server starts and stops."""

import json
import os
import shutil
import signal
import socket
import sys
import time
from contextlib import ExitStack

import psutil
import pytest
from servers import Server, is_gone, running, until
from support import COMMAND, run

import lexgraph
from lexgraph.server import Folder, attach, find

HOLDER = (
    "import lexgraph, sys, time; g = lexgraph.Graph(sys.argv[1]); g.read('ping'); print(flush=True); time.sleep(600)"
)


def status(folder):
    return lexgraph.server_status(lexgraph.Graph(folder))


def ask(lease, query):
    return Server(lease.uri, lease.password).run(query)


def test_it_outlives_a_command_and_stops_once_the_last_handle_has_died(new_folder, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_IDLE", "2")
    lease = attach(new_folder, create=True)
    with running([sys.executable, "-c", HOLDER, new_folder]) as holder:
        holder.stdout.readline()
        lease.close()
        time.sleep(3)
        assert status(new_folder).pid == lease.pid
        holder.kill()
    assert status(new_folder).running
    # Asking all the while must not keep it up.
    until(lambda: not status(new_folder).running and is_gone(lease.pid), 30)


def test_after_server_start_it_runs_until_server_stop(new_folder):
    # `run` reads both pipes to their end, so it would hang on a server that kept one open.
    started = json.loads(run("server", "start", "--json", "--db", new_folder, env={"LEXGRAPH_IDLE": "1"}).stdout)
    time.sleep(2)
    assert json.loads(run("server", "status", "--json", "--db", new_folder).stdout) == started
    assert list(started) == ["running", "uri", "username", "password", "browser", "pid"]
    Server(started["uri"], started["password"]).run("CREATE (:Kept)")

    assert "stopped" in run("server", "stop", "--db", new_folder).stdout
    assert is_gone(started["pid"])
    assert json.loads(run("server", "status", "--json", "--db", new_folder).stdout)["running"] is False
    assert "not running" in run("server", "stop", "--db", new_folder).stdout

    with attach(new_folder, create=False) as lease:
        assert ask(lease, "MATCH (n:Kept) RETURN count(n) AS kept") == [{"kept": 1}]
        assert lease.browser == started["browser"]


def test_commands_that_start_together_get_one_server(new_folder):
    with ExitStack() as stack:
        command = [*COMMAND, "server", "start", "--json", "--db", new_folder]
        outputs = [process.communicate() for process in [stack.enter_context(running(command)) for _ in range(4)]]
    assert {json.loads(out)["pid"] for out, _ in outputs} == {status(new_folder).pid}
    assert sum("Starting Neo4j" in errors for _, errors in outputs) == 1


def test_a_start_whose_command_is_killed_serves_the_next_command(new_folder):
    with running([*COMMAND, "server", "start", "--db", new_folder]):
        java = Folder(new_folder).java
        pid = until(lambda: java.exists() and java.read_text())
    with attach(new_folder, create=False) as lease:
        assert lease.pid == int(pid)


def test_a_copy_never_reaches_the_originals_server(folder_db, new_folder):
    with attach(lexgraph.Graph(folder_db).folder, create=False) as original:
        shutil.copytree(folder_db, new_folder)
        assert not status(new_folder).running
        assert not lexgraph.stop_server(lexgraph.Graph(new_folder))
        with attach(new_folder, create=False) as copy:
            ask(copy, "CREATE (:OnlyInCopy)")
        assert ask(original, "MATCH (n:OnlyInCopy) RETURN n") == []


def test_moving_or_deleting_the_folder_stops_its_server(new_folder):
    with attach(new_folder, create=True) as first:
        ask(first, "CREATE (:Kept)")
        moved = new_folder.rename(new_folder.with_name("moved"))
        with attach(moved, create=False) as second:
            assert is_gone(first.pid)
            assert ask(second, "MATCH (n:Kept) RETURN count(n) AS kept") == [{"kept": 1}]
            shutil.rmtree(moved)
            until(lambda: is_gone(second.pid))
    assert list(new_folder.parent.iterdir()) == []


def test_it_recovers_from_a_killed_keeper_and_never_signals_a_stale_id(new_folder):
    def kill_keeper(lease):
        keeper = psutil.Process(lease.pid).parent()
        keeper.kill()
        until(lambda: is_gone(keeper.pid))

    with attach(new_folder, create=True) as first:
        kill_keeper(first)
    with attach(new_folder, create=False) as second:
        assert is_gone(first.pid)
        kill_keeper(second)
        os.kill(second.pid, signal.SIGKILL)
        until(lambda: is_gone(second.pid))

    folder = Folder(new_folder)
    with running([sys.executable, "-c", "import time; time.sleep(600)"]) as bystander:
        folder.java.write_text(str(bystander.pid))
        folder.state.write_text(json.dumps(json.loads(folder.state.read_text()) | {"pid": bystander.pid}))
        assert find(new_folder) is None
        assert not lexgraph.stop_server(lexgraph.Graph(new_folder))
        attach(new_folder, create=False).close()
        assert bystander.poll() is None


def test_a_failed_start_shows_neo4js_own_cause(new_folder):
    folder = Folder(new_folder)
    folder.claim()
    folder.settings.write_text("# mine\ndb.tx_log.rotation.size = plenty\n")
    with pytest.raises(lexgraph.DatabaseError, match="'plenty' is not a valid size"):
        attach(new_folder, create=False)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        folder.settings.write_text(f"server.bolt.listen_address=:{taken.getsockname()[1]}\n")
        with pytest.raises(lexgraph.DatabaseError, match="Address already in use"):
            attach(new_folder, create=False)
    folder.settings.unlink()
    with attach(new_folder, create=False) as lease:
        assert ask(lease, "RETURN 1 AS one") == [{"one": 1}]


def test_attaching_to_a_running_server_imports_no_library(folder_db):
    script = (
        "import sys, pathlib, lexgraph; before = set(sys.modules); from lexgraph.server import attach;"
        "attach(pathlib.Path(sys.argv[1]), create=False);"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    with running([sys.executable, "-c", script, folder_db]) as process:
        assert process.communicate() == ("lexgraph\n", "")


def test_a_private_server_rehearses_once_in_each_run(new_folder):
    graph, calls = lexgraph.Graph(new_folder), []
    lexgraph.start_server(graph)
    graph.run("RETURN 1", {}, write=False)
    graph.rehearse(calls.append).join()
    assert calls == []
    lexgraph.stop_server(graph)
    with graph:
        graph.run("RETURN 1", {}, write=False)
        graph.rehearse(calls.append).join()
    assert len(calls) == 1
