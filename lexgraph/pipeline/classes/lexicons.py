"""From valency lexicons to one formal context, and that context's lattice in figures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...fca import lattice as lattices
from ...fca.context import Context
from ...fca.search import Engine, search
from ...files import StrPath, paths_of
from ...progress import log
from ...valency import KINDS, Entries, Lexicon, kind_of
from ...words import fold
from ..reading import importers

Files = StrPath | Sequence[StrPath]

_PROBLEMS_SHOWN = 10


@dataclass(frozen=True)
class Attributes:
    """What describes a verb: each lexicon's own attributes (tables for the LADL's, else frames), with changes."""

    add: tuple[str, ...] = ()
    """Further kinds: frames, tables, columns, restrictions or roles."""
    without: tuple[str, ...] = ()
    conversion: StrPath | None = None
    """A table that changes how Dicovalence's and the LADL's notations become frames."""


def read_lexicons(files: Files, conversion: StrPath | None = None) -> list[Lexicon]:
    """Read valency lexicons from files and folders. Entries that cannot be read are reported, and passed over."""
    if not (paths := paths_of(files)):
        raise InputError("Name a valency lexicon.")
    lexicons: list[Lexicon] = importers().read_valency(paths, Path(conversion) if conversion else None)
    for lexicon in lexicons:
        for problem in lexicon.problems[:_PROBLEMS_SHOWN]:
            log.warning("Warning: %s: %s. It is left out.", problem.place, problem.cause)
        if len(lexicon.problems) > _PROBLEMS_SHOWN:
            log.warning("Warning: %s more entries were left out.", len(lexicon.problems) - _PROBLEMS_SHOWN)
    return lexicons


def of_kind(lexicon: Lexicon, kind: str) -> Entries:
    """The verbs that have attributes of one kind, with those attributes."""
    entries = lexicon.extras.get(kind) or lexicon.entries
    names = {name for name in set().union(*entries.values()) if kind_of(name) == kind}
    return {verb: found for verb, own in entries.items() if (found := own & names)}


def context_of(lexicons: Sequence[Lexicon], attributes: Attributes) -> Context:
    """Lexicons of frames are united. One that brings another kind of attribute is joined on the verbs in both."""
    added, dropped = _kinds(attributes.add), _kinds(attributes.without)
    offered = [{kind_of(name) for name in set().union(*lexicon.entries.values())} or {"frame"} for lexicon in lexicons]
    entries: dict[str, set[str]] = {}
    spelling: dict[str, str] = {}
    have: set[str] = set()
    for lexicon, own in sorted(zip(lexicons, offered, strict=True), key=lambda pair: "frame" not in pair[1]):
        extra = (added - dropped) & lexicon.extras.keys()
        new = ((own - dropped) | extra) - have if have else set()
        # A second lexicon that is there for its roles, say, does not also bring its own notation of frames.
        unwanted = dropped | ({"frame"} if new and "frame" in have else set())
        part = {verb: set(names) for verb, names in lexicon.entries.items()}
        for kind in extra:
            for verb, names in lexicon.extras[kind].items():
                part[verb] |= names
        if unwanted:
            part = {verb: {name for name in names if kind_of(name) not in unwanted} for verb, names in part.items()}
        if not entries:
            entries = part
        else:
            spelling |= {fold(verb): verb for verb in entries}
            met = set()
            for verb, names in part.items():
                met.add(same := verb if verb in entries else spelling.get(fold(verb), verb))
                if not new or same in entries:
                    entries.setdefault(same, set()).update(names)
            entries = {verb: names for verb, names in entries.items() if not new or verb in met}
            if not entries:
                raise InputError(f"{lexicon.path} shares no verb with {lexicons[0].path}. Check their languages.")
        have |= (own | extra) - unwanted
    if missing := sorted(added - dropped - have):
        raise InputError(f"{', '.join(str(lexicon.path) for lexicon in lexicons)} gives no {missing[0]}s. {_FROM}")
    unused = [name for lexicon in lexicons for name in lexicon.unused if kind_of(name) not in dropped]
    if not unused and not any(entries.values()):
        raise InputError("--without leaves the verbs no attribute. Add a kind with --attributes.")
    return Context.of(entries, unused)


_FROM = (
    "Tables and columns come from the LADL's tables, whose frames need formules-definitoires.csv beside or above them; "
    "roles from VerbNet or Verb∋Net; restrictions from those or from Dicovalence."
)


def _kinds(names: Iterable[str]) -> set[str]:
    kinds = {part.strip().lower().removesuffix("s") for name in names for part in name.split(",")}
    if unknown := sorted(kinds.difference(KINDS)):
        raise InputError(f"{unknown[0]!r} is no kind of attribute. The kinds are {'s, '.join(KINDS)}s.")
    return kinds


def read_context(files: Files, attributes: Attributes | None = None) -> Context:
    """The verbs and attributes of valency lexicons, as one table."""
    attributes = attributes or Attributes()
    return context_of(read_lexicons(files, attributes.conversion), attributes)


def read_frames(files: Files, attributes: Attributes | None = None) -> Context:
    """As ``read_context``, but the LADL's tables on their own are read as frames."""
    attributes = attributes or Attributes()
    lexicons = read_lexicons(files, attributes.conversion)
    return context_of(lexicons, frames_first(lexicons, attributes))


def frames_first(lexicons: Sequence[Lexicon], attributes: Attributes) -> Attributes:
    """For the LADL's tables on their own: their frames, and their names only if those are asked for."""
    if any(lexicon.format != "ladl" for lexicon in lexicons):
        return attributes
    unasked = {"table"} - _kinds(attributes.add)
    return replace(attributes, add=(*attributes.add, "frame"), without=(*attributes.without, *unasked))


def build_lattice(context: Context, min_support: int, engine: Engine = search) -> lattices.Lattice:
    """The lattice, with a warning where its stability is not exact."""
    built = lattices.build(context, min_support, engine)
    if not built.exact:
        log.warning("Warning: the whole lattice is over the limit, so each stability is a close lower bound.")
    return built


def lattice(
    files: Files, *, min_support: int = 0, rules: bool = False, attributes: Attributes | None = None
) -> dict[str, Any]:
    """The figures of a concept lattice: its size, and its ten most stable concepts. It needs no database.

    With ``rules``, also the counts of generators and rules that have 5 verbs (or ``min_support``) and confidence 0.7.
    """
    context = read_context(files, attributes)
    built = build_lattice(context, min_support)
    figures: dict[str, Any] = {
        "objects": len(context.verbs),
        "attributes": len(context.attributes),
        "concepts": len(built),
        "covers": len(built.covers),
        "stability_sum": round(float(built.stabilities.sum()), 6),
    }
    if not built.exact:
        figures["stability"] = "lower bound"
    if rules:
        from ...fca.rules import MIN_SUPPORT, generators, mine

        mined = mine(context, support := max(min_support, MIN_SUPPORT))
        figures["rules"] = {
            "generators": sum(1 for _ in generators(context, support)),
            "exact": sum(rule.confidence == 1 for rule in mined),
            "all": len(mined),
        }
    figures["most_stable"] = [
        {"objects": int(built.supports[concept]), "attributes": built.intent(concept)}
        for concept in built.most_stable(10)
    ]
    return figures


def conversion_table() -> str:
    """The table that turns Dicovalence's and the LADL's notations into frames, as TSV."""
    from importlib import resources

    return resources.files("lexgraph.importers.valency").joinpath("conversion.tsv").read_text(encoding="utf-8")
