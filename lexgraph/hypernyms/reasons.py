"""The evidence for a link, in words."""

from collections.abc import Iterable

REASONS = {
    # How the ranker found the verb.
    "head": "the definition is built on it",
    "later_head": "a later part of the definition is built on it",
    "dependent": "the definition names it, but not as its head",
    "phrase": "the definition is built on this phrase, whose verb says little by itself",
    "paraphrase": "the dictionary defines it by the phrase that this definition is built on",
    "change": "the definition describes a change of state",
    "factitive": "the verb's suffix suggests a change of state",
    "derived": "the definition uses a word derived from it",
    "base": "the verb is derived from it by a prefix or particle",
    "named_by": "its own definition names the verb",
    "via_synonym": "a synonym's definition is built on it",
    "via_genus": "it heads the definition of the verb that this definition is built on",
    "via_naming": "it heads a definition that gives the verb as a synonym",
    "via_paraphrase": "it heads another definition with the same phrase",
    "via_partner": "it heads a like definition of the aspect partner, or in another dictionary",
    "via_base": "it heads a definition of the verb without its prefix",
    "via_active": "its active form heads a definition of the active verb",
    "via_similar": "similar definitions are built on it",
    # For it.
    "narrowed": "other words narrow its meaning",
    "agreed": "another dictionary agrees",
    "inherited_too": "related definitions point to it too",
    "common_genus": "it heads other definitions too",
    "more_senses": "it has more senses than the verb",
    "close": "the two verbs' vectors are close",
    # Against it.
    "bare": "but it stands alone, as a synonym does",
    "light": "but it only carries its complement",
    "broad": "but it is too broad",
    "mutual": "but the two verbs define each other",
    "second": "but another candidate is likelier",
    # The other methods.
    "parsed-root": "it is the root of the parsed definition, and has dependent words",
    "parsed-infinitive": "it is an infinitive with dependent words",
    "marker": "it comes with a lexical marker",
    "stated": "the dictionary states it",
}


def explain(codes: Iterable[str]) -> list[str]:
    """Put the codes of a candidate's ``reasons`` into words. An unknown code stands for itself.

    >>> explain(["head", "agreed"])
    ['the definition is built on it', 'another dictionary agrees']
    """
    return [REASONS.get(code, code) for code in codes]
