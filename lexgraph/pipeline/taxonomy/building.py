"""Building and removing dictionaries. Everything is read and scored before the first change is committed."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from dataclasses import replace as changed
from pathlib import Path

from ...errors import InputError
from ...files import StrPath
from ...graph.connection import Graph
from ...graph.decisions import read_decisions
from ...graph.definitions import Stored, read_candidates, read_definitions
from ...graph.sources import Source, drop_source, put_sources, read_sources
from ...hypernyms.analysis import analyse
from ...hypernyms.methods import threshold_of
from ...memory import uncollected
from ...model import Analysis, Definition, Method
from ...settings import FILE, Settings
from .extracting import analyse_jobs
from .jobs import Job, check_names, read_jobs, with_free_numbers
from .planning import Plan, plan
from .rehearsing import rehearse
from .standing import Standing
from .writing import carry_out


@dataclass(frozen=True)
class BuildReport:
    """What a build did to one source. The counts are of definitions."""

    source: str
    lang: str
    definitions: int
    placed: int
    """Those with an accepted hypernym."""
    added: int
    updated: int
    removed: int


def build(
    graph: Graph,
    files: StrPath | Iterable[StrPath],
    *,
    lang: str | None = None,
    source: str | None = None,
    layout: str | None = None,
    method: Method = Method(),
    replace: bool = False,
) -> list[BuildReport]:
    """Read dictionaries into the graph, and bring the taxonomy up to date.

    A source is named after its file unless ``source`` is given. Building a source again writes what has changed;
    where that would keep under half of its definitions, ``replace`` must be set.
    """
    return _build(graph, read_jobs(files, lang, source, layout, method), replace=replace)


def build_all(graph: Graph, settings: Settings, *, replace: bool = False) -> list[BuildReport]:
    """Build the sources that a settings file lists, each with its own method."""
    if not settings.sources:
        raise InputError(f"Name a dictionary to build, or list some as [[source]] in {FILE}.")
    jobs = [
        job
        for each in settings.sources
        for job in read_jobs(each.files, each.lang, each.name, each.layout, each.method)
    ]
    check_names([job.name for job in jobs])
    return _build(graph, jobs, replace=replace)


@uncollected()
def _build(graph: Graph, jobs: Sequence[Job], *, replace: bool) -> list[BuildReport]:
    """Build sources that have been read."""
    jobs = [changed(job, method=_absolute(job.method)) for job in jobs]
    thresholds = {job.name: threshold_of(job.method, job.lang) for job in jobs}
    by_lang = {lang: [job for job in jobs if job.lang == lang] for lang in sorted({job.lang for job in jobs})}
    empty = graph.is_empty()
    if empty or {job.name for job in jobs} - read_sources(graph).keys():
        rehearse(graph, sum(len(job.definitions) for job in jobs))
    # A database is set up only once the input has proved usable.
    early = {lang: analyse_jobs(group) for lang, group in by_lang.items()} if empty else {}
    with graph.writing():
        sources = read_sources(graph)
        standing = Standing.of(read_decisions(graph))
        moved = [job for job in jobs if _check_kind(job, sources, replace)]
        built = [Source(job.name, "dictionary", job.lang, True, job.method, thresholds[job.name]) for job in jobs]
        after = sources | {source.name: source for source in built}
        plans, reports = [], []
        for lang, group in by_lang.items():
            stored = read_definitions(graph, lang, (each for job in group for each in job.definitions))
            fresh = [definition for job in group for definition in _merged(job, stored, replace)]
            names = {job.name for job in group}
            definitions, analysis = (
                early[lang] if lang in early and not sources else _analyse(graph, lang, fresh, names, stored, after)
            )
            plans.append(plan(graph, lang, definitions, _methods(after, lang), analysis, stored, standing))
            reports += [_report(job, definitions, analysis, plans[-1]) for job in group]
        if after != sources or any(each.definitions or each.vanished or each.verbs for each in plans):
            for job in moved:
                remove_dictionary(graph, sources[job.name])
            put_sources(graph, [changed(source, finished=False) for source in built])
            for each in plans:
                carry_out(graph, each, after.values(), standing)
            put_sources(graph, built)
    return reports


def remove_dictionary(graph: Graph, source: Source) -> None:
    """Drop a dictionary, and rank the others of its language as if it had never been there. Needs the lock."""
    after = {name: other for name, other in read_sources(graph).items() if name != source.name}
    standing = Standing.of(read_decisions(graph))
    stored = read_definitions(graph, source.lang)
    definitions, analysis = _analyse(graph, source.lang, [], {source.name}, stored, after)
    changes = plan(graph, source.lang, definitions, _methods(after, source.lang), analysis, stored, standing)
    put_sources(graph, [changed(source, finished=False)])
    carry_out(graph, changes, after.values(), standing)
    drop_source(graph, source.name)


def _methods(sources: Mapping[str, Source], lang: str) -> dict[str, Method]:
    return {name: source.method for name, source in sources.items() if source.method and source.lang == lang}


def _analyse(
    graph: Graph,
    lang: str,
    fresh: Sequence[Definition],
    names: set[str],
    stored: Mapping[str, Stored],
    sources: Mapping[str, Source],
) -> tuple[list[Definition], Analysis]:
    """Analyse the fresh definitions of the sources ``names`` together with the stored ones of all others."""
    methods = _methods(sources, lang)
    others = methods.keys() - names
    kept = [each.definition for each in stored.values() if each.definition.source in others]
    definitions = sorted([*fresh, *kept], key=Definition.order)
    # Only the ranker's candidates depend on other entries. Keeping the rest spares their models.
    known = {
        name: read_candidates(graph, name, methods[name].name) for name in others if methods[name].name != "ranker"
    }
    return definitions, analyse(definitions, methods, known) if definitions else Analysis((), (), {})


def _check_kind(job: Job, sources: Mapping[str, Source], replace: bool) -> bool:
    """Whether the job takes the name of a dictionary in another language."""
    old = sources.get(job.name)
    if old and old.kind != "dictionary":
        raise InputError(
            f"The source {job.name!r} is a valency lexicon. Give the dictionary another name with --source."
        )
    if old and old.lang != job.lang and not replace:
        raise _other_file(job, f"is in {old.lang}, and this file in {job.lang}")
    return bool(old and old.lang != job.lang)


def _merged(job: Job, stored: Mapping[str, Stored], replace: bool) -> list[Definition]:
    """The job's definitions, and the stored ones that its unreadable articles would otherwise take away."""
    old = sorted(
        (each.definition for each in stored.values() if each.definition.source == job.name), key=Definition.order
    )
    ids = {definition.id for definition in job.definitions}
    shrunk = Counter(each.verb for each in old) - Counter(each.verb for each in job.definitions)
    rescued = [each for each in old if each.id not in ids and each.verb in job.unreadable and each.verb in shrunk]
    kept = sum(each.id in ids for each in old) + len(rescued)
    if kept * 2 < len(old) and not replace:
        raise _other_file(job, f"has {len(old)} definitions, and this file would keep only {kept} of them")
    merged = [*job.definitions, *rescued]
    if not rescued:
        return merged
    senses = with_free_numbers(job.lang, (each.sense for each in merged))
    return [changed(each, sense=sense) for each, sense in zip(merged, senses, strict=True)]


def _other_file(job: Job, difference: str) -> InputError:
    return InputError(
        f"The stored source {job.name!r} {difference}. "
        "Give the file a name of its own with --source, or add --replace if it is meant to take that source's place."
    )


def _absolute(method: Method) -> Method:
    """Later builds rank this source again, perhaps from another working folder."""
    paths = {
        field.name: str(Path(value).expanduser().absolute())
        for field in fields(method)
        if field.name != "name" and isinstance(value := getattr(method, field.name), str) and Path(value).exists()
    }
    return method.changed(**paths)


def _report(job: Job, definitions: Sequence[Definition], analysis: Analysis, changes: Plan) -> BuildReport:
    ids = {definition.id for definition in definitions if definition.source == job.name}
    written = ids & {item.definition.id for item in changes.definitions}
    return BuildReport(
        job.name,
        job.lang,
        definitions=len(ids),
        placed=len(ids & {candidate.definition for candidate in analysis.candidates if candidate.accepted}),
        added=len(written - changes.stored),
        updated=len(written & changes.stored),
        removed=sum(definition.source == job.name for definition in changes.vanished),
    )
