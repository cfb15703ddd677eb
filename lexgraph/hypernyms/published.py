"""The methods of Antropova and Ogorodnikova (2020): infinitives with dependants, and a filter on their cosine."""

from collections.abc import Collection, Container, Iterator, Sequence
from dataclasses import replace

from .. import languages
from ..errors import InputError
from ..languages.base import Language
from ..languages.gloss import read
from ..model import Candidate, Definition, Method
from ..progress import log
from ..words import fold, verb_id
from . import udpipe, vectors


def find(definitions: Sequence[Definition], method: Method) -> list[Candidate]:
    """The candidates of ``infs`` or ``root-inf`` in definitions of one language."""
    return filtered(unfiltered(definitions, method), definitions, method)


def unfiltered(definitions: Sequence[Definition], method: Method) -> list[Candidate]:
    """Each infinitive that has a dependent word; for ``root-inf``, only where it is the root."""
    if not method.udpipe:
        raise InputError(
            f"The method {method.name} needs a parser. Give --udpipe the path or URL of a UDPipe 1 model; "
            "those for Russian, English and French are at https://ufal.mff.cuni.cz/udpipe/1/models."
        )
    if not definitions:
        return []
    language = languages.load(definitions[0].lang)
    headwords = {fold(definition.sense.lemma) for definition in definitions}
    texts = [language.parser_prefix(each.sense.text) + each.sense.text for each in definitions]
    found: dict[tuple[str, str], Candidate] = {}
    for definition, words in zip(definitions, udpipe.parse(texts, method.udpipe), strict=True):
        for lemma, start, end, is_root in _infinitives(definition.sense.text, words, language, headwords):
            if (is_root or method.name == "infs") and verb_id(definition.lang, lemma) != definition.verb:
                reasons = ("parsed-root" if is_root else "parsed-infinitive",)
                candidate = Candidate(definition.id, lemma, method.name, None, True, start=start, end=end)
                found.setdefault((definition.id, lemma), replace(candidate, reasons=reasons))
    if not found:
        log.warning("Warning: %s finds no infinitive with dependants. Is it a model of this language?", method.udpipe)
    return list(found.values())


def filtered(candidates: Sequence[Candidate], definitions: Sequence[Definition], method: Method) -> list[Candidate]:
    """Score candidates by their cosine to the headword. A threshold also turns down those with an unknown word."""
    if not definitions:
        return []
    headword = {definition.id: fold(definition.sense.lemma) for definition in definitions}
    pairs = [(headword[candidate.definition], candidate.hypernym) for candidate in candidates]
    known = cosines(pairs, open_vectors(method.vectors, definitions[0].lang))
    if (method.vectors or method.threshold is not None) and (unknown := sum(pair not in known for pair in pairs)):
        fate = "have no score" if method.threshold is None else "are not accepted"
        log.info("The vectors lack a word of %d of the %d candidates, which %s.", unknown, len(pairs), fate)
    scored = []
    for candidate, cosine in zip(candidates, map(known.get, pairs), strict=True):
        accepted = method.threshold is None or (cosine is not None and cosine >= method.threshold)
        scored.append(replace(candidate, score=cosine, similarity=cosine, accepted=accepted))
    return scored


def cosines(pairs: Collection[tuple[str, str]], model: vectors.Vectors) -> dict[tuple[str, str], float]:
    """The cosine of each pair of lemmas that the model knows."""
    lemmas = sorted({lemma for pair in pairs for lemma in pair})
    rows = model.lookup(lemmas)
    known = {lemma: row for lemma, row in zip(lemmas, rows, strict=True) if row.any()}
    return {
        (low, high): round(float(known[low] @ known[high]), 4) for low, high in pairs if {low, high} <= known.keys()
    }


def open_vectors(location: str | None, lang: str) -> vectors.Vectors:
    """The vectors at a path or URL, or else the language's default ones."""
    if not location:
        return vectors.default(lang)
    from .vector_files import load

    return load(location)


def _infinitives(
    text: str, words: Sequence[udpipe.Word], language: Language, headwords: Container[str]
) -> Iterator[tuple[str, int, int, bool]]:
    """The lemma and place of each infinitive with dependants, and whether it is the root.

    The parser decides what is an infinitive. The language adds the words that are part of it ("give up", "se lever"),
    which are no dependants; nor is the "to" of English, or punctuation.
    """
    shift = len(language.parser_prefix(text))
    mentions = read(text, language, headwords).mentions
    for index, word in enumerate(words):
        # Where a gloss leaves out "to", a tagger takes the verbs of its later clauses for imperatives.
        if not ("VerbForm=Inf" in word.feats or (shift and "Mood=Imp" in word.feats)) or word.start < shift:
            continue
        lemma, start, end = fold(word.form), word.start - shift, word.end - shift
        if whole := next((verb for verb in mentions if verb.start <= start < verb.end), None):
            lemma, start, end = whole.lemma, whole.start, whole.end
        dependants = (other for other in words if other.head == index and not start <= other.start - shift < end)
        if lemma[:1].isalpha() and any(map(_is_word, dependants)):
            yield lemma, start, end, word.head < 0


def _is_word(word: udpipe.Word) -> bool:
    return word.deprel != "punct" and (word.upos, word.deprel) != ("PART", "mark")
