"""Vectors of every kind and UDPipe models, from paths and from a server on loopback."""

import gzip
import pickle
import tarfile
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import numpy as np
import pytest
from gensim.models import FastText, KeyedVectors, Word2Vec
from gensim.models.fasttext import save_facebook_model
from gensim.test.utils import datapath
from support import EXAMPLE, run, shared

from lexgraph import InputError
from lexgraph.hypernyms import udpipe
from lexgraph.hypernyms.vector_files import load

WORDS = ["идти", "брести", "переплётать", "give_up"]


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Serves the test's folder. Yields its address and the paths that were asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def keyed(tag=""):
    model = KeyedVectors(8)
    model.add_vectors([word + tag for word in WORDS], np.random.default_rng(0).normal(size=(len(WORDS), 8)))
    return model


def trained(kind, **options):
    return kind([WORDS] * 5, vector_size=8, min_count=1, workers=1, epochs=1, **options)


def save(name, folder):
    """Write one kind of file, and return the vectors that it holds."""
    path = str(folder / name)
    model = keyed("_VERB")
    if name in ("fasttext.zip", "fasttext.tgz"):
        full = trained(FastText, bucket=64)
        model = full.wv
        (model if name.endswith("zip") else full).save(str(folder / "model.model"), sep_limit=1)
    elif name == "facebook.bin":
        save_facebook_model(full := trained(FastText, bucket=64), path)
        return full.wv
    elif name == "word2vec.model":
        (full := trained(Word2Vec)).save(path, sep_limit=1)
        return full.wv
    elif name == "nlpl.zip":
        model.save_word2vec_format(str(folder / "model.bin"), binary=True)
    elif name == "keyed.kv":
        model.save(path)
    else:
        model.save_word2vec_format(path, binary="bin" in name, write_header="glove" not in name)
    if name.endswith((".zip", ".tgz")):
        (folder / "README.txt").write_text("About this model.")
        parts = [*folder.glob("model.*"), folder / "README.txt"]
        with zipfile.ZipFile(path, "w") if name.endswith("zip") else tarfile.open(path, "w:gz") as archive:
            for part in parts:
                (archive.write if name.endswith("zip") else archive.add)(part, f"inner/{part.name}")
                part.unlink()
    return model


KINDS = (
    "nlpl.zip fasttext.zip fasttext.tgz facebook.bin word2vec.model keyed.kv w.bin w.bin.gz w.vec w.txt.gz glove.txt"
)


@pytest.mark.parametrize("name", KINDS.split())
def test_each_kind_of_file_gives_the_vectors_that_were_saved(name, tmp_path):
    model = save(name, tmp_path)
    tag = "" if "идти" in model.key_to_index else "_VERB"
    expected = [model.get_vector(word + tag, norm=True) for word in WORDS]
    for _ in range(2):  # The second time, an archive is already unpacked.
        rows = load(str(tmp_path / name)).lookup(["Идти", "брести", "переплетать", "give up", "забрести"])
        assert np.allclose(rows[:4], expected, atol=1e-5)
        assert rows[4].any() == hasattr(model, "bucket")


def test_a_fasttext_model_that_gensim_4_refuses_gives_its_whole_words():
    assert load(datapath("ft_kv_3.6.0.model.gz")).lookup(["human", "qqqz"]).any(axis=1).tolist() == [True, False]


def test_vectors_that_know_no_verb_are_refused(tmp_path):
    keyed("_NOUN").save_word2vec_format(str(tmp_path / "nouns.vec"))
    done = run("extract", EXAMPLE, "--method", "markers", "--vectors", tmp_path / "nouns.vec", check=False)
    assert done.returncode == 1
    assert "know none of the verbs" in done.stderr
    assert "идти_NOUN" in done.stderr


@pytest.mark.parametrize(
    "content", [b"", b"<html>Sign in</html>", b"9 8\nabc \x00\x01", b"PK\x03\x04abc", b"\x80\x04abc"]
)
def test_damaged_vectors_get_a_message(content, tmp_path):
    (tmp_path / "bad.bin").write_bytes(content)
    with pytest.raises(InputError, match=r"Cannot read the vectors .*bad\.bin"):
        load(str(tmp_path / "bad.bin"))


def test_a_pickle_that_is_no_vector_model_is_not_run(tmp_path):
    class Touching:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    (tmp_path / "other.model").write_bytes(pickle.dumps(Touching()))
    with pytest.raises(InputError, match="no part of a vector model"):
        load(str(tmp_path / "other.model"))
    assert not (tmp_path / "ran").exists()


def test_a_url_is_downloaded_once_and_a_bad_download_is_not_kept(site, tmp_path):
    address, asked = site
    url = f"{address}/nlpl.zip?download=1"
    with pytest.raises(InputError, match=r"Cannot download .*404"):
        load(url)
    (tmp_path / "nlpl.zip").write_text("Under maintenance")
    with pytest.raises(InputError, match="Cannot read the vectors"):
        load(url)
    save("nlpl.zip", tmp_path)
    assert load(url).lookup(["идти"]).any()
    assert load(url).lookup(["идти"]).any()
    assert len(asked) == 3


def test_a_udpipe_model_comes_from_a_url_and_keeps_offsets(site, tmp_path):
    (tmp_path / "ru.udpipe").symlink_to(shared("data/ru/ru-small.udpipe"))
    texts = ["резать  хлеб\nножом", "", "резать  хлеб\nножом"]
    first, empty, again = udpipe.parse(texts, f"{site[0]}/ru.udpipe")
    assert [texts[0][word.start : word.end] for word in first] == ["резать", "хлеб", "ножом"]
    assert (first[0].head, empty, again) == (-1, [], first)


DAMAGE = {
    "empty": lambda model: b"",
    "cut short": lambda model: model[: len(model) // 2],
    "overwritten": lambda model: model[:40] + bytes(range(256)) * 400 + model[102440:],
    "huge lengths": lambda model: model[:21] + b"\xff" * 64 + model[85:],
    "zipped": lambda model: gzip.compress(model[:1000]),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_udpipe_model_gets_a_message_and_crashes_nothing(damage, tmp_path):
    (tmp_path / "bad.udpipe").write_bytes(DAMAGE[damage](shared("data/ru/ru-small.udpipe").read_bytes()))
    with pytest.raises(InputError, match=r"Cannot use the model .*bad\.udpipe.*Fetch it again"):
        udpipe.parse(["резать хлеб"], str(tmp_path / "bad.udpipe"))


def test_a_missing_model_names_the_option(tmp_path):
    with pytest.raises(InputError, match=r"no such file.*--udpipe"):
        udpipe.parse(["резать"], str(tmp_path / "absent.udpipe"))
    with pytest.raises(InputError, match=r"folder.*--vectors"):
        load(str(tmp_path))
