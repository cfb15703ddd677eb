"""Sources that need no knowledge of a particular dictionary: marked-up senses, and "headword — definition" lines."""

import re
from collections.abc import Iterable, Iterator

from lexgraph.model import Problem, Sense

from ..articles import Article, Item, Layout
from ..headwords import looks_like_verb, split_homonym

DASH = re.compile(r"\s(?:--?|[–—―−])(?:\s|$)|[—―]")


def _fields(article: Article, lang: str) -> Iterator[Sense]:
    for sense in article.senses or ():
        if article.is_verb or looks_like_verb(split_homonym(sense.lemma)[0], sense.text, lang):
            yield sense


def _dashed(lines: Iterable[Article]) -> Iterator[Item]:
    for line in lines:
        if line.text.strip():
            parts = DASH.split(line.text, maxsplit=1)
            if len(parts) == 2:
                yield Article(
                    line.place, (parts[0].strip(),), parts[1], senses=(Sense(parts[0].strip(), "", parts[1]),)
                )
            else:
                yield Problem(line.place, "it has no dash between a headword and a definition")


FIELDS = Layout("fields", _fields)
PLAIN = Layout("plain", _fields, gather=_dashed)
