"""English. A verb's form does not tell it from a noun, so its place and the dictionary's headwords do."""

import re
from collections.abc import Container, Sequence
from functools import lru_cache

import Stemmer

from .base import Language, Tag, table, words

_CLOSED = table(
    and_="and or nor but",
    preposition="about above across after against along among amongst around as at before behind below beneath beside "
    "between beyond by during for from in inside into like near of on onto outside over per than through throughout "
    "toward towards under until unto upon via with within without",
    adverb="again ahead almost already always apart aside away back backward backwards down downward downwards forth "
    "forward off often once out quite rather together too up upward upwards very well anew abroad",
    subordinator="if when where which who whom whose while because although though whether that",
    negation="not never no",
    placeholder="something someone somebody anything anyone oneself one one' itself himself herself themselves it its "
    "his her him their them another other others each",
    filler="a an the to s some any this these those such so more less most etc e g esp especially usually typically "
    "also hence specifically formerly now sometimes commonly generally chiefly figuratively fig literally properly "
    "originally primarily either both",
    finite="is are was were been has had does did can could may might must shall should would",
) | {mark: Tag(mark) for mark in (",", ";", "(", ")", "/")}

_PARTICLES = words("up down out off away back over forth aside apart together")
_ALSO_VERBS = words("back like near down forward well off up out")  # "to back a horse"
_VERBS_IN_LY = words("ally apply bully comply dally fly imply multiply ply rally rely reply sally sully supply tally")
_ADJECTIVE = re.compile(r".{2,}(?:ful|less|ous|ive|[ai]ble|al|ic|ish|ed|ary|[^e]nt|ar)")
_NOUN = re.compile(r".{2,}(?:[st]ion|ment|ness|ity|[ae]nce|ship|ism|ure|[^su]s)|use|love|money|peace|room|way|war|fun")
_COPULAS = words("be become get grow turn make render go remain keep stay seem feel")
_COMMON = words("be become make render do have give take get put bring come go grow cause undergo")
_OPENERS = frozenset({";", ",", "and", "/", "("})
# Not un- or dis-: a verb is no kind of what it undoes.
_PREFIXES = words("be co counter de en fore inter mis out over pre re under up")
_stem = lru_cache(maxsize=1 << 17)(Stemmer.Stemmer("english").stemWord)


@lru_cache(maxsize=1 << 17)
def _tag(word: str) -> Tag:
    """The tag of a word that is not an infinitive."""
    if word in _CLOSED:
        return _CLOSED[word]
    if word.endswith("ly") and word not in _VERBS_IN_LY:
        return Tag("adverb", _stem(word), plain=word)
    return Tag("adjective" if _ADJECTIVE.fullmatch(word) else "noun", _stem(word), plain=word)


