"""Other people's readers of the exports, each giving the same view: what is above what."""

import subprocess
import tempfile
import warnings
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import networkx
import nltk
import rdflib
import wn
import wn.lmf
import wn.validate
from lxml import etree
from nltk.corpus.reader import WordNetCorpusReader
from support import need, shared

WN = rdflib.Namespace("https://globalwordnet.github.io/schemas/wn#")
ONTOLEX = rdflib.Namespace("http://www.w3.org/ns/lemon/ontolex#")
VARTRANS = rdflib.Namespace("http://www.w3.org/ns/lemon/vartrans#")


def spelt(lemmas):
    """Lemmas in a form that all formats share."""
    return frozenset(lemma.lower().replace("ё", "е").replace("_", " ").replace("’", "'") for lemma in lemmas)


def in_graph(server, lang):
    """The graph's own taxonomy, read with the driver."""
    rows = server.run(
        """MATCH (high:Synset)-[:HAS_HYPONYM {lexgraph: true}]->(low:Synset {lang: $lang})
        RETURN [(low)<-[:IN_SYNSET]-(d) | d.lemma] AS low,
               [(high)<-[:IN_SYNSET|HAS_PLACEHOLDER]-(d) | d.lemma] AS high""",
        lang=lang,
    )
    return Counter((spelt(row["low"]), spelt(row["high"])) for row in rows)


def validate_lmf(path):
    """Check a file by the DTD and by all of ``wn``'s checks, warnings included."""
    dtd = etree.DTD(str(shared("data/schemas/WN-LMF-1.4.dtd")))
    assert dtd.validate(etree.parse(path)), dtd.error_log.filter_from_errors()[:3]
    for lexicon in wn.lmf.load(path, progress_handler=None)["lexicons"]:
        report = wn.validate.validate(lexicon, progress_handler=None)
        assert {code: list(check["items"])[:3] for code, check in report.items() if check["items"]} == {}


@contextmanager
def added_to_wn(path):
    """A valid file's lexicons, in a ``wn`` database of their own."""
    validate_lmf(path)
    home = tempfile.mkdtemp(dir=path.parent)
    earlier, wn.config.data_directory = wn.config.data_directory, home
    try:
        wn.add(path, progress_handler=None)
        yield wn.Wordnet("*")
    finally:
        wn.config.data_directory = earlier


def in_wn(wordnet):
    lemmas = {synset: spelt(synset.lemmas()) for synset in wordnet.synsets()}
    return Counter((lemmas[low], lemmas[high]) for low in lemmas for high in low.hypernyms())


class _Reader(WordNetCorpusReader):
    def map_wn(self, version="wordnet"):
        """NLTK would look for Princeton's own files, to map this wordnet onto them."""


def opened_in_nltk(folder):
    nltk.data.path.append(str(folder))
    with warnings.catch_warnings(action="ignore"):
        return _Reader(str(folder), None)


def in_nltk(reader):
    return Counter(
        (spelt(low.lemma_names()), spelt(high.lemma_names()))
        for low in reader.all_synsets("v")
        for high in low.hypernyms()
    )


def princeton(folder, *arguments):
    """What Debian's ``wn`` prints. Its exit status is a count of senses, so only a signal is a failure."""
    need(Path("/usr/bin/wn").exists(), "Debian's package wordnet is absent")
    done = subprocess.run(
        ["/usr/bin/wn", *arguments], env={"WNSEARCHDIR": str(folder)}, capture_output=True, text=True, timeout=60
    )
    assert done.returncode >= 0 and not done.stderr, done.stderr
    return done.stdout


def in_rdf(rdf):
    lemmas = {}
    for entry, sense in rdf.subject_objects(ONTOLEX.sense):
        lemma = rdf.value(rdf.value(entry, ONTOLEX.canonicalForm), ONTOLEX.writtenRep)
        lemmas.setdefault(rdf.value(sense, ONTOLEX.reference), []).append(str(lemma))
    return Counter(
        (spelt(lemmas[rdf.value(link, VARTRANS.source)]), spelt(lemmas[rdf.value(link, VARTRANS.target)]))
        for link in rdf.subjects(VARTRANS.category, WN.hypernym)
    )


def in_graphml(path):
    network = networkx.read_graphml(path)
    assert networkx.is_directed_acyclic_graph(network)
    lemmas = {node: spelt(text.split("; ")) for node, text in network.nodes(data="lemmas")}
    return Counter((lemmas[low], lemmas[high]) for high, low in network.edges)
