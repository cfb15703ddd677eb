"""Verb classes as VerbNet 3.4 has them: a folder with one XML file for each top class and its subclasses.

VerbNet is a tree, so a class goes under the smallest of its parents, and lists only what it does not inherit.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from lxml import etree

from ..errors import InputError
from ..valency import VerbClass
from .folders import replacing_files

_MARK = " Verb classes from lexgraph "
_XSI = "http://www.w3.org/2001/XMLSchema-instance"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

# The schema lists the roles and descriptions that it allows. These stand for those that it does not.
_ROLES = {
    "Actor": "Agent",
    "Cause": "Causer",
    "Proposition": "Topic",
    "Maleficiary": "Beneficiary",
    "Eventuality": "Theme",
    "Subeventuality": "Co-Theme",
}
# What a slot of a frame is, in the notations of Dicovalence, VerbNet and FrameBank. The first match counts.
_PHRASES = [
    (re.compile(r"(?i)inf"), "S_INF"),
    (re.compile(r"ING"), "S_ING"),
    (re.compile(r"Ssub|^S$|^S-|CL|Psubj|Pind"), "S"),
    (re.compile(r"PP|\+|^S(dat|gen|ins)|Conative"), "PP"),
    (re.compile(r"XP|(?i:^adj)"), "ADJ"),
    (re.compile(r"NP|^S(nom|acc)|^Transitive"), "NP"),
]


def write_verbnet(classes: Sequence[VerbClass], folder: Path) -> None:
    """Write the classes that have a verb and a frame. Other files of an earlier export are removed."""
    kept = {one.rank: one for one in classes if one.verbs and one.frames}
    if not kept:
        raise InputError("No class has a frame, so VerbNet's format cannot hold them. Use --format classes.")
    children: dict[int | None, list[VerbClass]] = defaultdict(list)
    for one in kept.values():
        parents = [rank for rank in one.parents if rank in kept]
        children[min(parents, key=lambda rank: (len(kept[rank].verbs), rank), default=None)].append(one)
    names = set()
    with replacing_files(folder) as scratch:
        for top in children[None]:
            root = etree.Element("VNCLASS", ID=f"{_word(top)}-{top.rank}", nsmap={"xsi": _XSI})
            root.set(f"{{{_XSI}}}noNamespaceSchemaLocation", "vn_schema-3.xsd")
            root.append(etree.Comment(_MARK))
            _fill(root, top, children, set(), set())
            names.add(name := f"{root.get('ID')}.xml")
            (scratch / name).write_bytes(
                etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
            )
    for file in folder.glob("*.xml"):
        if file.name not in names and re.fullmatch(r"[a-z_]+-\d+", file.stem) and _MARK.encode() in file.read_bytes():
            file.unlink()


def _word(one: VerbClass) -> str:
    """The word in a class's id. NLTK takes only ASCII letters there."""
    plain = unicodedata.normalize("NFKD", (one.hypernyms or one.verbs)[0].lower())
    return "_".join(re.findall("[a-z]+", plain.encode("ascii", "ignore").decode()))[:40] or "class"


def _fill(
    element: etree._Element,
    one: VerbClass,
    children: dict[int | None, list[VerbClass]],
    frames_above: set[str],
    roles_above: set[str],
) -> None:
    members, roles, frames, subclasses = (
        etree.SubElement(element, tag) for tag in ("MEMBERS", "THEMROLES", "FRAMES", "SUBCLASSES")
    )
    lower = {verb for child in children[one.rank] for verb in child.verbs}
    for verb in one.verbs:
        if verb not in lower:
            name = _NOT_XML.sub("", verb).replace(" ", "_")
            about = {"wn": "", "grouping": "", "fn_mapping": "None", "verbnet_key": f"{name}#{one.rank}"}
            etree.SubElement(members, "MEMBER", {"name": name, **about})
    own_roles = [role for role in dict.fromkeys(map(_role, one.roles)) if role not in roles_above]
    for role in own_roles:
        etree.SubElement(etree.SubElement(roles, "THEMROLE", type=role), "SELRESTRS")
    for frame in one.frames:
        if frame not in frames_above:
            frames.append(_frame(frame))
    for number, child in enumerate(children[one.rank], 1):
        subclass = etree.SubElement(subclasses, "VNSUBCLASS", ID=f"{element.get('ID')}-{number}")
        _fill(subclass, child, children, set(one.frames), roles_above.union(own_roles))


def _role(role: str) -> str:
    """A role's name in VerbNet 3.4.

    >>> _role("Actor2"), _role("Theme1"), _role("Beneficiary[+human]")
    ('Co-Agent', 'Theme', 'Beneficiary')
    """
    name = _NOT_XML.sub("", role).partition("[")[0].rstrip("12")
    return "Co-" * role.endswith("2") + _ROLES.get(name, name)


def phrases(frame: str) -> list[str]:
    """The kinds of a frame's complements, with the object first.

    >>> phrases("SUJ:NP,AOBJ:PP,OBJ:NP"), phrases("Snom V Vinf"), phrases("NP V NP PP.theme"), phrases("NP-PP")
    (['NP', 'PP'], ['S_INF'], ['NP', 'PP'], ['NP', 'PP'])
    """
    after_verb = re.split(r"^SUJ:\w+|\bV\b", frame, maxsplit=1)[-1]
    slots = re.split(r"[,\s]+|-(?=[A-Z]{2})", after_verb)
    kinds = [next((kind for mark, kind in _PHRASES if mark.search(slot)), "") for slot in slots]
    return sorted(filter(None, kinds), key=lambda kind: kind != "NP")


def _primary(kinds: list[str]) -> str:
    """The nearest description that the schema allows."""
    start, rest = ("NP V NP", kinds[1:]) if kinds[:1] == ["NP"] else ("NP V", kinds)
    for kind, ending in (("S", "that S"), ("S_INF", "S_INF"), ("S_ING", "S_ING"), ("ADJ", "ADJ"), ("NP", "NP")):
        if kind in rest:
            return f"{start} {ending}"
    return " ".join([start, *rest[:2]])


def _frame(frame: str) -> etree._Element:
    kinds = phrases(frame)
    element = etree.Element("FRAME")
    names = {"descriptionNumber": "", "primary": _primary(kinds), "secondary": _NOT_XML.sub("", frame)}
    etree.SubElement(element, "DESCRIPTION", names, xtag="lexgraph")
    etree.SubElement(element, "EXAMPLES")
    syntax = etree.SubElement(element, "SYNTAX")
    for kind in ["NP", "VERB", *kinds]:
        if kind == "PP":
            etree.SubElement(etree.SubElement(syntax, "PREP"), "SELRESTRS")
        if kind in ("VERB", "ADJ"):
            etree.SubElement(syntax, kind)
        else:
            etree.SubElement(etree.SubElement(syntax, "NP", value="NP"), "SYNRESTRS")
    # The schema demands a predicate, and frames give none, so this one says only that there is an event.
    arguments = etree.SubElement(
        etree.SubElement(etree.SubElement(element, "SEMANTICS"), "PRED", value="exist"), "ARGS"
    )
    etree.SubElement(arguments, "ARG", type="Event", value="E")
    return element
