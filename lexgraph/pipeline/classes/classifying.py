"""Verb classes from valency lexicons."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from ...errors import InputError
from ...fca import roles as thematic
from ...fca.classes import ClassFilter, Measures, as_classes, choose, measure
from ...fca.context import Context
from ...fca.search import Engine, search
from ...valency import Entries, Lexicon, VerbClass
from ...words import fold
from .lexicons import Attributes, Files, build_lattice, context_of, of_kind, read_lexicons

if TYPE_CHECKING:
    from ...graph.connection import Graph
    from .storing import Naming


@dataclass(frozen=True)
class Classification:
    """The classes of a lexicon."""

    name: str
    verbs: int
    attributes: int
    concepts: int
    """In the lattice, before any filter but the least support."""
    exact: bool
    """False where the stabilities are lower bounds."""
    classes: Sequence[VerbClass]

    def measures(self) -> Measures:
        """The figures that compare it with another classification."""
        return measure([(one.verbs, one.frames) for one in self.classes if one.verbs and one.attributes])


def find_classes(
    files: Files, selection: ClassFilter | None = None, attributes: Attributes | None = None, roles: Files | None = None
) -> Classification:
    """The classes of valency lexicons. It needs no database. ``roles`` is a lexicon to take thematic roles from."""
    attributes = attributes or Attributes()
    lexicons = read_lexicons(files, attributes.conversion)
    context = _one_spelling(context_of(lexicons, attributes))
    known = read_roles(roles) if roles else {}
    return _classes(_name(lexicons), context, selection or ClassFilter(), known, search)


def classes(
    graph: "Graph",
    files: Files,
    selection: ClassFilter | None = None,
    attributes: Attributes | None = None,
    roles: Files | None = None,
    *,
    naming: "Naming | None" = None,
    engine: str = "fast",
) -> Classification:
    """Find the classes of valency lexicons, and write both to the graph. ``engine`` is ``fast`` or ``cypher``."""
    from ...graph.valency import concept_parts
    from .cypher_engine import search_in_graph
    from .storing import Naming, named, store

    if engine not in ("fast", "cypher"):
        raise InputError(f"There is no engine {engine!r}. Choose fast or cypher.")
    selection, attributes, naming = selection or ClassFilter(), attributes or Attributes(), naming or Naming()
    lexicons = named(read_lexicons(files, attributes.conversion), naming)
    context = _one_spelling(context_of(lexicons, attributes))
    find = partial(_classes, naming.name or _name(lexicons), context, selection, read_roles(roles) if roles else {})
    if engine == "fast":
        found = find(search)
    else:
        with graph.writing():
            found = find(partial(search_in_graph, graph))
    options = asdict(selection) | asdict(attributes) | {"exact": found.exact}
    parts = concept_parts(found.name, lexicons[0].lang, found.classes)
    store(graph, found.name, lexicons, context, "Concept", parts, options, naming.replace)
    return found


def measure_verbnet(files: Files) -> Measures:
    """The figures of a lexicon's own classes: those with a frame, with subclasses' members and inherited frames."""
    lexicons = read_lexicons(files)
    if not (own := [one for lexicon in lexicons for one in lexicon.classes]):
        raise InputError(f"{lexicons[0].path} has no classes to compare with. Name a folder of VerbNet's XML files.")
    return measure(own)


def read_roles(files: Files) -> Entries:
    """Each folded verb's thematic roles."""
    lexicons = read_lexicons(files)
    known: dict[str, set[str]] = {}
    for lexicon in lexicons:
        for verb, names in of_kind(lexicon, "role").items():
            known.setdefault(fold(verb), set()).update(name.removeprefix("role:") for name in names)
    if not known:
        raise InputError(
            f"{lexicons[0].path} has no thematic roles. Name VerbNet, Verb∋Net, or a table with role:Agent."
        )
    return known


def _name(lexicons: Sequence[Lexicon]) -> str:
    return "+".join(lexicon.name for lexicon in lexicons)


def _one_spelling(context: Context) -> Context:
    """Merge the spellings that are one Verb in the graph."""
    spelling = {fold(verb): verb for verb in reversed(context.verbs)}
    if len(spelling) == len(context.verbs):
        return context
    entries: dict[str, set[str]] = {}
    for verb, names in context.entries().items():
        entries.setdefault(spelling[fold(verb)], set()).update(names)
    return Context.of(entries, context.attributes)


def _classes(name: str, context: Context, selection: ClassFilter, known: Entries, engine: Engine) -> Classification:
    lattice = build_lattice(context, selection.min_support, engine)
    found = as_classes(lattice, choose(lattice, selection))
    if not found:
        raise InputError(
            f"None of the {len(lattice):,} concepts passes the filters. Lower --min-frames or --min-tables."
        )
    if known:
        found = [replace(one, roles=thematic.proposed(thematic.shares(one.verbs, known))) for one in found]
    return Classification(name, len(context.verbs), len(context.attributes), len(lattice), lattice.exact, found)