class English(Language):
    code = "en"
    empty = words("do become")
    states = words("be")
    light = empty | states | words("make render have cause undergo")
    supports = words("give take get put bring come go grow turn")
    abstract = re.compile(r".{2,}(?:[st]ion|ment|ness|ity|[ae]nce|ship|ism|ure)|birth|care|end|look|order|part|rise")
    causative = words("cause make render bring put force compel let allow induce subject give provide")
    inchoative = words("become get grow undergo come be turn")
    phasal = words("begin start cease stop continue finish")
    change = ("change", "change")
    changing = words("make render become get grow turn")
    factitive = re.compile(r".{3,}(?:i[sz]e|ify)|.{3,}[^e]en")

    def tag(self, tokens: Sequence[str], headwords: Container[str]) -> list[Tag]:
        tags = [_tag(token) for token in tokens]
        marked = "to" in tokens[:1]  # In such a style "to" opens each clause.
        state = "clause"  # Where a verb can come: at the start of a "clause", after "to", in a "run", after a "join".
        latest = ""
        taken = 0
        for index, token in enumerate(tokens):
            kind = tags[index].kind
            if index < taken:
                tags[index] = Tag("filler")
            elif token == "to":
                opens = state == "clause" or (index > 0 and tokens[index - 1] in (",", "or", "and"))
                state = "opening to" if opens and state != "join" else "to"
                if not opens and index + 1 < len(tokens) and not _after_to(tokens[index + 1], latest, headwords):
                    tags[index], state = Tag("preposition", token), ""
            elif kind in _OPENERS:
                state = "clause" if kind == ";" else state if state in ("clause", "run", "run joined") else "join"
                if state == "run" and kind == "(":
                    state = "join"
                state = "run joined" if state == "run" else state
            elif _is_verb(tokens, index, tags[index], state, marked and state == "clause", headwords):
                tags[index] = verb = self._verb(tokens, index, headwords)
                state, latest, taken = "run", token, index + verb.after + 1
            elif kind == "noun" and state == "run" and latest in _COPULAS and not _NOUN.fullmatch(token):
                if tokens[index - 1] not in ("a", "an", "the"):
                    tags[index] = tags[index]._replace(kind="adjective")
                state = ""
            elif kind == ")" and tokens[0] == "(" and not latest:
                state = "clause"
            elif state == "run" and kind in ("filler", "placeholder") and latest in _COPULAS:
                state = "run" if token not in ("a", "an", "the", "some", "any") else ""
            elif kind not in ("adverb", "filler", "negation") or token in ("a", "an", "the") or state == "run":
                state = ""
        return tags

    def _verb(self, tokens: Sequence[str], index: int, headwords: Container[str]) -> Tag:
        """A verb with the words that make it a phrasal verb."""
        verb, following = tokens[index], tokens[index + 1 : index + 3]
        for size in range(len(following), 0, -1):
            phrasal = " ".join([verb, *following[:size]])
            if phrasal in headwords or (size == 1 and following[0] in _PARTICLES):
                return Tag("infinitive", phrasal, after=size, plain=verb)
        return Tag("infinitive", verb)

    def root(self, word: str) -> str:
        return str(_stem(word.partition(" ")[0]))[:5]

    def is_reflexive(self, verb: str) -> bool:
        return verb.endswith(" oneself")

    def bases(self, verb: str) -> list[str]:
        if " " in verb:
            return [verb.partition(" ")[0]]
        return sorted(verb[len(prefix) :].lstrip("-") for prefix in _PREFIXES if verb[:-2].startswith(prefix))

    def parser_prefix(self, text: str) -> str:
        return "" if text[:3].lower() == "to " else "to "


def _after_to(word: str, latest: str, headwords: Container[str]) -> bool:
    """Whether "to" before this word marks an infinitive."""
    return word in ("be", "have", "do") or (word not in _CLOSED and (word in headwords or latest == "cause"))


def _is_verb(
    tokens: Sequence[str], index: int, tag: Tag, state: str, unmarked: bool, headwords: Container[str]
) -> bool:
    token = tokens[index]
    if state == "opening to" and token in _ALSO_VERBS:
        return True
    if state in ("", "run") or tag.kind not in ("noun", "adjective") or not token[0].isalpha():
        return False
    if state in ("opening to", "to"):
        return True
    known = token in headwords or token in _COMMON
    if state == "clause" and not unmarked:
        return known or (not index and not token.endswith(("ing", "ed")) and not _NOUN.fullmatch(token))
    if state == "run joined":
        return known or not (token.endswith(("ing", "ed")) or _NOUN.fullmatch(token))
    # After a noun, "or" more often joins nouns. An article or a particle next shows a verb.
    following = tokens[index + 1] if index + 1 < len(tokens) else ""
    if tokens[index - 1] == "," and known and (following in ("or", "and") or following in _CLOSED) and index < 9:
        return following not in (",", ";", ")", "of", "etc") and not token.endswith("s")
    if following == "to" and token in LANGUAGE.phasal:
        return True
    return known and (token in _COMMON or following in _PARTICLES or following in ("a", "an", "the", "something"))


LANGUAGE = English()
