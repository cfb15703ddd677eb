"""Pictures of a lexicon's classes. None needs a database."""

import difflib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...errors import InputError, NotFoundError
from ...evaluation import class_figures, hasse
from ...evaluation.class_figures import Coverage
from ...fca import bits
from ...fca.classes import ClassFilter, as_classes, choose, measure
from ...fca.lattice import Lattice
from ...files import StrPath
from ...valency import kind_of
from ...words import fold
from .lexicons import Attributes, Files, build_lattice, read_context

DIAGRAM_CLASSES = 24
MAX_DIAGRAM_CLASSES = 200
PAPER_TABLES = ClassFilter(top=500, min_frames=2, min_tables=1)

_QUANTILES = range(95, 69, -1)


def draw_hasse(
    files: Files,
    out: StrPath,
    selection: ClassFilter | None = None,
    attributes: Attributes | None = None,
    *,
    having: Sequence[str] = (),
    verbs: Sequence[str] = (),
) -> None:
    """Draw the most stable classes, or those of them that have some attributes (``table:4``, a frame) or verbs."""
    selection = selection or ClassFilter()
    hasse_of(build_lattice(read_context(files, attributes), selection.min_support), Path(out), selection, having, verbs)


def hasse_of(lattice: Lattice, out: Path, selection: ClassFilter, having: Sequence[str], verbs: Sequence[str]) -> None:
    """``draw_hasse`` for a lattice that is at hand."""
    context = lattice.context
    wanted = {context.attributes[_find(name, context.attributes, "attribute")] for name in having}
    among = lattice.how_many(wanted) == len(wanted)
    for verb in verbs:
        among &= ~(lattice.intents & ~bits.pack(context.table[[_find(verb, context.verbs, "verb")]])).any(axis=1)
    if selection.top is None and selection.quantile is None:
        selection = replace(selection, top=DIAGRAM_CLASSES)
    concepts = choose(lattice, selection, among)
    if not 0 < len(concepts) <= MAX_DIAGRAM_CLASSES:
        raise InputError(f"A diagram holds 1 to {MAX_DIAGRAM_CLASSES} classes, and these filters keep {len(concepts)}.")
    about = f" with {', '.join([*sorted(wanted), *verbs])}" if wanted or verbs else ""
    hasse.draw_hasse(as_classes(lattice, concepts), f"The {len(concepts)} most stable classes{about}", out)


def draw_coverage(
    files: Files, out: StrPath, selection: ClassFilter | None = None, attributes: Attributes | None = None
) -> list[Coverage]:
    """Plot the verbs covered against the stability quantile, and return the points."""
    selection = selection or ClassFilter()
    return coverage_of(build_lattice(read_context(files, attributes), selection.min_support), Path(out), selection)


def coverage_of(lattice: Lattice, out: Path, selection: ClassFilter) -> list[Coverage]:
    """``draw_coverage`` for a lattice that is at hand."""
    kept = [choose(lattice, replace(selection, top=None, quantile=quantile / 100)) for quantile in _QUANTILES]
    frames = {concept: [n for n in lattice.intent(concept) if kind_of(n) == "frame"] for concept in kept[-1]}
    extents = {concept: lattice.extent(concept) for concept in kept[-1]}
    points = []
    for quantile, concepts in zip(_QUANTILES, kept, strict=True):
        measures = measure([(extents[concept], frames[concept]) for concept in concepts])
        points.append(Coverage(quantile, len(concepts), measures.covered, measures.covered_by_two))
    class_figures.draw_coverage(points, len(lattice.context.verbs), out)
    return points


def draw_tables(
    files: Files, out: StrPath, selection: ClassFilter | None = None, attributes: Attributes | None = None
) -> None:
    """Plot the number of classes per LADL table. By default, of the 500 most stable with a table and two frames."""
    selection = selection or PAPER_TABLES
    tables_of(build_lattice(read_context(files, attributes), selection.min_support), Path(out), selection)


def tables_of(lattice: Lattice, out: Path, selection: ClassFilter) -> None:
    """``draw_tables`` for a lattice that is at hand."""
    if not (tables := [name for name in lattice.context.attributes if kind_of(name) == "table"]):
        raise InputError("The lexicon has no tables. Name the LADL's folder too, or write attributes as table:NAME.")
    class_figures.draw_tables(as_classes(lattice, choose(lattice, selection)), tables, out)


def _find(name: str, names: Sequence[str], what: str) -> int:
    folded = [fold(one) for one in names]
    if name in names:
        return names.index(name)
    if fold(name) in folded:
        return folded.index(fold(name))
    near = difflib.get_close_matches(name, names)
    raise NotFoundError(f"The lexicon has no {what} {name!r}." + f" Did you mean: {'; '.join(near)}?" * bool(near))
