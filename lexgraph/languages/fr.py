"""French. An infinitive is known by its ending, its place and the dictionary's headwords."""

import re
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import ClassVar

import Stemmer

from .base import Language, Tag, table, words

_CLOSED = table(
    and_="et ou ni mais",
    preposition="à au aux après avant avec chez contre dans de d' depuis dès devant derrière en entre envers hors "
    "jusqu' jusque par parmi pendant selon sous sur vers comme",
    adverb="bien mal très trop peu beaucoup vite ensemble souvent encore loin dehors dedans",
    subordinator="afin pour sans que qu' qui dont où quand lorsque lorsqu' si parce",
    negation="ne n' pas point",
    placeholder="quelqu' quelque quelques chose soi soi-même lui leur leurs son sa ses y qqn qqch qc qn autre autres",
    filler="le la les l' un une des du ce cet cette ces plus moins etc fig aussi particulièrement absolument "
    "familièrement populairement spécialement",
    finite="est sont a ont était peut doit",
) | {mark: Tag(mark) for mark in (",", ";", "(", ")", "/")}

_INFINITIVE = re.compile(r".+(?:er|[iï]r|[dptvc]re|[aiou]ire|[rdl]ire|clure|clore)")
# Frequent words that only end like infinitives.
_NOT_VERBS = words(
    "air amer acier arrière cher chair clair contraire cuir danger dernier désir entier étranger fer fier hier hiver "
    "léger lettre maître mer métier notre votre ordre ordinaire papier particulier plaisir premier propre quatre "
    "régulier singulier soir noir titre ventre centre nécessaire livre affaire gloire histoire mémoire victoire"
)
_ARTICLES = words("un une le la les l' du des au aux son sa ses leur ce cet cette quelque")
_COPULAS = words("être devenir rendre rester paraître")
_NOT_ADVERBS = words("mouvement sentiment moment jugement vêtement bâtiment instrument traitement changement")
_BEFORE_NOUNS = words("nouveau nouvel nouvelle grand grande petit petite bon bonne mauvais mauvaise léger légère")
# Not dé-: a verb is no kind of what it undoes.
_PREFIXES = words("a contre é em en entre par pré r re ré sou sous sur")
_stem = lru_cache(maxsize=1 << 17)(Stemmer.Stemmer("french").stemWord)


@lru_cache(maxsize=1 << 17)
def _tag(word: str) -> Tag:
    """The tag of a word that is not an infinitive."""
    if word in _CLOSED:
        return _CLOSED[word]
    return Tag("adverb" if word.endswith("ment") and word not in _NOT_ADVERBS else "noun", _stem(word), plain=word)


class French(Language):
    code = "fr"
    empty = words("faire rendre devenir être avoir")
    light = empty | words("se_faire se_rendre laisser se_laisser")
    supports = words("mettre se_mettre donner se_donner prendre porter entrer tomber")
    abstract = re.compile(r".{2,}(?:[st]ion|ment|ité|[ae]nce|ure|esse)|coup|état|fin|garde|ordre|part|place|soin")
    causative = words("faire rendre mettre causer donner forcer obliger réduire")
    inchoative = words("devenir être se_faire se_rendre")
    phasal = words("commencer cesser continuer finir achever")
    change = ("changer", "changer")
    changing = words("rendre devenir")
    factitive = re.compile(r".{3,}(?:iser|ifier)")
    pointers: ClassVar = {
        "same_as": re.compile(r"\b(?:synonyme|variante(?: orthographique)?|syn\.) d(?:e |['’])$", re.I),
        "see": re.compile(r"\b(?:Voy\.|Voyez|voy\.) $"),
    }

    def tag(self, tokens: Sequence[str], headwords: Container[str]) -> list[Tag]:
        tags = [_tag(token) for token in tokens]
        for index, token in enumerate(tokens):
            previous = tokens[index - 1] if index else ";"
            if token in ("se", "s'"):
                tags[index] = Tag("filler")
            elif token == "un" and previous == "quelqu'":
                tags[index] = Tag("placeholder")
            elif tags[index].kind != "noun":
                continue
            elif _is_infinitive(token, previous, headwords):
                tags[index] = _verb(tokens, index)
            elif previous == "en" and token.endswith("ant"):
                tags[index] = tags[index]._replace(kind="gerund")
            elif previous in _COPULAS or previous in ("plus", "moins") or token in _BEFORE_NOUNS:
                tags[index] = tags[index]._replace(kind="adjective")
        return tags

    def root(self, word: str) -> str:
        return str(_stem(_plain(word).partition(" ")[0]))[:5]

    def is_reflexive(self, verb: str) -> bool:
        return verb.startswith(("se ", "s'"))

    def counterpart(self, verb: str) -> str:
        return _plain(verb) if self.is_reflexive(verb) else ("s'" if verb[:1] in "aeéêiouh" else "se ") + verb

    def bases(self, verb: str) -> list[str]:
        if self.is_reflexive(verb):
            return []
        return sorted(verb[len(prefix) :].lstrip("-") for prefix in _PREFIXES if verb[:-4].startswith(prefix))


def _plain(verb: str) -> str:
    return verb.removeprefix("se ").removeprefix("s'")


def _is_infinitive(token: str, previous: str, headwords: Container[str]) -> bool:
    if not _INFINITIVE.fullmatch(token) or token in _NOT_VERBS or previous in _ARTICLES:
        return False
    expected = previous in (";", ",", "ou", "et", "se", "s'", "pas", "faire", "laisser", "pour", "sans")
    return token in headwords or token in LANGUAGE.light or (expected and not token.endswith(("aire", "oire", "cier")))


def _verb(tokens: Sequence[str], index: int) -> Tag:
    """A verb with its reflexive pronoun."""
    verb = tokens[index]
    if index > 1 and tokens[index - 2 : index] == ["s'", "en"]:
        return Tag("infinitive", f"s'en {verb}", before=2, plain=verb)
    if index and tokens[index - 1] in ("se", "s'"):
        return Tag("infinitive", f"{tokens[index - 1]} {verb}".replace("' ", "'"), before=1, plain=verb)
    return Tag("infinitive", verb)


LANGUAGE = French()
