"""Association rules, the frames that a lexicon lacks, and how often such suggestions are right."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ...errors import InputError
from ...evaluation.hidden import HiddenScore, RoleScore, score_hidden_frames, score_hidden_roles
from ...fca import suggestions
from ...fca.context import Context
from ...fca.rules import MIN_CONFIDENCE, MIN_SUPPORT, Rule, against, mine
from ...fca.suggestions import PAPER_RULES, SELECTIONS, Suggestion
from ...files import StrPath, paths_of
from .classifying import find_classes, read_roles
from .lexicons import Attributes, Files, context_of, frames_first, read_frames, read_lexicons

if TYPE_CHECKING:
    from ...fca.kin import Kin
    from ...graph.connection import Graph
    from .storing import Naming

METHODS = ("ranker", *SELECTIONS)
TOP = 200


@dataclass(frozen=True)
class Mining:
    """Which rules are kept."""

    min_support: int = MIN_SUPPORT
    min_confidence: float = MIN_CONFIDENCE
    by: str = "confidence"
    """The order: confidence, support, lift or applicability."""
    top: int | None = None

    def __post_init__(self) -> None:
        if self.by not in SELECTIONS:
            raise InputError(f"Rules cannot be chosen by {self.by!r}. Choose by {', '.join(SELECTIONS)}.")


def rules(
    files: Files,
    mining: Mining | None = None,
    attributes: Attributes | None = None,
    target: Files | None = None,
    *,
    graph: "Graph | None" = None,
    naming: "Naming | None" = None,
) -> list[Rule]:
    """The minimal non-redundant rules of a lexicon. With a graph, they are stored there as well.

    Applicability and usefulness are measured on ``target``, or else on the lexicon itself.
    """
    mining, attributes = mining or Mining(), attributes or Attributes()
    lexicons = read_lexicons(files, attributes.conversion)
    context = context_of(lexicons, attributes)
    found = _rules(context, _target(context, target, attributes) or context, mining)
    if graph is not None:
        from ...graph.valency import Part, frame_id, part_id
        from .storing import Naming, named, store

        naming = naming or Naming()
        lexicons = named(lexicons, naming)
        name = naming.name or "+".join(lexicon.name for lexicon in lexicons) + "-rules"
        parts = []
        for rule in found:
            row = asdict(rule) | {"name": str(rule), "classification": name}
            sides = {"IF": row.pop("antecedent"), "THEN": row.pop("consequent")}
            links = {type: [frame_id(lexicons[0].lang, frame) for frame in side] for type, side in sides.items()}
            parts.append(Part(row | {"id": part_id("Rule", name, *rule.antecedent, "", *rule.consequent)}, links))
        store(graph, name, lexicons, context, "Rule", parts, asdict(mining) | asdict(attributes), naming.replace)
    return found


def suggest(
    files: Files,
    target: Files | None = None,
    *,
    top: int | None = TOP,
    method: str = "ranker",
    mining: Mining | None = None,
    attributes: Attributes | None = None,
    extended: StrPath | None = None,
    graph: "Graph | None" = None,
    lang: str | None = None,
    new_verbs: bool = False,
) -> list[Suggestion]:
    """Frames that the target lacks, or else the lexicon itself, best first.

    A method other than ``ranker`` applies the best rules by that measure: 30, unless ``mining`` says otherwise.
    ``extended`` is a .tsv or .cxt file for the lexicon with the suggestions added. With a graph, the ranker also weighs
    the frames of a verb's relatives in the taxonomy, and ``new_verbs`` turns to the verbs that the lexicon lacks.
    """
    if method not in METHODS:
        raise InputError(f"There is no method {method!r}. Choose from {', '.join(METHODS)}.")
    if (graph or new_verbs) and (not graph or target or method != "ranker"):
        raise InputError("The taxonomy of a graph is used by the ranker, for one lexicon. Drop --target and --method.")
    attributes = attributes or Attributes()
    lexicons = read_lexicons(files, attributes.conversion)
    source = context_of(lexicons, frames_first(lexicons, attributes))
    other = _target(source, target, attributes)
    kin = _kin(graph, source, lang or lexicons[0].lang) if graph else None
    if kin and new_verbs:
        found = suggestions.for_new_verbs(source, kin, top)
    elif method == "ranker":
        found = suggestions.by_ranking(source, other, top, kin)
    else:
        mining = mining or Mining(top=PAPER_RULES)
        chosen = _rules(source, other or source, Mining(mining.min_support, mining.min_confidence, method, mining.top))
        found = suggestions.by_rules(chosen, other or source, top)
    if extended:
        _write_extended(other or source, found, Path(extended), [files, target or ()])
    return found


def evaluate_suggestions(files: Files, *, draws: int = 5, top: int = TOP, seed: int = 0) -> list[HiddenScore]:
    """Hide one frame of 30% of a lexicon's verbs that have several, and score each method's suggestions on them."""
    return score_hidden_frames(read_frames(files), draws, top, seed)


def evaluate_roles(files: Files, roles_from: Files, *, draws: int = 5, seed: int = 0) -> list[RoleScore]:
    """Hide the thematic roles of 30% of the verbs, and score those that the verbs' classes propose."""
    return score_hidden_roles(find_classes(files).classes, read_roles(roles_from), draws, seed)


def _kin(graph: "Graph", source: Context, lang: str) -> "Kin":
    from ...fca.kin import Kin
    from ..views.lookup import languages

    rows = graph.read("verb_hypernyms", lang=languages(graph, lang)[0])
    kin = Kin(source.verbs, {row["verb"]: row["hypernyms"] for row in rows})
    if not kin.linked[: len(source.verbs)].any():
        raise InputError(
            f"The taxonomy of {lang!r} has none of these verbs. Build a dictionary first, or check --lang."
        )
    return kin


def _rules(source: Context, target: Context, mining: Mining) -> list[Rule]:
    mined = mine(source, mining.min_support, mining.min_confidence)
    return suggestions.select(against(mined, target), mining.by, mining.top)


def _target(source: Context, target: Files | None, attributes: Attributes) -> Context | None:
    if not target:
        return None
    context = read_frames(target, Attributes(conversion=attributes.conversion))
    if not set(context.attributes) & set(source.attributes):
        raise InputError(
            f"The two lexicons share no frame: one has {source.attributes[0]!r}, the other {context.attributes[0]!r}. "
            "Write their frames in one notation."
        )
    return context


def _write_extended(context: Context, found: Sequence[Suggestion], path: Path, inputs: Iterable[Files]) -> None:
    from ...exporters.contexts import write_lexicon

    if path.exists() and any(path.samefile(file) for files in inputs for file in paths_of(files)):
        raise InputError(f"{path} is the lexicon itself, and suggestions may be wrong. Name another file.")
    entries = context.entries()
    for suggestion in found:
        entries.setdefault(suggestion.verb, set()).add(suggestion.frame)
    write_lexicon(entries, path)
