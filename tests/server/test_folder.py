"""Which folders become databases, and who can get into them."""

import stat
import subprocess
import urllib.request

import neo4j
import psutil
import pytest
from servers import Server
from support import EXAMPLE, run

import lexgraph
from lexgraph.server import attach

OTHER_SERVERS_PASSWORD = "meant-for-another-server"


@pytest.fixture(scope="module")
def lease(tmp_path_factory):
    """A database in a git repository, made under a lax umask and an ASCII locale, at an awkward path."""
    repository = tmp_path_factory.mktemp("repository")
    subprocess.run(["git", "init", "-q", repository], check=True)
    folder = repository / "мои словари" / "глаголы (100%) #1 10:30"
    folder.mkdir(parents=True, mode=0o777)
    (folder / ".DS_Store").touch()
    run("build", EXAMPLE, "--db", folder, env={"LC_ALL": "C", "NEO4J_PASSWORD": OTHER_SERVERS_PASSWORD}, umask=0)
    with attach(folder, create=False) as opened:
        yield opened
        opened.stop()


def test_a_path_with_spaces_and_cyrillic_works(lease):
    assert "брести" in run("tree", "идти", "--db", lease.folder.path).stdout
    assert [child.name for child in lease.folder.path.parent.iterdir()] == [lease.folder.path.name]
    browser = lexgraph.server_status(lexgraph.Graph(lease.folder.path)).browser
    with urllib.request.urlopen(browser + "lexgraph.html") as guide:
        assert "<carousel>" in guide.read().decode()


def test_only_the_owner_can_read_it(lease):
    modes = [
        stat.S_IMODE(path.stat().st_mode) for path in (lease.folder.path, lease.folder.password, lease.folder.state)
    ]
    assert modes == [0o700, 0o600, 0o600]


def test_git_ignores_it(lease):
    untracked = ["git", "status", "--porcelain", "--untracked-files=all"]
    assert subprocess.check_output(untracked, cwd=lease.folder.path.parents[1]) == b""


def test_it_listens_on_loopback_and_needs_the_password(lease):
    java = psutil.Process(lease.pid)
    listening = [each for process in (java, java.parent()) for each in process.net_connections() if not each.raddr]
    assert [each.laddr.ip.removeprefix("::ffff:") for each in listening] == ["127.0.0.1"] * 3
    with pytest.raises(neo4j.exceptions.AuthError):
        Server(lease.uri, "neo4j").run("RETURN 1")


def test_passwords_are_in_no_log_or_process_list(lease):
    java, graph = psutil.Process(lease.pid), lexgraph.Graph(lease.folder.path)
    seen = [repr((process.cmdline(), process.environ())) for process in (java, java.parent())]
    seen += [log.read_text(encoding="utf-8") for log in lease.folder.logs.iterdir()]
    seen += [run("server", "status", "--db", graph.db).stdout, repr(lexgraph.server_status(graph))]
    assert "Started." in "".join(seen)
    assert [text for text in seen if lease.password in text or OTHER_SERVERS_PASSWORD in text] == []


@pytest.mark.parametrize("command", [["stats"], ["tree", "идти"], ["browse"]])
def test_reading_creates_nothing(command, tmp_path):
    done = run(*command, "--db", tmp_path / "db", check=False)
    assert done.returncode == 1
    assert "lexgraph build" in done.stderr and "--db" in done.stderr
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["status", "stop"])
def test_asking_after_no_server_creates_nothing(command, tmp_path):
    assert "not running" in run("server", command, "--db", tmp_path / "db").stdout
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(("name", "message"), [(".", "holds other files"), ("thesis.txt", "is a file")])
def test_a_place_that_holds_something_else_is_left_as_it_is(name, message, tmp_path):
    tmp_path.chmod(0o755)
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(lexgraph.DatabaseError, match=message):
        attach(tmp_path / name, create=True)
    assert ([file.name for file in tmp_path.iterdir()], stat.S_IMODE(tmp_path.stat().st_mode)) == (
        ["thesis.txt"],
        0o755,
    )


def test_server_commands_refuse_a_uri():
    with pytest.raises(lexgraph.InputError, match="give --db a folder"):
        lexgraph.stop_server(lexgraph.Graph("neo4j://db.example"))


def test_a_lost_password_file_is_named(lease):
    hidden = lease.folder.password.rename(lease.folder.path / "hidden")
    done = run("stats", "--db", lease.folder.path, check=False)
    hidden.rename(lease.folder.password)
    assert "password is missing" in done.stderr
