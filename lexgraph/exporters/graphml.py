"""GraphML: the taxonomy of synsets, for Gephi, yEd, Cytoscape and networkx."""

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

from .wordnet import Synset, Wordnet

HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
ATTRIBUTES = {
    "graph": dict.fromkeys(["name", "version", "license", "email", "url", "citation"], "string"),
    "node": dict.fromkeys(["label", "lemmas", "lang", "gloss", "examples", "sources"], "string")
    | {"placeholder": "boolean"},
    "edge": {"relation": "string", "score": "double", "reviewed": "boolean", "sources": "string"},
}


def write_graphml(wordnets: Sequence[Wordnet], path: Path) -> None:
    """Write one directed graph, whose edges run from general to specific. Languages are its separate parts."""
    about = wordnets[0].lexicon
    described = {name: getattr(about, name) for name in ATTRIBUTES["graph"]}
    described["name"] = "; ".join(wordnet.lexicon.name for wordnet in wordnets)
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(HEAD)
        for owner, attributes in ATTRIBUTES.items():
            for name, kind in attributes.items():
                file.write(f'  <key id="{owner}-{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>\n')
        file.write(f'  <graph edgedefault="directed">\n    {_data("graph", **described)}\n')
        for wordnet in wordnets:
            file.writelines(_node(synset, wordnet.lang) for synset in wordnet.synsets)
        for wordnet in wordnets:
            for synset in wordnet.synsets:
                file.writelines(_edges(synset))
        file.write("  </graph>\n</graphml>\n")


def _data(owner: str, **values: str) -> str:
    return "".join([f'<data key="{owner}-{key}">{escape(text, False)}</data>' for key, text in values.items() if text])


def _node(synset: Synset, lang: str) -> str:
    members = synset.members
    data = _data(
        "node",
        label=members[0].lemma,
        lemmas="; ".join(member.lemma for member in members),
        lang=lang,
        gloss=" | ".join(gloss.text for gloss in synset.glosses),
        examples=" | ".join(example.text for member in members for example in member.examples),
        sources="; ".join(sorted({source for member in members for source in member.sources})),
        placeholder=str(synset.placeholder).lower(),
    )
    return f'    <node id="{synset.id}">{data}</node>\n'


def _edges(synset: Synset) -> Iterator[str]:
    for target, score, reviewed, source in synset.hyponyms:
        data = _data(
            "edge",
            relation="hyponym",
            score="" if score is None else str(score),
            reviewed=str(reviewed).lower(),
            sources=source,
        )
        yield f'    <edge source="{synset.id}" target="{target.id}">{data}</edge>\n'
