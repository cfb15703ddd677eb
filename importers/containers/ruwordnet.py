"""RuWordNet's XML: ``synsets.V.xml``, with ``synset_relations.V.xml`` and ``senses.V.xml`` where they lie beside it."""

from pathlib import Path

from lexgraph.errors import InputError

from ..articles import Contents
from ..safe_xml import children, place_of, stream_xml, text_of
from ..unpacking import plain_name, sibling
from .wordnets import Synset, articles


def read(path: Path) -> Contents:
    """Open the thesaurus by any of its verb files."""
    main = sibling(path, "synsets.V.xml") if plain_name(path).startswith(("senses.", "synset_relations.")) else path
    if not main:
        raise InputError(f"{path} needs synsets.V.xml in the same folder. Put it there.")
    # The synsets lemmatise a phrase word by word; only the senses' file spells it as it is said.
    senses = sibling(path, "senses.V.xml")
    names = {sense.get("id"): sense.get("name") for sense in stream_xml(senses, "sense")} if senses else {}
    synsets = {
        synset.get("id", place_of(synset)): Synset(
            place_of(synset),
            synset.get("definition", ""),
            [names.get(sense.get("id")) or text_of(sense) for sense in children(synset, "sense")],
        )
        for synset in stream_xml(main, "synset")
        if synset.get("part_of_speech", "V") == "V"
    }
    if relations := sibling(path, "synset_relations.V.xml"):
        for relation in stream_xml(relations, "relation"):
            # Despite the names, "hypernym" says that the child is the hypernym of the parent.
            name, parent, child = (relation.get(key, "") for key in ("name", "parent_id", "child_id"))
            if name == "hyponym":
                name, parent, child = "hypernym", child, parent
            if parent in synsets and name in ("hypernym", "antonym"):
                synsets[parent].links.append(("hypernym" if name == "hypernym" else "antonym", child))
    return Contents("ruwordnet", articles(synsets), "ru", numbered=True, layout="ruwordnet")
