"""What lexgraph owns in the graph. Any other label or property on its nodes and links is a user's."""

FORMAT = 1
"""The version of the graph's layout."""

NODES: dict[str, list[str]] = {
    "Source": ["name", "kind", "lang", "method", "threshold", "options", "finished"],
    "Verb": ["lemma", "lang"],
    "Definition": [
        *("lemma", "lang", "source", "number", "text", "labels", "examples", "homonym", "printed_number"),
        *("aspect", "transitivity", "group", "row", "redirect", "references", "gloss", "key", "leader", "digest"),
    ],
    "Synset": ["name", "lang", "placeholder"],
    "Frame": ["name", "lang", "kind"],
    "Classification": ["name", "lang", "sources", "joined", "verbs", "kind", "options", "finished", "outdated"],
    "Concept": [
        "classification",
        "name",
        "rank",
        "attributes",
        "size",
        "stability",
        "log_stability",
        "roles",
        "digest",
    ],
    "Rule": ["classification", "name", "support", "confidence", "lift", "applicability", "usefulness", "digest"],
    "Decision": [
        *("kind", "definition", "lang", "lemma", "sense", "source", "text", "target", "target_definition"),
        *("replaces", "wording", "undoes", "number", "batch", "who", "when"),
    ],
}
"""The properties of each label, beside ``id``."""

_RELATION = ["kind", "senses", "stated"]

LINKS: dict[str, list[str]] = {
    "HAS_DEFINITION": [],
    "SUGGESTS": ["method", "score", "similarity", "accepted", "sense", "phrase", "start", "end", "reasons"],
    "HYPERNYM_OF": ["method", "score", "similarity", "definition", "sense", "reviewed", "pruned"],
    "IN_SYNSET": [],
    "HAS_PLACEHOLDER": [],
    "HAS_HYPONYM": ["score", "reviewed"],
    "HAS_SYNONYM": _RELATION,
    "HAS_ANTONYM": _RELATION,
    "HAS_ASPECT_PARTNER": _RELATION,
    "REDIRECTS_TO": _RELATION,
    "HAS_FRAME": ["source"],
    "HAS_VERB": [],
    "HAS_SUBCONCEPT": [],
    "IF": [],
    "THEN": [],
}
"""The properties of each relationship type, beside the mark ``lexgraph``."""

TOLD_APART_BY: dict[str, str] = {"SUGGESTS": "method", "REDIRECTS_TO": "kind", "HAS_FRAME": "source"}
"""The property that tells parallel links of one type apart."""
