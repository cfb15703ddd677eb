"""VerbNet's XML, which Verb∋Net shares: one class a file, whose subclasses inherit its frames and roles."""

from collections import defaultdict
from pathlib import Path

from lexgraph.errors import InputError
from lexgraph.valency import Lexicon

from ..safe_xml import Element, local_name, read_xml
from .names import name_of


def read_verbnet(path: Path) -> Lexicon:
    """Read frames (the ``primary`` descriptions), thematic roles, and the roles' selectional restrictions."""
    root = read_xml(path)
    if local_name(root) != "VNCLASS":
        raise InputError(f"{path} is XML, but no VerbNet class: it opens with <{local_name(root)}>, not <VNCLASS>.")
    found: dict[str, dict[str, set[str]]] = {kind: defaultdict(set) for kind in ("frame", "role", "restriction")}
    classes = []
    # lexgraph's exports keep a frame's own name in ``secondary``, since VerbNet's schema limits ``primary``.
    described = "primary" if root.find(".//DESCRIPTION[@xtag='lexgraph']") is None else "secondary"

    def visit(element: Element, inherited: set[str], roles_above: dict[str, set[str]]) -> set[str]:
        frames = inherited | _values(element, "FRAMES/FRAME/DESCRIPTION", described)
        roles = roles_above | _roles(element)
        members = _values(element, "MEMBERS/MEMBER", "name")
        for verb in members if frames else ():
            found["frame"][verb] |= frames
            found["role"][verb] |= {f"role:{role}" for role in roles}
            found["restriction"][verb] |= {f"restriction:{role} {one}" for role in roles for one in roles[role]}
        for subclass in element.iterfind("SUBCLASSES/VNSUBCLASS"):
            members = members | visit(subclass, frames, roles)
        if frames:
            classes.append((frozenset(members), frozenset(frames)))
        return members

    visit(root, set(), {})
    entries = dict(found.pop("frame"))
    return Lexicon(name_of(path), path, "verbnet", "", entries, found, classes=tuple(classes))


def _values(element: Element, path: str, attribute: str) -> set[str]:
    return {found.get(attribute, "").strip() for found in element.iterfind(path)} - {""}


def _roles(element: Element) -> dict[str, set[str]]:
    return {
        name: {f"{one.get('Value', '')}{one.get('type', '')}" for one in role.iter("SELRESTR")}
        for role in element.iterfind("THEMROLES/THEMROLE")
        if (name := role.get("type", "").strip())
    }
