"""The published experiment on a user's dictionaries, with its tables and figures."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, fields
from pathlib import Path

from ...errors import InputError
from ...evaluation import figures
from ...evaluation.gold import Gold, VerbPair
from ...evaluation.tuning import MethodResult, ModelResult, Tuning, experiment
from ...exporters.sheet import write_sheet
from ...files import StrPath
from ...graph.connection import Graph
from ...hypernyms import published
from ...hypernyms.model_files import file_name
from ...hypernyms.vectors import Vectors
from ...model import Method
from ...progress import log
from ...words import fold
from .material import Dictionaries, Material

DEFAULT = "default"
"""Stands for the language's default vectors in a list of models."""

MOST_MAPPED = 1000

_HYPERNYMS_MAPPED, _HYPONYMS_MAPPED = 6, 4


def tune(
    dictionaries: Dictionaries,
    gold: StrPath | Graph,
    out: StrPath,
    *,
    udpipe: str | None,
    vectors: Sequence[str] = (),
    verbs: Sequence[str] = (),
    seed: int = 0,
    lang: str | None = None,
    layout: str | None = None,
    vocabulary: StrPath | None = None,
) -> Tuning:
    """Choose a vector model and a threshold for ``infs``, and write three tables and two figures into a folder.

    ``verbs`` are drawn on the map; by default, the commonest hypernyms with a few hyponyms each.
    """
    material = Material(dictionaries, lang, layout)
    standard = material.read_gold(gold, vocabulary)
    infs, roots = (_judged(material, standard, Method(name, udpipe=udpipe)) for name in ("infs", "root-inf"))
    locations = _named(vectors or [DEFAULT])
    # One model at a time is in memory: some take gigabytes.
    models = {name: published.cosines(infs, _load(location, material.lang)) for name, location in locations.items()}
    tuning = experiment(material.verbs & standard.verbs, infs, roots, models, seed)

    folder, best = Path(out), tuning.best.model
    mapped = verbs or _families([pair for pair in models[best] if infs[pair]])
    map_verbs(mapped, folder, vectors=locations[best], lang=material.lang)
    figures.draw_thresholds(tuning, folder / "figure-2-threshold.png")
    for name, rows in (("1-methods", tuning.methods), ("2-models", tuning.models), ("3-test", tuning.test)):
        _write_table(folder / f"table-{name}.tsv", rows)
    return tuning


def map_verbs(verbs: Iterable[str], out: StrPath, *, vectors: str = DEFAULT, lang: str = "ru") -> Path:
    """Draw verbs on a plane by their vectors, as a PNG file in the folder ``out``. The log names those left off."""
    lemmas = list(dict.fromkeys(filter(None, map(fold, verbs))))
    if len(lemmas) > MOST_MAPPED:
        raise InputError(f"A map has room for {MOST_MAPPED} verbs, and these are {len(lemmas)}. Name fewer.")
    rows = _load(vectors, lang).lookup(lemmas)
    known = [lemma for lemma, row in zip(lemmas, rows, strict=True) if row.any()]
    if unknown := [lemma for lemma in lemmas if lemma not in known]:
        log.warning("Left off the map, for lack of a vector: %s.", ", ".join(unknown))
    if len(known) < 2:
        raise InputError("A map needs at least two verbs that the vectors know. Name more with --map, or check --lang.")
    path = Path(out, "figure-1-verbs.png")
    path.parent.mkdir(parents=True, exist_ok=True)
    figures.draw_map(known, rows[rows.any(axis=1)], file_name(vectors), path)
    return path


def _load(location: str, lang: str) -> Vectors:
    return published.open_vectors(None if location == DEFAULT else location, lang)


def _judged(material: Material, gold: Gold, method: Method) -> dict[VerbPair, bool]:
    pairs = {each.pair for each in material.predictions(published.unfiltered(material.definitions, method), gold)}
    return {pair: verdict for pair in sorted(pairs) if (verdict := gold.verdict(pair)) is not None}


def _named(locations: Sequence[str]) -> Mapping[str, str]:
    """Models go by their file's name, unless several have the same one."""
    names = Counter(map(file_name, set(locations)))
    return {file_name(location) if names[file_name(location)] == 1 else location: location for location in locations}


def _families(pairs: Sequence[VerbPair]) -> list[str]:
    verbs = []
    for hypernym, _ in Counter(high for _, high in pairs).most_common(_HYPERNYMS_MAPPED):
        verbs += [hypernym, *sorted((low for low, high in pairs if high == hypernym), key=len)[:_HYPONYMS_MAPPED]]
    return verbs


def _write_table(path: Path, rows: Sequence[MethodResult | ModelResult]) -> None:
    cells = ([round(cell, 3) if isinstance(cell, float) else cell for cell in astuple(row)] for row in rows)
    write_sheet(path, {column.name: 20 for column in fields(rows[0])}, cells, {})
