"""A way to hold a build at a chosen point, and to check what it leaves behind."""

from contextlib import contextmanager

from servers import running, until
from support import COMMAND, run

NODES = "MATCH (n:Lexgraph) RETURN n.id AS id, labels(n) AS labels, properties(n) AS properties"
LINKS = "MATCH (a:Lexgraph)-[r]->(b) RETURN a.id AS start, type(r) AS type, b.id AS end, properties(r) AS properties"
ENTRIES = """
MATCH (sense:Definition)
RETURN sense.lemma AS lemma, sense.id AS id, COUNT { ()-[:HAS_DEFINITION]->(sense) } AS verbs,
       COUNT { (sense)-[:IN_SYNSET]->() } AS synsets, COUNT { (sense)-[:SUGGESTS]->() } AS candidates
ORDER BY id
"""
BLOCKED = "SHOW TRANSACTIONS YIELD status WHERE status STARTS WITH 'Blocked'"
WRITING = """
SHOW TRANSACTIONS YIELD status, activeLockCount
WHERE NOT status STARTS WITH 'Blocked' AND activeLockCount > 50
"""


def contents(server):
    """Every node and link with all its properties."""

    def plain(value):
        if isinstance(value, dict):
            return tuple(sorted((key, plain(item)) for key, item in value.items()))
        return tuple(value) if isinstance(value, list) else value

    nodes = [row | {"labels": sorted(row["labels"])} for row in server.run(NODES)]
    return sorted(repr(plain(row)) for row in nodes + server.run(LINKS))


def entries(server):
    """Each headword's senses, with counts of what hangs on them."""
    found = {}
    for row in server.run(ENTRIES):
        found.setdefault(row["lemma"], []).append(row)
    return found


class Job:
    """A build, and what it gives when nothing disturbs it."""

    def __init__(self, path, server):
        self.path = path
        with server.emptied() as uri:
            run("build", path, "--db", uri)
        self.contents, self.entries = contents(server), entries(server)
        placeholder = server.run("MATCH (s:Synset {placeholder: true}) RETURN min(s.id) AS id")[0]["id"]
        self.stops = {"entries": self.entries[max(self.entries)][0]["id"], "hierarchy": placeholder}

    @contextmanager
    def held(self, stage, db, server):
        """Start the build, and yield it once it waits for a node of that stage, which the test has locked."""
        server.run("CREATE CONSTRAINT lexgraph_id IF NOT EXISTS FOR (n:Lexgraph) REQUIRE n.id IS UNIQUE")
        with server.driver() as driver:
            obstacle = driver.session().begin_transaction()
            obstacle.run("CREATE (:Lexgraph {id: $id})", id=self.stops[stage]).consume()
            with running([*COMMAND, "build", self.path, "--db", db]) as build:
                until(lambda: server.run(BLOCKED) and entries(server) and not server.run(WRITING))
                build.release = obstacle.close
                yield build

    def check_unfinished(self, db, server, tmp_path):
        written = entries(server)
        assert written and written == {lemma: self.entries[lemma] for lemma in written}
        assert "unfinished" in run("stats", "--db", db).stderr
        assert "unfinished" in run("tree", min(written), "--db", db).stderr
        refused = run("export", tmp_path / "pairs.tsv", "--db", db, check=False)
        assert refused.returncode == 1 and "unfinished" in refused.stderr
        assert not (tmp_path / "pairs.tsv").exists()

    def check_finished(self, db, server):
        found = contents(server)
        assert found == self.contents, sorted(set(found) ^ set(self.contents))[:4]
        assert run("stats", "--db", db).stderr == ""
