"""From accepted candidates and decisions to HYPERNYM_OF, and from that to the taxonomy of synsets.

Each step writes only what differs and can be repeated, so a build runs them over a language, and a decision over the
few verbs and synsets that it bears on.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ...graph.connection import Graph, Row
from ...graph.decisions import Decision
from ...graph.sources import Source
from ...graph.store import drop_links, drop_nodes, ensure_verbs, in_batches, update_links
from ...hypernyms.pruning import Edge, prune
from .standing import Standing, applies, synsets_of


def apply_glosses(graph: Graph, standing: Standing) -> None:
    """Give definitions the wording that reviewers chose."""
    if standing.glosses:
        graph.write("apply_glosses", rows=list(standing.glosses.items()))


def derive_links(graph: Graph, verbs: Sequence[str], sources: Iterable[Source], standing: Standing) -> None:
    """Bring the hypernyms of these verbs up to date."""
    methods = {source.name: source.method.name for source in sources if source.method}
    scope = set(verbs)
    verdicts = {key: verdict for key, verdict in standing.verdicts.items() if verdict.verb in scope}
    present = synsets_of(graph, verdicts.values())
    decided: dict[str, list[Row]] = defaultdict(list)
    accepted: dict[str, set[str]] = defaultdict(set)
    for (definition, hypernym), verdict in verdicts.items():
        if applies(verdict, present):
            accept = verdict.kind == "accept"
            decided[definition].append({"verb": hypernym, "accept": accept, "sense": verdict.target_definition or None})
            if accept:
                accepted[verdict.lang].add(verdict.target)
    for lang, lemmas in accepted.items():
        ensure_verbs(graph, lang, lemmas)
    given = {"methods": methods, "decided": decided, "added": standing.added}
    in_batches(graph, lambda batch: _derive(graph, "derive_links", verbs=batch, **given), verbs, "Linking verbs")


def derive_placeholders(graph: Graph, verbs: Sequence[str]) -> None:
    """Give a synset to those of the verbs that are a hypernym in a sense that no source defines, and to no others."""
    found = in_batches(graph, lambda batch: graph.write("derive_placeholders", verbs=batch), verbs, "Linking verbs")
    drop_nodes(graph, [id for [row] in found for id in row["obsolete"]])


def derive_taxonomy(graph: Graph, synsets: Sequence[str], standing: Standing, *, whole: bool = False) -> None:
    """Bring the hypernyms of these synsets up to date. They must include all of their own descendants.

    ``whole`` says that no other synset of their language has a hypernym.
    """
    scope = set(synsets)
    links = _links(graph, "links_above", synsets) if whole else _closure(graph, "links_above", synsets, "high")
    reasons = _reasons(links, standing, synsets_of(graph, _rejections(standing).values()))
    changes = [
        (link["key"], {"pruned": reason})
        for link, reason in zip(links, reasons, strict=True)
        if link["low"] in scope and reason != link["pruned"]
    ]
    update_links(graph, changes)
    in_batches(graph, lambda batch: _derive(graph, "derive_taxonomy", synsets=batch), synsets, "Linking senses")


def with_descendants(graph: Graph, synsets: Sequence[str]) -> list[str]:
    """The synsets and all that are linked below them, pruned or not: those whose pruning they bear on."""
    return sorted({*synsets, *(link["low"] for link in _closure(graph, "links_below", synsets, "low"))})


def _derive(graph: Graph, query: str, **parameters: object) -> None:
    drop_links(graph, graph.write(query, **parameters)[0]["obsolete"])


def _links(graph: Graph, query: str, synsets: Sequence[str]) -> list[Row]:
    parts = in_batches(graph, lambda batch: graph.read(query, synsets=batch), synsets, "Reading links")
    return [link for [part] in parts for link in part["links"]]


def _closure(graph: Graph, query: str, start: Sequence[str], end: str) -> list[Row]:
    links: list[Row] = []
    seen = level = set(start)
    while level:
        found = _links(graph, query, sorted(level))
        links += found
        level = {link[end] for link in found} - seen
        seen = seen | level
    return links


def _rejections(standing: Standing) -> Mapping[tuple[str, str], Decision]:
    return {key: verdict for key, verdict in standing.verdicts.items() if verdict.kind == "reject"}


def _reasons(links: Sequence[Row], standing: Standing, synset_of: Mapping[str, str]) -> list[str | None]:
    """Why each link is left out of the taxonomy, if it is.

    A rejection speaks for its whole synset: a synonym's unreviewed link must not bring the same hypernym back.
    """
    refused = {
        (synset_of.get(definition), high)
        for (definition, verb), verdict in _rejections(standing).items()
        for high in (verb, synset_of.get(verdict.target_definition))
    }
    overruled = [
        not link["reviewed"] and not refused.isdisjoint([(link["low"], link["verb"]), (link["low"], link["high"])])
        for link in links
    ]
    strengths: dict[Edge, tuple[bool, float]] = {}
    for link, out in zip(links, overruled, strict=True):
        if not out:
            edge, strength = (link["low"], link["high"]), (link["reviewed"], link["score"] or 0.0)
            strengths[edge] = max(strength, strengths.get(edge, strength))
    pruned = prune(strengths)
    return [
        "rejected" if out else pruned.get((link["low"], link["high"]))
        for link, out in zip(links, overruled, strict=True)
    ]
