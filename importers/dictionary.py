"""Joins a container to a layout, and counts what is read and what is not."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from lexgraph.errors import InputError
from lexgraph.memory import uncollected
from lexgraph.model import Dictionary, Problem, Sense

from . import limits, recognition
from .archives import main_file
from .articles import NOT_A_VERB, Article, Container, Contents, Item, Layout, LeftOut, Unreadable
from .containers import CONTAINERS
from .containers.table import open_table
from .grammar import LANGUAGES, language_code
from .headwords import split_homonym
from .layouts import LAYOUTS
from .layouts.lines import dashed, spread
from .senses import finish, number
from .unpacking import LOST, first_bytes

_SAMPLE = 1000
_ITEMS_WITHOUT_A_BAR = 30_000


@uncollected()
def read(path: Path, lang: str | None, layout_name: str | None, plugins: Sequence[object]) -> Dictionary:
    """The verbs of a dictionary."""
    if lang and language_code(lang) not in LANGUAGES:
        raise InputError(f"There is no language {lang}. Give --lang with one of {', '.join(LANGUAGES)}.")
    containers = [*(kind for plugin in plugins for kind in getattr(plugin, "CONTAINERS", ())), *CONTAINERS]
    layouts = [*(layout for plugin in plugins for layout in getattr(plugin, "LAYOUTS", ())), *LAYOUTS]
    layout = recognition.named_layout(layout_name, layouts) if layout_name else None
    with main_file(path, containers) as file:
        contents = _open(file, containers)
        tally = _Tally()
        articles = tally.sift(contents.items)
        if contents.running:
            lines = list(articles)
            layout = layout or recognition.recognise_layout(contents, spread(lines), layouts)
            articles = tally.sift((layout.gather or dashed)(lines))
        sample, articles = _peek(articles)
        layout = layout or recognition.recognise_layout(contents, sample, layouts)
        if sample:
            lang = language_code(lang) if lang else recognition.recognise_language(path, contents, layout, sample)
            # --lang picks one language of several, and overrules a file that declares a single unknown one.
            declared = {article.lang for article in sample}
            wanted = {"", lang} | (declared - {*LANGUAGES} if len(declared) == 1 else set())
            for article in _with_progress(articles, path):
                tally.parse(article, layout, lang) if article.lang in wanted else tally.leave_out("another language")
    if not tally.senses or not lang:
        raise tally.no_verbs(path, contents, layout)
    senses = tuple(number(tally.senses, lang, keep=contents.numbered))
    recognition.warn_if_bilingual(path, lang, [sense.text for sense in senses[:100]])
    return Dictionary(path, lang, contents.container, layout.name, senses, tuple(tally.problems), dict(tally.left_out))


def _open(path: Path, containers: Sequence[Container]) -> Contents:
    first = first_bytes(path)
    if not path.stat().st_size:
        raise InputError(f"{path} is empty. Save or download it again.")
    if container := next((kind for kind in containers if kind.recognises(path, first)), None):
        return container.open(path)
    if first.startswith((b"<?xml", b"<!DOCTYPE", b"<html", b"%PDF", b"{\\rtf")):
        names = ", ".join(kind.name for kind in containers)
        raise InputError(f"{path} is in none of the formats {names}. Save it as a table or as text.")
    return open_table(path)


def _peek(articles: Iterator[Article]) -> tuple[list[Article], Iterator[Article]]:
    """The first articles, and all of them."""
    sample = [article for _, article in zip(range(_SAMPLE), articles, strict=False)]
    return sample, chain(sample, articles)


def _with_progress(articles: Iterator[Article], path: Path) -> Iterator[Article]:
    """A bar only for long work, since importing it takes as long as reading a usual table."""
    for count, article in enumerate(articles):
        yield article
        if count == _ITEMS_WITHOUT_A_BAR:
            from lexgraph.progress import track

            yield from track(articles, f"Reading {path.name}", unit="articles")


class _Tally:
    """What has been read so far."""

    def __init__(self) -> None:
        self.senses: list[Sense] = []
        self.problems: list[Problem] = []
        self.left_out: Counter[str] = Counter()

    def leave_out(self, reason: str) -> None:
        self.left_out[reason] += 1

    def sift(self, items: Iterable[Item]) -> Iterator[Article]:
        """Yield the articles, and note the rest."""
        for item in items:
            if isinstance(item, LeftOut):
                self.leave_out(item.reason)
            elif isinstance(item, Problem):
                self.problems.append(item)
            elif len(item.raw) > limits.ARTICLE_CHARACTERS:
                self._report(item, f"it is longer than the limit of {limits.ARTICLE_CHARACTERS:,} characters")
            else:
                yield item

    def parse(self, article: Article, layout: Layout, lang: str) -> None:
        """Add all of an article's senses, or none."""
        try:
            found = list(layout.parse(article, lang))
            senses = [finish(sense) for sense in found if isinstance(sense, Sense)] if found else []
        except Unreadable as error:
            self._report(article, str(error))
            return
        if LOST in "".join(article.headwords) or any(LOST in sense.lemma + sense.text for sense in senses):
            self._report(article, "it has bytes that are not UTF-8 text")
        elif senses:
            self.senses += senses
        else:
            self.left_out[found[0].reason if found and isinstance(found[0], LeftOut) else NOT_A_VERB] += 1

    def _report(self, article: Article, cause: str) -> None:
        headword = article.headwords[0] if article.headwords else ""
        lemma = split_homonym(headword)[0] if len(headword) <= limits.HEADWORD_CHARACTERS else ""
        self.problems.append(Problem(article.place, cause, lemma))

    def no_verbs(self, path: Path, contents: Contents, layout: Layout) -> InputError:
        """The error for a file that gave nothing, with what became of its articles."""
        counts = [f"{reason}: {count}" for reason, count in self.left_out.items()]
        if self.problems:
            counts.append(f"unreadable: {len(self.problems)}, as at {self.problems[0].place}: {self.problems[0].cause}")
        return InputError(
            f"{path} has no verbs when read as {contents.container} with the layout {layout.name} "
            f"({'; '.join(counts) or 'it is empty'}). Check the file, or give --layout or --lang."
        )
