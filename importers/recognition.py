"""Which layout and language a file has, judged by its first articles."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from lexgraph.errors import InputError
from lexgraph.progress import log

from .articles import Article, Contents, Layout
from .grammar import LANGUAGES, guess_language, language_of
from .headwords import INFINITIVE
from .layouts.lines import DASH

_OPENING = 600
"""How much of an article is looked at."""

_CHOICES = ", ".join(LANGUAGES)


def named_layout(name: str, layouts: Sequence[Layout]) -> Layout:
    """The layout that has this name, or that this file describes."""
    if layout := next((layout for layout in layouts if layout.name == name.lower()), None):
        return layout
    if Path(name).is_file() or name.lower().endswith(".toml"):
        from .layouts.described import read_layout

        return read_layout(Path(name))
    names = ", ".join(sorted(layout.name for layout in layouts))
    raise InputError(f"There is no layout {name}. Give --layout one of {names}, or a file that describes yours.")


def recognise_layout(contents: Contents, sample: Sequence[Article], layouts: Sequence[Layout]) -> Layout:
    """The first layout whose signs are frequent enough. More particular ones come first."""
    if contents.layout:
        return named_layout(contents.layout, layouts)
    texts = [article.text[:_OPENING].strip() for article in sample if article.raw.strip()]
    hits = [sum(map(bool, map(re.compile(layout.signs).search, texts))) if layout.signs else 0 for layout in layouts]
    plain = sum(bool(article.senses or DASH.search(article.raw[:40])) for article in sample)
    least = max(1, max(hits) / 5, len(texts) / 500)
    if 2 * plain > len(texts):
        # The file makes sense as it is, so a few verbs with stray signs must not outvote the rest.
        words = (article.headwords[0] if article.headwords else article.raw.partition(" ")[0] for article in sample)
        least = max(least, len(texts) / 20, sum(bool(INFINITIVE.search(word.lower())) for word in words) / 2)
    if layout := next((layout for layout, count in zip(layouts, hits, strict=True) if count >= least), None):
        return layout
    is_russian_prose = 10 * plain < len(texts) and language_of(texts[:200]) == "ru"
    return named_layout("generic" if not contents.running else "russian" if is_russian_prose else "plain", layouts)


def recognise_language(path: Path, contents: Contents, layout: Layout, sample: Sequence[Article]) -> str:
    """The language of the headwords."""
    texts = [article.text for article in sample[:200]]
    declared = Counter(article.lang for article in sample if article.lang) or Counter(filter(None, [contents.lang]))
    known = [lang for lang in declared if lang in LANGUAGES]
    if len(known) > 1:
        # A whole Wiktionary explains the words of all languages in its own.
        if (lang := language_of(texts)) not in known:
            raise InputError(f"{path} has verbs in {', '.join(sorted(known))}. Choose one with --lang.")
        return lang
    if known or layout.lang:
        return known[0] if known else layout.lang
    if declared:
        raise InputError(
            f"{path} says that its language is {declared.most_common(1)[0][0]}, and lexgraph knows {_CHOICES}. "
            "If that is wrong, give --lang."
        )
    if lang := guess_language([word for article in sample[:200] for word in article.headwords[:1]], texts):
        return lang
    raise InputError(f"The language of {path} is not clear. Give --lang with one of {_CHOICES}.")


def warn_if_bilingual(path: Path, lang: str, definitions: Sequence[str]) -> None:
    """Say so where the definitions are translations, in which no hypernym can be found."""
    if len(definitions) > 1 and (other := language_of(definitions)) not in ("", lang):
        log.warning(f"{path} explains {lang} verbs in {other}. Hypernyms are found only in definitions in {lang}.")
