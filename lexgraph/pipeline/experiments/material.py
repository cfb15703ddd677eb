"""The definitions that an experiment runs on, and what a method finds in them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...errors import InputError, NotFoundError
from ...evaluation.gold import Gold, SenseKey
from ...evaluation.scores import Prediction
from ...files import StrPath
from ...graph.connection import Graph
from ...graph.definitions import read_definitions
from ...graph.sources import read_sources, refuse_unfinished
from ...hypernyms.analysis import analyse
from ...model import REVIEW, STATED, Analysis, Candidate, Definition, Method
from ...progress import log
from ...words import fold
from ..taxonomy.jobs import read_jobs
from .golds import read_gold

Dictionaries = StrPath | Iterable[StrPath] | Graph
"""Files to read, or a graph whose dictionaries to take."""

_SAME_NUMBERING = 0.99


class Material:
    """Definitions of one language, without the hypernyms that their sources state and the senses that people added.

    No prediction can therefore rest on what a gold standard is made of.
    """

    def __init__(self, dictionaries: Dictionaries, lang: str | None = None, layout: str | None = None) -> None:
        if isinstance(dictionaries, Graph):
            found = _stored(dictionaries, lang)
        else:
            found = [each for job in read_jobs(dictionaries, lang, None, layout, Method()) for each in job.definitions]
        if len(langs := sorted({each.lang for each in found})) > 1:
            raise InputError(f"The dictionaries are in {' and '.join(langs)}. Study one language at a time (--lang).")
        self.lang = langs[0]
        self.definitions = sorted(map(_without_hypernyms, found), key=Definition.order)
        self.by_id = {each.id: each for each in self.definitions}
        self.sources: dict[str, set[str]] = {name: set() for name in sorted({each.source for each in found})}
        """The verbs of each dictionary, folded."""
        self.groups: defaultdict[str, set[str]] = defaultdict(set)
        for each in self.definitions:
            self.sources[each.source].add(fold(each.sense.lemma))
            if each.sense.group:
                self.groups[each.sense.group].add(fold(each.sense.lemma))
        self.verbs: set[str] = set().union(*self.sources.values())
        self.numbered: dict[str, SenseKey] = {}
        """The senses that the gold standard can name by number, by id."""

    def read_gold(self, source: StrPath | Graph, vocabulary: StrPath | None = None) -> Gold:
        """A gold standard for these verbs. Its sense numbers are kept if they are those of one of the dictionaries."""
        gold = read_gold(source, self.lang, vocabulary)
        if self.verbs.isdisjoint({*gold.verbs, *(verb for verb, _ in gold.synonyms)}):
            raise InputError(
                f"The gold standard {gold.name} has none of the dictionaries' verbs. Check its language and columns."
            )
        named = {sense for link in (*gold.sense_links, *gold.sense_synonyms) for sense in link}
        if not named:
            return gold
        for name, verbs in self.sources.items():
            own = {
                each.id: (fold(each.sense.lemma), each.sense.number) for each in self.definitions if each.source == name
            }
            due = {sense for sense in named if sense[0] in verbs}
            if due and len(due & set(own.values())) >= _SAME_NUMBERING * len(due):
                self.numbered = own
                return gold
        log.warning("The sense numbers of %s fit none of the dictionaries, so only verbs are compared.", gold.name)
        return replace(gold, sense_links=frozenset(), sense_synonyms=frozenset())

    def analyse(self, method: Method) -> Analysis:
        return analyse(self.definitions, dict.fromkeys(self.sources, method))

    def predictions(self, candidates: Iterable[Candidate], gold: Gold | None = None) -> list[Prediction]:
        """Candidates by lemma. Where a gold standard numbers senses, only those of the senses that it covers."""
        covered = {low for low, _ in gold.sense_links} if gold else set()
        found = []
        for each in candidates:
            low, key = self.by_id[each.definition], self.numbered.get(each.definition)
            if each.method != STATED and (not covered or not key or key in covered):
                hyponym = fold(low.sense.lemma), key[1] if key else ""
                hypernym = fold(each.hypernym), self.numbered.get(each.sense or "", ("", ""))[1]
                found.append(Prediction(*hyponym, *hypernym, each.score, each.accepted, low.source, low.sense.text))
        return found


def _stored(graph: Graph, lang: str | None) -> Sequence[Definition]:
    sources = read_sources(graph).values()
    refuse_unfinished(sources)
    langs = [lang] if lang else sorted({source.lang for source in sources if source.kind == "dictionary"})
    stored = (each.definition for code in langs for each in read_definitions(graph, code).values())
    if not (found := [each for each in stored if each.source != REVIEW]):
        raise NotFoundError(f"{graph.db} holds no such dictionary. Name a file, or run `lexgraph build FILE` first.")
    return found


def _without_hypernyms(definition: Definition) -> Definition:
    kept = tuple(reference for reference in definition.sense.references if reference.kind != "hypernym")
    if kept == definition.sense.references:
        return definition
    return replace(definition, sense=replace(definition.sense, references=kept))
