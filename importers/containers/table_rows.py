"""The columns of a dictionary table, and its rows as senses."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import cast, get_args

from lexgraph.model import Problem, RedirectKind, Reference, ReferenceKind, Sense

from ..articles import Article, Item, LeftOut
from ..grammar import aspect_in, guess_language, language_code, names_verb, transitivity_in
from ..headwords import clean_lemma, clean_text, is_infinitive, looks_like_verb
from ..tables import Table
from .markup import from_html

_HEADINGS = {
    "lemma": "headword, head word, verb, infinitive, word, term, entry, лемма, глагол, заголовочное слово, заголовок, "
    "слово, инфинитив, вокабула, лексема, lemme, verbe, vedette, mot, entrée, infinitif",
    "definition": "gloss, meaning, def, definition text, explanation, description, толкование, определение, дефиниция, "
    "значение, définition, glose, signification, sens, text, article, статья",
    "number": "sense number, sense no, sense, номер значения, № значения, номер, numéro, numéro de sens",
    "homonym": "омоним, homonyme",
    "pos": "part of speech, word class, часть речи, catégorie, catégorie grammaticale, nature",
    "lang": "language, язык, langue",
    "labels": "label, пометы, помета, marques, marque",
    "examples": "example, примеры, пример, exemples, exemple",
    "aspect": "вид",
    "transitivity": "переходность, transitivité",
    "group": "semantic group, группа, семантическая группа, groupe",
    "synonyms": "synonym, синонимы, синоним, synonymes, synonyme",
    "antonyms": "antonym, антонимы, антоним, antonymes, antonyme",
    "hypernyms": "hypernym, гиперонимы, гипероним, hyperonymes, hyperonyme",
    "redirect_kind": "вид отсылки, type de renvoi",
    "redirect_target": "отсылка, renvoi",
}
COLUMNS = {name: aliases.split(", ") for name, aliases in _HEADINGS.items()}
_LISTS: dict[str, ReferenceKind] = {"synonyms": "synonym", "antonyms": "antonym", "hypernyms": "hypernym"}
# Dictionary converters leave HTML, and a written "\n" for a line end, in their tables.
_MARKUP = re.compile(r"<br\b|</(?:[bip]|div|span|font|li|em|strong)>|\\n")
_SIMPLE = {"lemma", "definition", "number", "labels"}


def items_of(table: Table, sheet: str) -> Iterator[Item]:
    width, separator = len(table.header), table.sheet.separator
    ends_in_definition = table.places["definition"] == width - 1 and separator in (",", ";")
    is_simple = table.places.keys() <= _SIMPLE
    rows, above = list(table.rows()), ""
    all_verbs = _is_verb_list([table.named(cells) for _, cells in rows[:: len(rows) // 300 + 1]])
    for line, cells in rows:
        place, row = f"{sheet}line {line}", table.named(cells)
        # A workbook's merged cell gives its headword to the first of its rows only.
        lemma = above = row["lemma"] or ("" if separator else above)
        if separator and any(cells[width:]):
            if not ends_in_definition:
                yield Problem(place, f"it has {len(cells)} cells, and the header has {width}", clean_lemma(lemma))
                continue
            row["definition"] = f"{separator} ".join(filter(None, cells[width - 1 :]))
        if cells[0].startswith("#"):
            yield LeftOut("a comment")
        elif not lemma:
            yield Problem(place, "it has no headword")
        elif row.get("pos") and not names_verb(row["pos"]):
            yield LeftOut()
        elif row.get("redirect_kind") and row["redirect_kind"].lower() not in get_args(RedirectKind):
            yield Problem(place, f"redirect_kind is none of {', '.join(get_args(RedirectKind))}", clean_lemma(lemma))
        elif not (row["definition"] or row.get("redirect_target") or row.get("hypernyms") or "redirect_kind" in row):
            yield Problem(place, "it has no definition", clean_lemma(lemma))
        else:
            if _MARKUP.search(row["definition"]):
                row["definition"] = from_html(row["definition"].replace("\\n", "\n"))
            sense = Sense(lemma, _number(row.get("number", "")), row["definition"], _listed(row.get("labels", "")))
            sense = sense if is_simple else _with_details(sense, row)
            lang = language_code(row["lang"]) if "lang" in row else ""
            is_verb = row.get("pos") or (all_verbs and (lemma.isascii() or lemma.endswith(("ть", "ся", "чь", "ти"))))
            senses = [replace(sense, lemma=word) for word in lemma.split("/")] if _is_pair(lemma) else [sense]
            yield Article(place, (lemma,), row["definition"], None, senses, True if is_verb else None, "", lang)


def _is_pair(headword: str) -> bool:
    """Whether a headword is two verbs, as in "дать/давать"."""
    return "/" in headword and all(is_infinitive(clean_lemma(word)) for word in headword.split("/"))


def _is_verb_list(rows: list[dict[str, str]]) -> bool:
    """Whether the table is meant to hold verbs alone. Then its maker's word is taken for the doubtful rows."""
    lang = guess_language([row["lemma"] for row in rows], [row["definition"] for row in rows])
    return sum(looks_like_verb(clean_lemma(row["lemma"]), row["definition"], lang) for row in rows) >= 0.98 * len(rows)


def _number(cell: str) -> str:
    """A sense number, without what a spreadsheet or a typist adds to it."""
    if cell.isdecimal():
        return str(int(cell[:9]))
    if re.fullmatch(r"\d[.,]?\d*E\+\d\d", cell, re.IGNORECASE):
        return f"{float(cell.replace(',', '.')):g}"
    return re.sub(r"[.,]0+$|[.)]$", "", clean_text(cell)).replace(",", ".")


def _listed(cell: str, separators: str = "[,;|\n]") -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split(separators, cell)))) if cell else ()


def _with_details(sense: Sense, row: dict[str, str]) -> Sense:
    target = row.get("redirect_target")
    kind = cast(RedirectKind, row.get("redirect_kind", "").lower() or "see")
    return replace(
        sense,
        examples=_listed(row.get("examples", ""), "[|\n]"),
        homonym=row.get("homonym", ""),
        aspect=aspect_in(row.get("aspect") or row.get("pos", "")),
        transitivity=transitivity_in(row.get("transitivity") or row.get("pos", "")),
        group=row.get("group", ""),
        redirect=Reference(kind, target) if target else None,
        references=tuple(Reference(kind, word) for name, kind in _LISTS.items() for word in _listed(row.get(name, ""))),
    )
