"""Hypernyms that are phrases of a light verb, such as "совершать движения"."""

from collections.abc import Iterator

from ...languages.gloss import Mention
from ...model import Candidate
from ...words import unstress
from .arrays import Array, numbered
from .clues import Clues
from .lexicon import Lexicon


def candidates(lexicon: Lexicon, clues: Clues, rows: Array, score: float) -> Iterator[Candidate]:
    """The phrases at these rows of the clues, not yet accepted.

    Wordings that differ only in aspect, number or modifiers get one name: the shortest imperfective one.
    """
    mentions = [clues.mentions[row] for row in rows.tolist()]
    keys = numbered(map(_key, mentions, lexicon.family[clues.verb[rows]].tolist())).tolist()
    wordings = [(lexicon.language.aspect(one.lemma) == "perfective", len(one.phrase), one.phrase) for one in mentions]
    names = {key: wording[-1] for wording, key in sorted(zip(wordings, keys, strict=True), reverse=True)}
    for index, key, mention in zip(clues.definition[rows].tolist(), keys, mentions, strict=True):
        definition, start, end = lexicon.definitions[index], mention.start, mention.phrase_end
        if names[key] not in lexicon.verbs:
            words = quoted(definition.sense.text, start, end)
            yield Candidate(
                definition.id,
                names[key],
                "ranker",
                score,
                False,
                phrase=words,
                start=start,
                end=end,
                reasons=("phrase",),
            )


def quoted(text: str, start: int, end: int) -> str:
    """Some words of a definition, fit to be a name."""
    return unstress(text[start:end]).lower()


def _key(mention: Mention, family: int) -> tuple[int, bool, str]:
    return family, mention.linked, mention.complement.lemma if mention.complement else ""
