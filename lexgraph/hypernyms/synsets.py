"""Which senses are one meaning."""

from collections.abc import Iterable

from ..model import Definition, Relation


def group(definitions: Iterable[Definition], relations: Iterable[Relation]) -> dict[str, str]:
    """For each definition's id, the least id in its synset."""
    rows: dict[tuple[str, str], str] = {}
    leaders = {}
    for definition in sorted(definitions, key=lambda definition: definition.id):
        row = definition.sense.row
        leaders[definition.id] = rows.setdefault((definition.source, row), definition.id) if row else definition.id
    return leaders
