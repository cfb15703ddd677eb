"""The pairs table of a stored graph: what ``extract`` prints, after reviewers' decisions."""

from collections.abc import Collection, Iterator, Mapping

from ...exporters.pairs import Pair
from ...exporters.settings import Selection
from ...graph.connection import Graph
from ...words import verb_id
from .subsets import PLACEHOLDER, read_senses, read_subset


def read_pairs(
    graph: Graph,
    lang: str,
    selection: Selection,
    roots: Collection[str] | None,
    methods: Mapping[str, str],
    *,
    raw: bool,
    candidates: bool,
) -> Iterator[Pair]:
    """The pairs of one language. ``methods`` gives each source's; ``raw`` asks for its output without decisions."""
    links = [] if raw else graph.read("export_accepted", lang=lang)[0]["links"]
    if accepted := [True] * raw + [False] * candidates:
        reviewed = {(link[0], link[1]) for link in links if link[-1]}
        suggested = graph.read("export_suggested", lang=lang, methods=methods, accepted=accepted)[0]["links"]
        links += [link for link in suggested if (link[0], link[1]) not in reviewed]
    if roots is None:
        stored, within = read_senses(graph, lang), None
    else:
        subset = read_subset(graph, lang, selection, roots)
        stored, within = subset.stored, {*roots, *(sense.synset for sense in subset.senses)}

    for definition, lemma, sense, method, similarity, score, is_reviewed in links:
        low, high = stored[definition], stored.get(sense)
        if high and selection.sources and high.source not in selection.sources:
            high = None
        if not selection.admits(low.source, score, is_reviewed):
            continue
        if within is not None and not within >= {
            low.synset,
            high.synset if high else PLACEHOLDER + verb_id(lang, lemma),
        }:
            continue
        yield Pair(
            hyponym=low.lemma,
            hyponym_sense=low.number,
            hypernym=high.lemma if high else lemma,
            hypernym_sense=high.number if high else "",
            method=method,
            similarity=similarity,
            score=score,
            source=low.source,
            definition=low.gloss or (low.text if selection.may_gloss(low.source) else ""),
            hypernym_source=high.source if high else "",
            lang=lang,
        )
