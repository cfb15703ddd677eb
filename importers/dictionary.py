"""Joins a container to a layout."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from lexgraph.errors import InputError
from lexgraph.model import Dictionary, Problem

from .articles import Article, LeftOut, Unreadable
from .containers.table import open_table
from .layouts.plain import FIELDS, PLAIN
from .senses import finish, number


def read(path: Path, lang: str | None, layout_name: str | None, plugins: Sequence[object]) -> Dictionary:
    contents = open_table(path, lang)
    layout = PLAIN if contents.running else FIELDS
    items = list(layout.gather(contents.items) if layout.gather else contents.items)
    text = " ".join(f"{item.headwords[0]} {item.text}" for item in items[:200] if isinstance(item, Article))
    french = len(re.findall(r"\b(?:de|le|la|les|un|une|en|à|et|se|du)\b", text))
    english = len(re.findall(r"\b(?:to|the|of|or|an|with|in|and)\b", text))
    lang = lang or ("ru" if re.search("[а-я]", text) else "fr" if french > english else "en")
    senses, problems, left_out = [], [], Counter[str]()
    for item in items:
        if isinstance(item, Article):
            try:
                found = [finish(sense) for sense in layout.parse(item, lang)]
                senses += found
                if not found:
                    left_out["not a verb"] += 1
            except Unreadable as error:
                problems.append(Problem(item.place, str(error)))
        elif isinstance(item, LeftOut):
            left_out[item.reason] += 1
        else:
            problems.append(item)
    if not senses:
        raise InputError(f"{path} has no verbs.")
    numbered = number(senses, lang, keep=contents.numbered)
    return Dictionary(path, lang, contents.container, layout.name, tuple(numbered), tuple(problems), left_out)
