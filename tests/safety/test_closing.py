"""A handle may be closed or interrupted while its threads are still talking to the server."""

import signal
import threading
import time
from functools import partial

import pytest
from held_builds import BLOCKED
from servers import until

import lexgraph


def test_closing_never_trips_over_a_rehearsal(db):
    def send_much(own):
        for _ in range(5):
            own.read("ping", ballast=["x" * 1_000_000] * 20)

    for moment in range(12):
        with lexgraph.Graph(db) as graph:
            assert graph.is_empty()
            rehearsal = graph.rehearse(send_much)
            time.sleep(moment / 50)
        rehearsal.join(60)
        assert not rehearsal.is_alive()


def test_ctrl_c_abandons_a_waiting_batch_and_it_rolls_back(graph, server):
    def write(id):
        graph.write("put_nodes", label="Verb", rows=[(id, {})])

    def interrupt():
        until(lambda: server.run(BLOCKED) and server.run("MATCH (verb:Verb) RETURN verb"))
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    with graph.writing():
        before = set(threading.enumerate())
    with server.driver() as driver, driver.session() as session, session.begin_transaction() as obstacle:
        obstacle.run("CREATE (:Lexgraph {id: 'held'})").consume()
        threading.Thread(target=interrupt).start()
        with pytest.raises(KeyboardInterrupt), graph.writing():
            graph.side_by_side([partial(write, "free"), partial(write, "held")], "Writing")
        left = [thread for thread in set(threading.enumerate()) - before if "tqdm" not in type(thread).__module__]
        obstacle.rollback()
    until(lambda: not any(thread.is_alive() for thread in left))
    with graph.writing():
        write("later")
    assert server.run("MATCH (verb:Verb) RETURN verb.id AS id ORDER BY id") == [{"id": "free"}, {"id": "later"}]
