"""Sentences in CoNLL-U: checking them, mending a parser's trees of definitions, and scoring a parser."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass

from ..errors import InputError
from ..hypernyms.udpipe import Word, words
from ..languages.base import Language
from ..languages.gloss import Mention, read

_COLUMNS = 10
_RELATIONS = {"VERB": "advcl", "ADV": "advmod", "PART": "advmod", "PUNCT": "punct", "SYM": "punct", "CCONJ": "cc"}
_INFINITIVE_FEATURES = {"imperfective": "Aspect=Imp|VerbForm=Inf", "perfective": "Aspect=Perf|VerbForm=Inf"}


@dataclass(frozen=True)
class ParserScore:
    """A model on one file of sentences whose words are given. All but ``root`` are shares of words."""

    model: str
    test: str
    sentences: int
    upos: float
    uas: float
    las: float
    root: float


def sentences(text: str, name: str) -> list[str]:
    """The sentences of a file. Each must be one tree, since an error made in correcting it would spoil the model."""
    found = []
    for block in re.finditer(r"(?:^[^\S\n]*\S.*\n?)+", text, re.MULTILINE):
        lines = block[0].rstrip("\n").split("\n")
        if fault := _fault(lines):
            line = text.count("\n", 0, block.start()) + 1 + fault[0]
            raise InputError(f"{name}, line {line}: {fault[1]}. Mend it; the format is CoNLL-U.")
        if words(sentence := "\n".join(lines) + "\n\n"):
            found.append(sentence)
    if not found:
        raise InputError(f"{name} holds no sentence. Give a treebank in CoNLL-U.")
    return found


def _fault(lines: Sequence[str]) -> tuple[int, str] | None:
    heads, places = [0], [0]
    for place, line in enumerate(lines):
        if not line.startswith("#"):
            cells = line.split("\t")
            if len(cells) != _COLUMNS or not all(cells):
                return place, f"a word needs {_COLUMNS} columns with tabs between, and _ in the empty ones"
            if not re.fullmatch(r"\d+[-.]\d+", cells[0]):
                if cells[0] != str(len(heads)) or not cells[6].isdecimal():
                    return place, f"this word should have the number {len(heads)}, and a number for its head"
                heads.append(int(cells[6]))
                places.append(place)
    rooted = {0}
    for start in range(1, len(heads)):
        path, word = set(), start
        while word not in rooted:
            if word in path or word >= len(heads):
                return places[start], "this word's heads do not lead to the root"
            path.add(word)
            word = heads[word]
        rooted |= path
    return (0, "the sentence has more than one root") if heads.count(0) > 2 else None


def mended(sentence: str, text: str, language: Language, headwords: Container[str]) -> str:
    """A parsed definition, with the verbs that the language's rules take for its heads at the top of the tree.

    The first is the root and the others are its conjuncts. No word hangs on a word of another clause.
    """
    parsed = words(sentence)
    heads: dict[int, Mention] = {}
    for verb in read(text, language, headwords).mentions:
        name = (verb.plain or verb.lemma).split()
        inside = (index for index, word in enumerate(parsed) if verb.start <= word.start < verb.end)
        index = next((index for index in inside if parsed[index].form.lower().replace("ё", "е") in name), None)
        if verb.role == "head" and index is not None:
            heads[index] = verb
    if not heads:
        return sentence
    rows = [line.split("\t") for line in sentence.split("\n")]
    numbered = [row for row in rows if row[0].isdigit()]
    for row, (head, relation) in zip(numbered, _attachments(parsed, list(heads)), strict=True):
        row[6:8] = str(head + 1), relation
    for index, verb in heads.items():
        if "VerbForm=Inf" not in parsed[index].feats:
            features = _INFINITIVE_FEATURES.get(language.aspect(verb.lemma), "VerbForm=Inf")
            numbered[index][2:6] = parsed[index].form.lower(), "VERB", "_", features
    return "\n".join(map("\t".join, rows))


def _attachments(parsed: Sequence[Word], heads: Sequence[int]) -> list[tuple[int, str]]:
    clauses, clause = [], 0
    for word in parsed:
        clause += word.form == ";"
        clauses.append(clause)
    found = []
    for index, word in enumerate(parsed):
        own = [head for head in heads if clauses[head] == clauses[index]]
        if index in heads:
            found.append((-1, "root") if index == heads[0] else (own[0] if own[0] < index else heads[0], "conj"))
        elif word.head < 0 or (own and clauses[word.head] != clauses[index]):
            before = [head for head in own or heads if head < index]
            found.append((before[-1] if before else (own or heads)[0], _RELATIONS.get(word.upos, "obl")))
        else:
            found.append((word.head, word.deprel))
    return found


def score(model: str, test: str, right: Sequence[str], guessed: Sequence[str]) -> ParserScore:
    """Compare two parses of the same sentences."""
    pairs = [
        pair for one, other in zip(right, guessed, strict=True) for pair in zip(words(one), words(other), strict=True)
    ]
    attached = [(due, found) for due, found in pairs if due.head == found.head]
    return ParserScore(
        model,
        test,
        len(right),
        upos=sum(due.upos == found.upos for due, found in pairs) / len(pairs),
        uas=len(attached) / len(pairs),
        las=sum(due.deprel == found.deprel for due, found in attached) / len(pairs),
        root=sum(due.head < 0 for due, _ in attached) / len(right),
    )
