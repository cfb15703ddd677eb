"""The writers on wordnets that strain the formats. No database is needed."""

import itertools

import networkx
import pytest
import rdflib
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph import InputError, LexiconInfo
from lexgraph.exporters.folders import replacing_files
from lexgraph.exporters.graphml import write_graphml
from lexgraph.exporters.lmf import write_lmf
from lexgraph.exporters.ontolex import write_ontolex
from lexgraph.exporters.settings import one_line
from lexgraph.exporters.wndb import write_wndb
from lexgraph.exporters.wordnet import Link, Member, Synset, Text, Word, Wordnet

from . import readers

FIRST = (["0"], "NLTK's search can miss the first line of any index.sense", None)


def wordnet_of(synsets, lexicon=None):
    """Each synset is (lemmas, gloss, index of its hypernym or None)."""
    made, words = [], {}
    for number, (lemmas, gloss, above) in enumerate(synsets):
        synset = Synset(f"x-{number}-v", glosses=[Text(gloss, "source")])
        for place, lemma in enumerate(lemmas):
            synset.members.append(Member(f"x-{number}-{place}", lemma, synset, examples=(Text(gloss, "source"),)))
            words.setdefault(lemma, Word(f"x-w{len(words)}", lemma, [])).senses.append(synset.members[-1])
        if above is not None:
            synset.hypernyms.append(Link(made[above], 1 / number, False, "source"))
            made[above].hyponyms.append(Link(synset, 1 / number, False, "source"))
        made.append(synset)
    about = (lexicon or LexiconInfo(id="x")).of_language("en", alone=True)
    return Wordnet(about, "en", ["source"], list(words.values()), made, {})


def names(count):
    return ["".join(letters) for letters in itertools.islice(itertools.product("bcdfghklmnp", repeat=4), count)]


texts = st.lists(st.sampled_from([*"<>&\"'\\|%;()#.é я\n\0\x85\u2028\ufffe", "]]>", "😀"]) | st.text(max_size=2))
lines = texts.map(lambda parts: one_line("a" + "".join(parts)))


@settings(derandomize=True, max_examples=15, deadline=None)
@given(lemma=lines, gloss=lines, name=lines)
def test_any_text_stays_text(tmp_path_factory, lemma, gloss, name):
    folder = tmp_path_factory.mktemp("any")
    about = LexiconInfo(id="x", name=name, citation=name)
    wordnet = wordnet_of([FIRST, ([lemma], gloss, 0)], about)

    write_lmf([wordnet], folder / "x.xml")
    with readers.added_to_wn(folder / "x.xml") as read:
        assert read.lexicons()[0].label == name
        assert read.synset("x-1-v").lemmas() == [lemma]
        assert read.synset("x-1-v").definition().split() == gloss.split()

    write_ontolex([wordnet], folder / "x.ttl")
    rdf = rdflib.Graph().parse(folder / "x.ttl")
    assert {lemma, gloss, name} <= {str(value) for value in rdf.objects()}

    write_graphml([wordnet], folder / "x.graphml")
    node = networkx.read_graphml(folder / "x.graphml").nodes["x-1-v"]
    assert (node["label"], node["gloss"]) == (lemma, gloss)

    write_wndb(wordnet, folder)
    reader = readers.opened_in_nltk(folder)
    top, low = reader.all_synsets("v")
    assert low.hypernyms() == [top] and len(low.examples()) == 1
    assert reader.lemma_from_key(low.lemmas()[0].key()).synset() == low


def test_a_repeated_gloss_gains_its_verb(tmp_path):
    write_lmf([wordnet_of([([lemma], "to go", None) for lemma in ("fare", "wend", "wend")])], tmp_path / "x.xml")
    with readers.added_to_wn(tmp_path / "x.xml") as read:
        assert [synset.definition() for synset in read.synsets()] == ["to go", "to go [wend]", "to go [wend 2]"]


