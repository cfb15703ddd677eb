"""Hypernym pairs without a database."""

from collections.abc import Iterable, Sequence

from ...exporters.pairs import Pair
from ...files import StrPath
from ...hypernyms.analysis import analyse
from ...model import Analysis, Definition, Method
from .jobs import Job, read_jobs


def extract(
    files: StrPath | Iterable[StrPath],
    *,
    lang: str | None = None,
    source: str | None = None,
    layout: str | None = None,
    method: Method = Method(),
    candidates: bool = False,
) -> list[Pair]:
    """The links that ``build`` would accept; with ``candidates`` also those under the threshold."""
    pairs = []
    jobs = read_jobs(files, lang, source, layout, method)
    for language in sorted({job.lang for job in jobs}):
        definitions, analysis = analyse_jobs([job for job in jobs if job.lang == language])
        by_id = {definition.id: definition for definition in definitions}
        for found in analysis.candidates:
            if found.accepted or candidates:
                low, high = by_id[found.definition], by_id.get(found.sense or "")
                pairs.append(
                    Pair(
                        hyponym=low.sense.lemma,
                        hyponym_sense=low.sense.number,
                        hypernym=high.sense.lemma if high else found.hypernym,
                        hypernym_sense=high.sense.number if high else "",
                        method=found.method,
                        similarity=found.similarity,
                        score=found.score,
                        source=low.source,
                        definition=low.sense.text,
                        hypernym_source=high.source if high else "",
                        lang=language,
                    )
                )
    return sorted(pairs, key=Pair.order)


def analyse_jobs(jobs: Sequence[Job]) -> tuple[list[Definition], Analysis]:
    """Analyse sources of one language as if the graph held no others."""
    definitions = sorted((definition for job in jobs for definition in job.definitions), key=Definition.order)
    return definitions, analyse(definitions, {job.name: job.method for job in jobs})
