"""From the definitions of one language to their hypernyms, synonyms and synsets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from types import MappingProxyType

from .. import languages
from ..languages.gloss import read
from ..model import Analysis, Candidate, Definition, Method
from ..words import fold, verb_id
from . import references, synsets
from .methods import threshold_of

__all__ = ["analyse", "threshold_of"]


def analyse(
    definitions: Sequence[Definition],
    methods: Mapping[str, Method],
    known: Mapping[str, Sequence[Candidate]] = MappingProxyType({}),
) -> Analysis:
    """Find the candidates of all definitions of one language, each by the method of its source."""
    if not definitions:
        return Analysis((), (), {})
    ordered = sorted(definitions, key=Definition.order)
    lang = ordered[0].lang
    language = languages.load(lang)
    first = {definition.verb: definition.id for definition in reversed(ordered)}
    headwords = {fold(definition.sense.lemma) for definition in ordered}
    relations, candidates = references.resolve(ordered)
    for source in sorted({definition.source for definition in ordered}):
        method, own = methods[source], [definition for definition in ordered if definition.source == source]
        threshold = threshold_of(method, lang)
        if source in known:
            candidates += known[source]
        elif method.name != "ranker":
            finder = import_module(".markers" if method.name == "markers" else ".published", __package__)
            candidates += finder.find(own, method)
        else:
            for definition in own:
                for verb in read(definition.sense.text, language, headwords).mentions:
                    if verb.role == "head" and not verb.bare and verb_id(lang, verb.lemma) != definition.verb:
                        accepted = (threshold or 0) <= 0.4
                        place = {"start": verb.start, "end": verb.end, "reasons": ("head",)}
                        candidates.append(Candidate(definition.id, verb.lemma, "ranker", 0.4, accepted, **place))
                        break
    chosen = [
        one if one.method == "stated" and one.sense else replace(one, sense=first.get(verb_id(lang, one.hypernym)))
        for one in candidates
    ]
    return Analysis(tuple(chosen), tuple(relations), synsets.group(ordered, relations))