def test_wndb_keeps_every_hypernym_of_a_verb_with_too_many_hyponyms(tmp_path, caplog):
    lemmas = names(1500)
    write_wndb(wordnet_of([(["act"], "to do", None), *(([lemma], "to act so", 0) for lemma in lemmas)]), tmp_path)
    reader = readers.opened_in_nltk(tmp_path)
    (act,) = reader.synsets("act")
    assert all(reader.synsets(lemma)[0].hypernyms() == [act] for lemma in lemmas)
    kept = {synset.lemma_names()[0] for synset in act.hyponyms()}
    assert 800 < len(kept) <= 999 and kept == set(lemmas[: len(kept)])
    assert "of its 1500 pointers" in caplog.text
    assert "=> act" in readers.princeton(tmp_path, lemmas[-1], "-hypev")
    assert readers.princeton(tmp_path, "act", "-hypov").count("=>") == len(kept)


def test_wndb_splits_a_synset_of_too_many_words(tmp_path):
    lemmas = names(600)
    write_wndb(wordnet_of([(["act"], "to do", None), (lemmas, "to act so", 0)]), tmp_path)
    parts = readers.opened_in_nltk(tmp_path).synset("act.v.01").hyponyms()
    assert sorted(lemma for part in parts for lemma in part.lemma_names()) == lemmas
    assert all(len(part.lemmas()) <= 255 and part.hypernyms() for part in parts)
    assert "=> act" in readers.princeton(tmp_path, lemmas[0], "-hypev")


@pytest.mark.parametrize("count", [17, 70, 300])
def test_wndb_gives_each_of_many_senses_its_own_key(tmp_path, count):
    senses = [(["бить", "beat"], f"sense {number}", None) for number in range(count)]
    write_wndb(wordnet_of([FIRST, *senses]), tmp_path)
    reader = readers.opened_in_nltk(tmp_path)
    for word in ("бить", "beat"):
        found = [reader.lemma_from_key(lemma.key()).synset().definition() for lemma in reader.lemmas(word)]
        assert found == [f"sense {number}" for number in range(count)]
    assert f"sense {count - 1}" in readers.princeton(tmp_path, "beat", "-over")


def test_wndb_refuses_more_senses_than_it_can_number(tmp_path):
    with pytest.raises(InputError, match="“beat” has more senses"):
        write_wndb(wordnet_of([(["beat"], "to hit", None)] * 1200), tmp_path)


def test_wndb_cuts_text_that_would_overflow_princetons_buffers(tmp_path):
    write_wndb(wordnet_of([(["go"], "très " * 4000, None), (["run", "é" * 400], "to go fast", 0)]), tmp_path)
    assert "très très" in readers.princeton(tmp_path, "run", "-hypev", "-g")
    assert readers.opened_in_nltk(tmp_path).synset("go.v.01").definition().endswith("...")


@pytest.mark.parametrize("wrong", [{"id": "my verbs"}, {"id": "1st"}, {"version": "1 b"}, {"url": "example.org"}])
def test_a_description_that_readers_would_reject_is_refused(wrong):
    with pytest.raises(InputError, match=next(iter(wrong.values()))):
        LexiconInfo(**wrong)


def contents(folder):
    return {path.name: path.is_file() and path.read_text() for path in folder.iterdir()}


def test_a_folder_keeps_its_other_files(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "data").write_text("old")
    with replacing_files(tmp_path) as scratch:
        (scratch / "data").write_text("new")
    assert contents(tmp_path) == {"notes.txt": "mine", "data": "new"}


def test_a_folder_is_put_back_when_one_file_cannot_move_in(tmp_path):
    (tmp_path / "a").write_text("old")
    (tmp_path / "c").mkdir()
    with pytest.raises(InputError, match="it is a folder"), replacing_files(tmp_path) as scratch:
        for name in "abc":
            (scratch / name).write_text("new")
    assert contents(tmp_path) == {"a": "old", "c": False}
