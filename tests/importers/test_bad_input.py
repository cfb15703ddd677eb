"""Files that cannot be read get one clear message, and files that try harm do none."""

import gzip
import io
import os
import select
import socket
import tarfile
import zipfile

import pytest
from support import run

from lexgraph.errors import InputError
from lexgraph.importers import limits
from lexgraph.pipeline.reading import read_dictionary

from .dictionaries import brief, write

ENTRY = "<entry><form><orth>мыть</orth></form><sense><def>очищать {}</def></sense></entry>"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.tsv", "", "is empty"),
        ("a.txt", "\n", "has no verbs.*it is empty"),
        ("a.tsv", "lemma\tdefinition\n", "has no verbs"),
        ("a.tsv", "lemma\tdefinition\nстол\tмебель\n", "has no verbs.*not a verb: 1"),
        ("a.tsv", "foo\tbar\nмыть\tочищать водой\n", "needs the columns lemma, definition, but line 1 has: foo, bar"),
        ("a.txt", "foo\tbar\nмыть\tочищать водой\n", "needs the columns lemma, definition"),
        ("a.txt", "Just a letter.\nIt has no entries.\n", "line 1: it has no dash"),
        ("a.txt", "gehen — sich mit den Füßen bewegen\n", "Give --lang"),
        ("a.xlsx", b"PK\3\4 cut short", "cannot be read as a workbook"),
        ("a.xls", b"\xd0\xcf\x11\xe0\0\0", "Save it as XLSX"),
        ("a.txt", bytes(range(256)) * 9, "not text"),
        ("a.xml", "<TEI>\n<entry></TEI>", "cannot be read as XML.*line 2"),
        ("a.xml", '<?xml version="1.0"?><recipes/>', "none of the formats"),
        ("a.xml", "<TEI><entry>" + "<sense>" * 5000, "depth"),
        ("a.xml", f'<TEI xml:lang="uk">{ENTRY}</TEI>', "language is uk.*--lang"),
        ("a_abrv.dsl", "разг.\n\tразговорное", "abbreviations"),
        ("a.tar", "not an archive" * 99, "cannot be unpacked"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_one_clear_message(tmp_path, name, content, message):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read_dictionary(path)


def test_wrong_names(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read_dictionary(tmp_path / "a.tsv")
    with pytest.raises(InputError, match="holds no dictionary"):
        read_dictionary(tmp_path)
    path = write(tmp_path / "a.txt", "мыть — очищать")
    with pytest.raises(InputError, match=r"no layout dahl.*efremova"):
        read_dictionary(path, layout="dahl")
    with pytest.raises(InputError, match="no language de"):
        read_dictionary(path, lang="de")


@pytest.mark.parametrize(
    "body", ["<TEI>" + ENTRY + "</TEI>", "<FictionBook><body><p>мыть — очищать {}</p></body></FictionBook>"]
)
def test_xml_loads_nothing_from_outside(tmp_path, body):
    secret = write(tmp_path / "secret.txt", "SECRET").as_uri()
    broken = write(tmp_path / "outside.dtd", "<!Loading this would fail").as_uri()
    with socket.create_server(("127.0.0.1", 0)) as server:
        for dtd in (broken, f"http://127.0.0.1:{server.getsockname()[1]}/a.dtd"):
            doctype = f'<!DOCTYPE a SYSTEM "{dtd}" [<!ENTITY file SYSTEM "{secret}"><!ENTITY % p SYSTEM "{dtd}">%p;]>'
            path = write(tmp_path / "a.xml", doctype + body.format("&file; водой"))
            assert brief(read_dictionary(path)) == ["мыть 1 очищать водой"]
        assert not select.select([server], [], [], 0)[0]


def test_entities_of_the_file_itself_are_read_unless_they_explode(tmp_path):
    path = write(tmp_path / "a.xml", f'<!DOCTYPE TEI [<!ENTITY w "водой">]><TEI>{ENTRY.format("&w;")}</TEI>')
    assert brief(read_dictionary(path)) == ["мыть 1 очищать водой"]
    entities = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    write(path, f"<!DOCTYPE TEI [{entities}]><TEI>{ENTRY.format('&e10;')}</TEI>")
    with pytest.raises(InputError, match="cannot be read as XML"):
        read_dictionary(path)


def test_a_file_that_unpacks_to_too_much(tmp_path):
    spaces = b" " * (limits.SMALL_BYTES + (2 << 20))
    (tmp_path / "a.dsl.dz").write_bytes(gzip.compress(spaces))
    for name, member in (("a.zip", "a.fb2"), ("a.xlsx", "[Content_Types].xml")):
        with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(member, spaces)
    for path in tmp_path.iterdir():
        with pytest.raises(InputError, match="unpacks to more than the limit"):
            read_dictionary(path)


def test_an_archive_writes_nothing_outside_its_scratch_folder(tmp_path):
    text, target = "мыть — очищать".encode(), tmp_path / "escaped.txt"
    with tarfile.open(tmp_path / "a.tar", "w") as archive:
        member = tarfile.TarInfo("../" * 9 + str(target))
        member.size = len(text)
        archive.addfile(member, io.BytesIO(text))
    assert brief(read_dictionary(tmp_path / "a.tar")) == ["мыть 1 очищать"]
    assert not target.exists()


def test_articles_past_a_limit_are_skipped(tmp_path):
    text = f"брить\n\t{'a' * limits.ARTICLE_CHARACTERS}b\n{'(по)' * 40}пить\n\tглотать\nмыть\n\tочищать\n"
    dictionary = read_dictionary(write(tmp_path / "a.dsl", text))
    assert brief(dictionary) == ["мыть 1 очищать"]
    assert [(problem.place, "limit" in problem.cause) for problem in dictionary.problems] == [
        ("line 1", True),
        ("line 3", True),
    ]


PLUGIN = """
from lexgraph.importers.articles import Article, Container, Contents, Layout
from lexgraph.model import Sense

def parse(article, lang):
    for number, text in enumerate(article.text.split("%%"), 1):
        yield Sense(article.headwords[0], str(number), text)

def open_cards(path):
    word, body = path.read_text().split("=")
    return Contents("cards", [Article("card 1", [word], body)])

LAYOUTS = [Layout("percent", parse, lang="en", signs="%%")]
CONTAINERS = [Container("cards", lambda path, start: path.suffix == ".cards", open_cards)]
"""


def test_an_installed_plug_in_adds_a_container_and_a_layout(tmp_path):
    (tmp_path / "cards-1.dist-info").mkdir()
    write(tmp_path / "cards-1.dist-info" / "METADATA", "Name: cards\nVersion: 1\n")
    write(tmp_path / "cards-1.dist-info" / "entry_points.txt", "[lexgraph.importers]\ncards = cards\n")
    write(tmp_path / "cards.py", PLUGIN)
    path, env = write(tmp_path / "a.cards", "walk=go on foot%%escort"), {"PYTHONPATH": os.fspath(tmp_path)}
    assert run("preview", path, env=env).stdout.splitlines()[1:] == ["walk\t1\tgo on foot\t\t", "walk\t2\tescort\t\t"]
    write(tmp_path / "cards.py", "import absent")
    assert "importer cards cannot be loaded" in run("preview", path, env=env, check=False).stderr
