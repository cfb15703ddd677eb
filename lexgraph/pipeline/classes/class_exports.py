"""Exporting a stored classification."""

from pathlib import Path

from ...exporters.class_table import write_class_table
from ...exporters.contexts import write_cxt
from ...exporters.verbnet import write_verbnet
from ...graph.connection import Graph
from .class_views import stored_classes


def export_classes(graph: Graph, out: Path, format: str, classification: str | None = None) -> None:
    """Write classes as ``verbnet`` (a folder), ``classes`` (a table) or ``cxt`` (their verbs by their attributes)."""
    classes = stored_classes(graph, classification)
    if format == "verbnet":
        write_verbnet(classes, out)
    elif format == "classes":
        write_class_table(classes, out)
    else:
        entries: dict[str, set[str]] = {}
        for one in classes:
            for verb in one.verbs:
                entries.setdefault(verb, set()).update(one.attributes)
        write_cxt(entries, out, {name for one in classes for name in one.attributes})
