"""The experiment of Falk, Gardent and Lorenzo (2010), from the lexicons to its tables and figures."""

from dataclasses import dataclass
from pathlib import Path

from ...exporters.folders import replacing_files
from ...fca import rules, suggestions
from ...fca.classes import ClassFilter, Measures, as_classes, choose, measure
from ...fca.context import Context
from ...fca.lattice import Lattice
from ...files import StrPath
from . import drawing
from .classifying import measure_verbnet
from .lexicons import Attributes, Files, build_lattice, context_of, frames_first, read_lexicons

Rows = list[tuple[str, str, object]]

_MEASURES = ("classes", "mean verbs", "mean frames", "mean harmonic mean", "verbs covered")


@dataclass(frozen=True)
class PaperFigure:
    """One number of the paper, beside ours."""

    step: str
    figure: str
    paper: str
    here: str


def reproduce_classes(dicovalence: Files, ladl: Files, verbnet: Files, out: StrPath) -> list[PaperFigure]:
    """Run each step of the paper, draw its figures into a folder, and return its numbers beside the published ones."""
    french, tables, english = read_lexicons(dicovalence), read_lexicons(ladl), measure_verbnet(verbnet)
    plain = build_lattice(context_of(french, Attributes()), 0)
    joined = build_lattice(context_of([*french, *tables], Attributes()), 0)
    with replacing_files(Path(out)) as folder:
        drawing.coverage_of(plain, folder / "coverage.png", ClassFilter())
        drawing.hasse_of(plain, folder / "stable-classes.png", ClassFilter(), [], [])
        drawing.tables_of(joined, folder / "classes-per-table.png", drawing.PAPER_TABLES)
        drawing.hasse_of(joined, folder / "table-4.png", ClassFilter(min_frames=2), ["table:4"], [])
    steps: dict[str, Rows] = {
        "Dicovalence": [
            ("verbs", "3936", len(plain.context.verbs)),
            ("frames", "136", len(plain.context.attributes)),
            ("concepts", "2115", len(plain)),
        ],
        "Quantile 86%": [("classes", "315", len(choose(plain, ClassFilter(quantile=0.86))))],
        "315 most stable": _stable(plain),
        "VerbNet": _beside(english, "411", "14.96", "4.02", "4.67", "3626"),
        "With LADL tables": _with_tables(joined),
        "Rules": _rules(plain.context, context_of(tables, frames_first(tables, Attributes()))),
    }
    return [PaperFigure(step, name, paper, str(here)) for step, rows in steps.items() for name, paper, here in rows]


def _beside(found: Measures, *published: str) -> Rows:
    means = [f"{mean:.2f}" for mean in (found.mean_verbs, found.mean_frames, found.mean_harmonic)]
    return list(zip(_MEASURES, published, [found.classes, *means, found.covered], strict=True))


def _range(values: list[float], style: str = "d") -> str:
    return f"{min(values):{style}}–{max(values):{style}}" if values else ""


def _stable(lattice: Lattice) -> Rows:
    classes = as_classes(lattice, choose(lattice, ClassFilter(top=315)))
    found, verbs = measure([(one.verbs, one.frames) for one in classes]), len(lattice.context.verbs)
    return [
        *_beside(found, "315", "75.03", "3.51", "5.98", "3038")[1:],
        ("share covered", "77%", f"{found.covered / verbs:.0%}"),
        ("share in a class of two frames or more", "", f"{found.covered_by_two / verbs:.0%}"),
        ("frames in a class", "1–10", _range([len(one.frames) for one in classes])),
    ]


def _with_tables(lattice: Lattice) -> Rows:
    classes = as_classes(lattice, choose(lattice, drawing.PAPER_TABLES))
    covered, verbs = measure([(one.verbs, one.frames) for one in classes]).covered, len(lattice.context.verbs)
    return [
        ("verbs in both", "3536", verbs),
        ("classes", "500", len(classes)),
        ("frames in a class", "2–6", _range([len(one.frames) for one in classes])),
        ("verbs in a class", "9–237", _range([len(one.verbs) for one in classes])),
        ("verbs covered", "2192", covered),
        ("share covered", "62%", f"{covered / verbs:.0%}"),
    ]


def _rules(source: Context, target: Context) -> Rows:
    mined = rules.against(rules.mine(source), target)
    best, surest = (suggestions.select(mined, by, suggestions.PAPER_RULES) for by in ("applicability", "confidence"))
    total = len(mined) or 1
    return [
        ("rules", "", len(mined)),
        ("with confidence of 98% or more", "most", f"{sum(rule.confidence >= 0.98 for rule in mined) / total:.0%}"),
        ("with lift above 1", "almost all", f"{sum(rule.lift > 1 for rule in mined) / total:.0%}"),
        ("30 most applicable: under 5% of verbs", "most", sum((rule.applicability or 0) < 0.05 for rule in best)),
        ("30 most applicable: usefulness", "10%–40%", _range([rule.usefulness or 0 for rule in best], ".0%")),
        ("30 most applicable: confidence", "0.72–1", _range([rule.confidence for rule in best], ".2f")),
        ("pairs inferred by those", "1435", len(suggestions.by_rules(best, target))),
        ("pairs inferred by confidence, support and lift", "1157", len(suggestions.by_rules(surest, target))),
    ]
