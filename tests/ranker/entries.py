"""Small dictionaries written as text, and what the analysis makes of them."""

from lexgraph.hypernyms.analysis import analyse
from lexgraph.model import Method, Sense, identify


def define(text, lang="ru", source="test"):
    """Definitions from lines of "headword — definition". A repeated headword gets its next number."""
    lines = [line.strip().split(" — ", 1) for line in text.strip().splitlines()]
    numbers = [sum(other[0] == line[0] for other in lines[: index + 1]) for index, line in enumerate(lines)]
    return identify(
        [Sense(lemma, str(n), gloss) for (lemma, gloss), n in zip(lines, numbers, strict=True)], source, lang
    )


class Found:
    def __init__(self, definitions, method=Method(), known={}):  # noqa: B006
        self.definitions = {one.id: one for one in definitions}
        self.analysis = analyse(definitions, {one.source: method for one in definitions}, known)

    def candidates(self, lemma):
        return [one for one in self.analysis.candidates if self.definitions[one.definition].sense.lemma == lemma]

    def accepted(self, lemma):
        return [one.hypernym for one in self.candidates(lemma) if one.accepted]

    def meant(self, lemma):
        """The number of the sense of the verb's best candidate."""
        return self.definitions[self.candidates(lemma)[0].sense].sense.number

    def related(self, lemma, kind):
        relations = [one for one in self.analysis.relations if one.kind == kind]
        return {one.lemma for one in relations if self.definitions[one.definition].sense.lemma == lemma}
