"""Writing the graph in other programs' formats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...errors import InputError, NotFoundError
from ...exporters.folders import replacing_files
from ...exporters.graphml import write_graphml
from ...exporters.lmf import write_lmf
from ...exporters.ontolex import write_ontolex
from ...exporters.pairs import write_pairs
from ...exporters.settings import LexiconInfo, Selection
from ...exporters.wndb import write_wndb
from ...exporters.wordnet import Wordnet
from ...files import StrPath, replacing
from ...graph.connection import Graph
from ...graph.sources import Source, read_sources, refuse_unfinished
from ...memory import uncollected
from ...model import REVIEW
from ...progress import log
from ...words import fold
from ..views.lookup import Address, find
from .pairs_table import read_pairs
from .subsets import PLACEHOLDER, read_subset
from .wordnets import make_wordnet

WRITERS = {"lmf": write_lmf, "ontolex": write_ontolex, "graphml": write_graphml}
CLASS_FORMATS = ("verbnet", "cxt", "classes")
FORMATS = ("tsv", *WRITERS, "wndb", *CLASS_FORMATS)
SUFFIXES = {".tsv": "tsv", ".xml": "lmf", ".lmf": "lmf", ".ttl": "ontolex", ".graphml": "graphml", ".cxt": "cxt"}


@dataclass(frozen=True)
class ExportReport:
    """What was written."""

    format: str
    counts: Mapping[str, int]
    """How many pairs, or words, synsets and links. Empty for classes."""


@uncollected()
def export(
    graph: Graph,
    out: StrPath,
    *,
    format: str | None = None,
    selection: Selection | None = None,
    lexicon: LexiconInfo | None = None,
    candidates: bool = False,
    method: str | None = None,
    classification: str | None = None,
) -> ExportReport:
    """Write the graph to a file, or to a folder for ``wndb`` and ``verbnet``. A failure leaves ``out`` as it was.

    The format follows the suffix unless it is given. ``candidates`` and ``method`` are for the pairs table, and
    ``classification`` for the formats of classes.
    """
    path, selection, lexicon = Path(out), selection or Selection(), lexicon or LexiconInfo()
    format = _format_of(path, format)
    if (candidates or method) and format != "tsv":
        raise InputError("--candidates and --method are for the pairs table. Drop them, or add --format tsv.")
    if classification and format not in CLASS_FORMATS:
        raise InputError(f"--classification is for the formats {', '.join(CLASS_FORMATS)}. Give one with --format.")
    if format in CLASS_FORMATS and selection != Selection():
        raise InputError(f"The format {format} holds a whole classification. Choose it with --classification alone.")
    with graph.steady():
        sources = read_sources(graph)
        refuse_unfinished(sources.values())
        if format in CLASS_FORMATS:
            from ..classes.class_exports import export_classes

            export_classes(graph, path, format, classification)
            return ExportReport(format, {})
        chosen = _chosen_sources(graph, sources, selection)
        roots = _roots(graph, selection, sorted({source.lang for source in chosen}))
        if format == "tsv":
            _spare_dictionary(path, sources)
            return _export_pairs(graph, path, selection, roots, chosen, method, candidates)
        if format == "wndb" and len(roots) > 1:
            raise InputError(f"WNDB holds one language. Choose it: --lang {' or '.join(roots)}.")
        wordnets = _wordnets(graph, selection, lexicon, roots, chosen)
    return _export_wordnets(wordnets, path, format)


def _format_of(path: Path, given: str | None) -> str:
    format = given.lower() if given else SUFFIXES.get(path.suffix.lower())
    if format is None or format not in FORMATS:
        cause = f"There is no format {given!r}" if given else f"The name {path} does not tell the format"
        raise InputError(f"{cause}. Give --format with one of: {', '.join(FORMATS)}.")
    return format


def _chosen_sources(graph: Graph, sources: Mapping[str, Source], selection: Selection) -> list[Source]:
    if not sources:
        raise NotFoundError(f"{graph.db} holds no dictionary yet. Run `lexgraph build FILE` first.")
    for name in (*selection.sources, *(selection.glosses_from or ()), *(selection.examples_from or ())):
        if name not in sources and name != REVIEW:
            raise NotFoundError(f"The graph has no source {name!r}. It has: {', '.join(sources)}.")
    chosen = [
        source
        for source in sources.values()
        if (not selection.sources or source.name in selection.sources) and selection.lang in (None, source.lang)
    ]
    if not chosen:
        held = ", ".join(f"{source.name} ({source.lang})" for source in sources.values())
        raise NotFoundError(f"No source fits --lang and --source. The graph has: {held}.")
    return chosen


def _roots(graph: Graph, selection: Selection, langs: Sequence[str]) -> Mapping[str, set[str] | None]:
    """The languages to export, each with the synsets to start from, or ``None`` for all."""
    if not selection.roots:
        return dict.fromkeys(langs)
    roots: dict[str, set[str]] = {}
    for root in selection.roots:
        address = Address.parse(root)
        for verb in find(graph, root, langs):
            synsets = roots.setdefault(verb.lang, set())
            synsets.update(verb.synsets[definition.id] for definition in verb.definitions)
            if not address.number and not address.source:
                synsets.add(PLACEHOLDER + verb.id)
    return dict(sorted(roots.items()))


def _spare_dictionary(path: Path, sources: Mapping[str, Source]) -> None:
    """Dictionaries are often TSV too, and ``export verbs.tsv`` is an easy slip after ``build verbs.tsv``."""
    if fold(path.stem) in map(fold, sources) and path.is_file():
        with path.open("rb") as file:
            if not file.readline().startswith(b"hyponym\thyponym_sense\t"):
                raise InputError(f"{path} looks like the dictionary that the source was built from. Name another file.")


def _export_pairs(
    graph: Graph,
    path: Path,
    selection: Selection,
    roots: Mapping[str, set[str] | None],
    sources: Sequence[Source],
    method: str | None,
    candidates: bool,
) -> ExportReport:
    methods = {source.name: method or source.method.name for source in sources if source.method}
    pairs = [
        pair
        for lang, tops in roots.items()
        for pair in read_pairs(graph, lang, selection, tops, methods, raw=bool(method), candidates=candidates)
    ]
    if method and not pairs:
        raise NotFoundError(f"The graph has no such pairs of the method {method!r}. Build with that --method first.")
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        write_pairs(pairs, file)
    return ExportReport("tsv", {"pairs": len(pairs)})


def _wordnets(
    graph: Graph,
    selection: Selection,
    lexicon: LexiconInfo,
    roots: Mapping[str, set[str] | None],
    sources: Sequence[Source],
) -> list[Wordnet]:
    wordnets = []
    for lang, tops in roots.items():
        valency = [source.name for source in sources if source.lang == lang and source.kind == "valency"]
        about = lexicon.of_language(lang, alone=len(roots) == 1)
        wordnet = make_wordnet(graph, read_subset(graph, lang, selection, tops), selection, about, valency)
        if wordnet.words:
            wordnets.append(wordnet)
    if not wordnets:
        raise NotFoundError("These options leave no verb to export. Check --root and --source.")
    return wordnets


def _export_wordnets(wordnets: Sequence[Wordnet], path: Path, format: str) -> ExportReport:
    if format == "wndb":
        with replacing_files(path) as scratch:
            write_wndb(wordnets[0], scratch)
    else:
        with replacing(path) as scratch:
            WRITERS[format](wordnets, scratch)
    if format != "graphml" and not wordnets[0].lexicon.license:
        log.warning("The export states no licence. Before you publish it, give --license and --email.")
    synsets = [synset for wordnet in wordnets for synset in wordnet.synsets]
    counts = {
        "words": sum(len(wordnet.words) for wordnet in wordnets),
        "synsets": len(synsets),
        "links": sum(len(synset.hypernyms) for synset in synsets),
    }
    return ExportReport(format, counts)
