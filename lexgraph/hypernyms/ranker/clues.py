"""What each definition says by itself: the verbs that it names, and how it names them."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ...languages.base import Language
from ...languages.gloss import Gloss, Mention
from .arrays import Array, integers, matches, matrix
from .lexicon import Lexicon

WORDING = (
    "head",
    "governed",
    "aside",
    "pointer",
    "bare",
    "alone",
    "light",
    "phasal",
    "negated",
    "qualified",
    "twinned",
    "first",
    "order",
    "clause",
    "place",
    "run",
    "last_in_run",
    "before",
    "after",
    "object",
    "oblique",
    "linked",
    "then_adjective",
    "then_adverb",
    "then_placeholder",
    "then_infinitive",
    "under_causative",
    "under_phasal",
    "phrasal",
    "stripped",
    "genus",
    "synonym",
)
"""The features of one naming of a verb. ``genus`` and ``synonym`` weigh it as the one or the other, by rule."""


@dataclass(frozen=True)
class Clues:
    """One row for each verb that a definition names, sorted by definition."""

    definition: Array
    verb: Array
    mentions: list[Mention]
    wording: dict[str, Array]
    valency: Array
    """For each definition: 1 if it describes acting on something, -1 if what happens to the subject, else 0."""

    def weights(self, name: str, lexicon: Lexicon) -> sparse.csr_array:
        """A feature as a matrix of definitions by families."""
        shape = lexicon.size, len(lexicon.lemmas)
        return matrix(self.definition, lexicon.family[self.verb], self.wording[name], shape)


def is_light(verb: Mention, language: Language) -> bool:
    """Whether the verb only carries its complement, as in "make a noise"."""
    complement = verb.complement
    if complement is None or (verb.lemma not in language.light and verb.lemma not in language.supports):
        return False
    if complement.kind == "noun" and language.abstract.fullmatch(complement.plain or complement.lemma):
        return verb.follows != "placeholder" or verb.lemma not in language.empty or not verb.linked
    return not verb.linked and (verb.lemma in language.light or names_change(verb, language))


def names_change(verb: Mention, language: Language) -> bool:
    """Whether the verb and an adjective name a change of state, as in "make red"."""
    adjective = verb.complement is not None and verb.complement.kind == "adjective" and not verb.linked
    return adjective and verb.lemma in language.changing


def gather(lexicon: Lexicon) -> Clues:
    """Describe each verb that each definition names. A verb named twice counts where it comes first."""
    family = lexicon.family.tolist()
    texts, verbs, mentions, rows = [], [], [], []
    for text, gloss in enumerate(lexicon.read):
        twinned = {id(verb.twin) for verb in gloss.mentions}
        seen, order = set(), 0
        for verb in sorted(gloss.mentions, key=lambda verb: verb.role in ("governed", "aside")):
            for option, lemma in enumerate(_readings(verb, lexicon)):
                number = lexicon.verbs[lemma]
                if family[number] not in seen and not verb.twin:
                    seen.add(family[number])
                    texts.append(text)
                    verbs.append(number)
                    mentions.append(verb)
                    rows.append(_wording(verb, order, option > 0, id(verb) in twinned, lexicon.language))
            order += verb.role == "head" and not verb.twin
    definitions, kept = matches(lexicon.text, integers(texts))
    table = np.array(rows, np.float32).reshape(-1, len(WORDING))[kept].T.copy()
    valency = np.array([_valency(gloss, lexicon.language) for gloss in lexicon.read], float)[lexicon.text]
    for index, definition in enumerate(lexicon.definitions):
        valency[index] = _STATED_VALENCY.get(definition.sense.transitivity, valency[index])
    named = [mentions[row] for row in kept.tolist()]
    return Clues(definitions, integers(verbs)[kept], named, dict(zip(WORDING, table, strict=True)), valency)


_STATED_VALENCY = {"transitive": 1, "intransitive": -1}


def _readings(verb: Mention, lexicon: Lexicon) -> tuple[str, ...]:
    """The verbs that a phrasal or pronominal verb may stand for, the likelier first."""
    language = lexicon.language
    if verb.plain not in lexicon.headwords:
        return (verb.lemma,)
    if verb.lemma in lexicon.headwords:
        return (verb.lemma,) if language.is_reflexive(verb.lemma) else (verb.lemma, verb.plain)
    return (verb.lemma if verb.plain in language.light or verb.plain in language.supports else verb.plain,)


def _wording(verb: Mention, order: int, stripped: bool, twinned: bool, language: Language) -> tuple[float, ...]:
    head, light, complement = verb.role == "head", is_light(verb, language), verb.complement
    alone = not (verb.before or verb.after)
    governor = verb.governor.lemma if verb.governor else ""
    phasal = verb.lemma in language.phasal and verb.follows == "infinitive"
    plain = head and not (light or verb.negated or phasal or verb.lemma in language.empty)
    noun = complement is not None and complement.kind == "noun" and not verb.linked
    synonym = 1 if verb.pointer in ("same_as", "see") else plain * (1 if verb.bare else 0.5 if alone and order else 0)
    return (
        head,
        verb.role == "governed",
        verb.role == "aside",
        verb.role == "pointer",
        verb.bare,
        alone,
        light,
        phasal,
        verb.negated,
        verb.qualified,
        twinned,
        head and not order,
        min(order, 4),
        min(verb.clause, 3),
        min(verb.place, 3),
        min(verb.run, 4),
        verb.run > 1 and verb.place == verb.run - 1,
        min(verb.before, 3),
        min(verb.after, 5),
        noun and complement is not None and not complement.oblique,
        noun and complement is not None and complement.oblique,
        verb.follows == "preposition",
        names_change(verb, language),
        verb.follows == "adverb",
        verb.follows == "placeholder",
        verb.follows == "infinitive",
        governor in language.causative,
        governor in language.phasal,
        bool(verb.plain) and not stripped,
        stripped,
        plain * (0.4 if verb.bare else 1) * 0.7**order * (0.5 if stripped else 1),
        synonym * (not stripped),
    )


def _valency(gloss: Gloss, language: Language) -> float:
    verb = next((verb for verb in gloss.mentions if verb.role == "head"), None)
    if verb is None:
        return 0
    if verb.lemma in language.causative:
        return 1
    if verb.lemma in language.inchoative:
        return -1
    transitive = language.is_transitive(verb.lemma)
    if transitive is not None:
        return 0.7 if transitive else -1
    last = gloss.tags[-1]
    return 0.7 if last.kind == "preposition" or verb.follows in ("noun", "adjective", "placeholder") else -0.3


def paraphrases(lexicon: Lexicon, clues: Clues) -> tuple[Array, Array, Array]:
    """Map phrases to the verbs that the dictionary defines by them: "издавать звук" to "звучать".

    Returns rows of ``clues``, and for each a definition that is the phrase and no more, and that verb's share.
    """
    family = lexicon.family[clues.verb].tolist()
    keys = [
        (family[row], verb.linked, verb.complement.lemma) if verb.complement and verb.role == "head" else None
        for row, verb in enumerate(clues.mentions)
    ]
    defined: defaultdict[object, list[int]] = defaultdict(list)
    for key, verb, definition in zip(keys, clues.mentions, clues.definition.tolist(), strict=True):
        if key and verb.after == 1 and not (verb.before or verb.negated or verb.qualified):
            defined[key].append(definition)
    found = [
        (row, definition, 1 / len(defined[key]))
        for row, key in enumerate(keys)
        if key in defined and not clues.mentions[row].negated
        for definition in defined[key][:8]
    ]
    return integers(row[0] for row in found), integers(row[1] for row in found), np.array([row[2] for row in found])
