"""Pairwise precision and recall of synsets, against Wiktionary's synonym links and against WordNet's synsets."""

import tempfile
from collections import defaultdict
from itertools import combinations
from pathlib import Path

from measure import DATA

import lexgraph

INDEX = Path("/usr/share/wordnet/index.verb")  # From Debian's wordnet-base.


def wordnet_synonyms() -> str:
    """A gold table of the senses that share a synset. The index lists each verb's synsets in order of its senses."""
    members = defaultdict(list)
    for line in INDEX.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            lemma, _, count, *rest = line.split()
            for number, synset in enumerate(rest[-int(count) :], 1):
                members[synset].append(f"{lemma}\t{number}")
    rows = (f"{one}\tsynonym\t{other}\n" for senses in members.values() for one, other in combinations(senses, 2))
    return "lemma\tnumber\trelation\ttarget\ttarget_number\n" + "".join(rows)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (english := Path(folder, "wordnet.tsv")).write_text(wordnet_synonyms(), encoding="utf-8")
        golds = {"ru/wiktionary-verbs.tsv": DATA / "ru/wiktionary-sense-links.tsv", "en/wordnet-verbs.tsv": english}
        for name, gold in golds.items():
            score = lexgraph.evaluate_synsets(DATA / name, gold)
            print(
                f"{name}: {score.synsets} synsets of several verbs, the largest of {score.largest}; "
                f"{score.pairs} pairs, {score.judged} judged; precision {score.precision}, recall {score.recall}"
            )


if __name__ == "__main__":
    main()
