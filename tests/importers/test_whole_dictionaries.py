"""Debian's GCIDE and Littré, against counts that are made here without lexgraph's parsers."""

import gzip
import re
import struct
import unicodedata
from pathlib import Path

from support import need

from lexgraph.pipeline.reading import read_dictionary

GCIDE = Path("/usr/share/dictd/gcide.index")
LITTRE = Path("/usr/share/stardict/dic/XMLittre.ifo")


def bare(word):
    word = re.sub(r"\.\d+| \(s[e']\)|^s'|^se ", "", word.lower())
    return unicodedata.normalize("NFD", word).encode("ascii", "ignore")


def test_gcide():
    need(GCIDE.exists(), "Debian's dict-gcide is absent")
    text = gzip.decompress(GCIDE.with_suffix(".dict.dz").read_bytes()).decode(errors="replace")
    verbs = {word.lower() for word in re.findall(r"\n([A-Za-z-]+) \\[^\\\n]*\\(?: \([^()]*\))?,? v\.", text)}
    dictionary = read_dictionary(GCIDE)
    coverage = len(verbs & {sense.lemma for sense in dictionary.senses}) / len(verbs)
    print(f"GCIDE: {coverage:.1%} of {len(verbs)} verbs; {len(dictionary.senses)} senses")
    assert (dictionary.layout, dictionary.lang, dictionary.problems) == ("gcide", "en", ())
    assert len(verbs) > 12_000 and coverage > 0.99
    debris = [sense for sense in dictionary.senses if re.search(r"Webster|--|[{}\\]|; as,|\[Obs", sense.text)]
    assert len(debris) < len(dictionary.senses) / 1000


def test_littre():
    need(LITTRE.exists(), "Debian's stardict-xmlittre is absent")
    data = gzip.decompress(LITTRE.with_suffix(".dict.dz").read_bytes())
    verbs = set()
    for key, place in re.findall(rb"(?s)([^\0]*)\0(.{8})", LITTRE.with_suffix(".idx").read_bytes()):
        offset, size = struct.unpack(">II", place)
        if re.search(rb"\) v\. (?:a|n|r..fl)\.", data[offset : offset + min(size, 400)].partition(b"\n")[0]):
            verbs.add(bare(key.decode()))
    dictionary = read_dictionary(LITTRE)
    coverage = len(verbs & {bare(sense.lemma) for sense in dictionary.senses}) / len(verbs)
    print(f"Littré: {coverage:.1%} of {len(verbs)} verbs; {len(dictionary.senses)} senses")
    assert (dictionary.layout, dictionary.lang, dictionary.problems) == ("littre", "fr", ())
    assert len(verbs) > 7000 and coverage > 0.98
    assert {"s'abstenir", "se laver", "écouter"} <= {sense.lemma for sense in dictionary.senses}
    debris = [sense for sense in dictionary.senses if re.search(r"[<>□]|^Terme d|^Fig\.|[A-Z]{3}", sense.text)]
    assert len(debris) < len(dictionary.senses) / 200
