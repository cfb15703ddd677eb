"""What a cluster or Aura asks of a client: TLS, routing, a named database, retries and bookmarks."""

import re
import threading

import pytest
import servers
import trustme
from cryptography.hazmat.primitives import serialization
from support import EXAMPLE, run

import lexgraph
from lexgraph.server import Folder

pytestmark = pytest.mark.database


@pytest.fixture(scope="module")
def remote(tmp_path_factory):
    """A server that speaks only TLS, with a certificate from its own authority, and whose database is `lexicon`."""
    folder = Folder(tmp_path_factory.mktemp("remote"))
    folder.claim()
    authority = trustme.CA()
    issued = authority.issue_cert("127.0.0.1")
    key = serialization.load_pem_private_key(issued.private_key_pem.bytes(), None)
    keys = folder.path / "certificates" / "bolt"
    keys.mkdir(parents=True)
    (keys / "private.key").write_bytes(
        key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    issued.cert_chain_pems[0].write_to_path(keys / "public.crt")
    folder.settings.write_text(
        "dbms.ssl.policy.bolt.enabled=true\nserver.bolt.tls_level=REQUIRED\ninitial.dbms.default_database=lexicon\n"
    )
    with servers.in_folder(folder.path) as server, authority.cert_pem.tempfile() as trusted:
        server.address = server.uri.removeprefix("bolt://")
        server.uri = f"neo4j+ssc://{server.address}"
        server.trust = {"SSL_CERT_FILE": trusted}
        run("build", EXAMPLE, "--db", server.uri, env=server.login | {"NEO4J_DATABASE": "lexicon"})
        yield server


@pytest.mark.parametrize("scheme", ["neo4j+s", "neo4j+ssc", "bolt+s", "bolt+ssc"])
def test_each_tls_scheme_reads_the_graph(remote, scheme):
    trust = remote.trust if scheme.endswith("+s") else {}
    assert "брести" in run("tree", "идти", "--db", f"{scheme}://{remote.address}", env=remote.login | trust).stdout


@pytest.mark.parametrize(
    ("scheme", "env", "cause"),
    [
        ("bolt+s", {}, "certificate"),
        ("neo4j+s", {}, "certificate"),
        ("neo4j", {}, r"\+s"),
        ("neo4j+ssc", {"NEO4J_DATABASE": "neo4j"}, "NEO4J_DATABASE"),
        ("neo4j+ssc", {"NEO4J_PASSWORD": "not-the-password"}, "NEO4J_PASSWORD"),
    ],
)
def test_a_refusal_names_its_cause(remote, scheme, env, cause):
    done = run("stats", "--db", f"{scheme}://{remote.address}", env=remote.login | env, check=False)
    assert done.returncode == 1
    assert re.search(cause, done.stderr), done.stderr
    assert remote.password not in done.stderr and "not-the-password" not in done.stderr


def test_reads_are_routed_to_readers_with_the_bookmark_of_the_last_write(remote, caplog):
    caplog.set_level("DEBUG", "neo4j")
    with lexgraph.Graph(remote.uri, password=remote.password, database="lexicon") as graph:
        graph.run("CREATE (:Note)", {}, write=True)
        graph.read("ping")
    wire = [record.getMessage() for record in caplog.records]
    bookmark = re.findall(r"S: SUCCESS .*'bookmark': ('[^']+')", "\n".join(wire))[-2]
    begin = [line for line in wire if "C: BEGIN" in line][-1]
    assert any("C: ROUTE" in line for line in wire)
    assert all(part in begin for part in (bookmark, "'mode': 'r'", "'db': 'lexicon'"))


def test_a_transaction_that_loses_a_deadlock_is_retried(remote):
    def row(name):
        return {"label": "Verb", "rows": [(name, {"lemma": name})]}

    lock = "MATCH (verb:Lexgraph {id: $id}) SET verb.lemma = verb.id"
    blocked = "SHOW TRANSACTIONS YIELD status WHERE status STARTS WITH 'Blocked'"
    remote.run("CREATE (:Lexgraph {id: 'a'}), (:Lexgraph {id: 'b'})")
    attempts = []
    with (
        lexgraph.Graph(remote.uri, password=remote.password) as graph,
        remote.driver() as driver,
        driver.session() as session,
    ):
        rival = session.begin_transaction()
        # Neo4j ends the transaction that holds fewer locks.
        rival.run("MATCH (n) WHERE n:Verb OR n.id = 'b' SET n.touched = true").consume()
        waiting = threading.Thread(target=lambda: (rival.run(lock, id="a").consume(), rival.rollback()))

        def work():
            attempts.append(graph.write("put_nodes", **row("a")))
            if len(attempts) == 1:
                waiting.start()
                servers.until(lambda: remote.run(blocked))
            graph.write("put_nodes", **row("b"))

        graph.atomic(work)
        waiting.join()
    assert len(attempts) == 2
    assert remote.run("MATCH (v:Verb) WHERE v.id IN ['a', 'b'] DELETE v RETURN count(*) AS n") == [{"n": 2}]
