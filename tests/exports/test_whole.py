"""Each export of a whole real dictionary, read back by other people's programs."""

from pathlib import Path

import pytest
import rdflib
from support import need, shared

import lexgraph

from . import readers

pytestmark = pytest.mark.whole

DEBIAN = {"en": Path("/usr/share/dictd/gcide.index"), "fr": Path("/usr/share/stardict/dic/XMLittre.ifo")}


@pytest.fixture(scope="module", params=["ru", "en", "fr"])
def lang(request, module_graph, server):
    """The language whose dictionary the graph now holds."""
    path = DEBIAN.get(request.param) or shared("data/ru/wiktionary-verbs.tsv")
    need(path.exists(), f"{path} is absent: install dict-gcide and stardict-xmlittre")
    server.empty()
    lexgraph.build(module_graph, path)
    return request.param


@pytest.fixture(scope="module")
def taxonomy(lang, server):
    links = readers.in_graph(server, lang)
    assert links.total() > 5000
    return links


def test_lmf(module_graph, taxonomy, tmp_path):
    lexgraph.export(module_graph, tmp_path / "x.xml")
    with readers.added_to_wn(tmp_path / "x.xml") as wordnet:
        assert readers.in_wn(wordnet) == taxonomy
        assert len(wordnet.synsets()) == lexgraph.stats(module_graph)["synsets"]


def test_wndb(module_graph, lang, taxonomy, tmp_path):
    lexgraph.export(module_graph, tmp_path, format="wndb")
    reader = readers.opened_in_nltk(tmp_path)
    assert readers.in_nltk(reader) == taxonomy
    lemmas = list(reader.all_lemma_names())
    for lemma in (lemma for name in lemmas[1::40] for lemma in reader.lemmas(name)):
        assert reader.lemma_from_key(lemma.key()).synset() == lemma.synset()
    if lang == "en":
        widest = max(reader.all_synsets(), key=lambda synset: len(synset.hyponyms()))
        deepest = max(reader.all_synsets(), key=lambda synset: synset.max_depth())
        busiest = max(lemmas, key=lambda name: len(reader.synsets(name)))
        for name in (*lemmas[::100], lemmas[-1], busiest, widest.lemma_names()[0], deepest.lemma_names()[0]):
            printed = readers.princeton(tmp_path, name, "-over", "-hypev")
            assert f"The verb {name.replace('_', ' ')} has" in printed.replace("_", " ")
            above = [high for lemma in reader.lemmas(name) for high in lemma.synset().hypernyms()]
            assert all(f"=> {high.lemma_names()[0].replace('_', ' ')}" in printed for high in above)


def test_ontolex(module_graph, taxonomy, tmp_path):
    lexgraph.export(module_graph, tmp_path / "x.ttl")
    assert readers.in_rdf(rdflib.Graph("SimpleMemory").parse(tmp_path / "x.ttl")) == taxonomy


def test_graphml(module_graph, taxonomy, tmp_path):
    lexgraph.export(module_graph, tmp_path / "x.graphml")
    assert readers.in_graphml(tmp_path / "x.graphml") == taxonomy
