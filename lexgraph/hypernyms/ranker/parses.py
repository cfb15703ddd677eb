"""What a parser adds to the reading of definitions."""

import numpy as np

from .. import udpipe
from .arrays import Array
from .clues import Clues
from .lexicon import Lexicon

FEATURES = ("root", "beside_root", "governed", "has_object", "has_modifier", "has_clause", "head", "first")


def describe(lexicon: Lexicon, clues: Clues, model: str) -> dict[str, Array]:
    """For each clue, its place in the syntax tree, and for comparison its place by the rules."""
    texts = list(dict.fromkeys(definition.sense.text for definition in lexicon.definitions))
    prefixes = [lexicon.language.parser_prefix(text) for text in texts]
    trees = udpipe.parse([prefix + text for prefix, text in zip(prefixes, texts, strict=True)], model)
    table = np.zeros((len(clues.verb), len(FEATURES)), np.float32)
    table[:, -2], table[:, -1] = clues.wording["head"], clues.wording["first"]
    for row, (text, verb) in enumerate(zip(lexicon.text[clues.definition].tolist(), clues.mentions, strict=True)):
        words, shift = trees[text], len(prefixes[text])
        inside = [index for index, word in enumerate(words) if verb.start <= word.start - shift < verb.end]
        if inside:
            index = next((index for index in inside if words[index].head not in inside), inside[0])
            word = words[index]
            below = {other.deprel.partition(":")[0] for other in words if other.head == index}
            table[row, :-2] = (
                word.head < 0,
                word.deprel in ("conj", "parataxis") and words[word.head].head < 0,
                word.deprel in ("xcomp", "ccomp", "acl", "advcl", "csubj"),
                bool(below & {"obj", "iobj"}),
                bool(below & {"obl", "advmod"}),
                bool(below & {"advcl", "xcomp"}),
            )
    return dict(zip(FEATURES, table.T, strict=True))
