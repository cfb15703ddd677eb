"""Russian, on the morphology of pymorphy3."""

import re
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from typing import Any, ClassVar

import pymorphy3

from ..model import Aspect
from .base import Kind, Language, Tag, table, words

_CLOSED = table(
    and_="и или либо а также",
    subordinator="чтобы чтоб дабы который которая которое которые которого которой которую которым которых котором "
    "когда если где куда пока",
    negation="не",
    placeholder="себя себе собой это этим его ее их свой свою свое свои своих своей своего своим своими",
    filler="же то т п д др пр л н либо нибудь перен разг прост устар спец обычно более менее напр например тж о об",
) | {mark: Tag(mark) for mark in (",", ";", "(", ")", "/")}
_CLOSED["либо"] = Tag("and")
_PLACEHOLDER = re.compile(r".*-(?:либо|л|нибудь|н|то)|кого|кому|кем|ком|чего|чему|чем|что")

_ADJECTIVE_ENDING = re.compile(r"(?:ый|[^с]кий|[чшщ]ий|[^т]ая|ое|ее)$")

_KINDS: dict[str | None, Kind] = {
    "INFN": "infinitive",
    "GRND": "gerund",
    "VERB": "finite",
    "NOUN": "noun",
    "ADJF": "adjective",
    "ADJS": "adjective",
    "PRTF": "adjective",
    "PRTS": "adjective",
    "COMP": "adjective",
    "ADVB": "adverb",
    "PREP": "preposition",
    "NPRO": "placeholder",
}
# Forms that are more often something else in running text, but are verbs where a definition has them first.
_ALSO_INFINITIVES = words(
    "есть стать течь печь знать мочь пасть напасть пропасть честь сечь жечь мести расти вести почить"
)

_PREFIXES = words(
    "без бес в во вз взо вс воз вос вы де дез дис до за из изо ис на над надо недо низ нис о об обо обез обес от "
    "ото пере по под подо пре пред при про раз разо рас ре с со у"
)
_SUFFIXES = re.compile(
    r"(?:(?:из)?ир)?(?:[оеыи]в|нич|ств(?:ов)?)?(?:[аяеиыо]|ну)?(?:ть|ти)(?:ся|сь)?$"
    r"|(?:[ае]ни|ани|ост|ени|ств|аци|ическ|ск|[ео]нн|н|к)?(?:[ыио]й|[аеиояыьй])?$"
)

# How a perfective ends, and how its imperfective may end instead.
_IMPERFECTIVE_ENDINGS = {
    "ить": "ать ять ивать евать",  # решить, решать
    "ать": "ывать авать ивать",  # подписать, подписывать
    "ять": "ивать евать имать",  # осмеять, осмеивать
    "еть": "евать ать ивать",  # согреть, согревать
    "ыть": "ывать",  # закрыть, закрывать
    "уть": "увать",  # надуть, надувать
    "оть": "ывать",  # расколоть, раскалывать
    "нуть": "ать ивать ывать",  # исчезнуть, исчезать
    "овать": "овывать",  # образовать, образовывать
    "тить": "чать щать чивать щивать",  # отметить, отмечать
    "стить": "щать щивать скать",  # поместить, помещать
    "дить": "жать ждать живать",  # освободить, освобождать
    "зить": "жать живать",  # выразить, выражать
    "сить": "шать шивать",  # повысить, повышать
    "вить": "влять вливать",  # направить, направлять
    "бить": "блять бливать",  # ослабить, ослаблять
    "пить": "плять пливать",  # закрепить, закреплять
    "мить": "млять мливать",  # утомить, утомлять
    "нять": "нимать",  # поднять, поднимать
    "йти": "ходить",  # войти, входить
    "нести": "носить",
    "вести": "водить",
    "везти": "возить",
    "брести": "бретать",
    "плести": "плетать",
    "расти": "растать",
    "пасти": "пасать",
    "пасть": "падать",
    "брать": "бирать",
    "драть": "дирать",
    "звать": "зывать",
    "рвать": "рывать",
    "слать": "сылать",
    "жать": "жимать",
    "чать": "чинать",
    "ереть": "ирать",
    "ложить": "лагать кладывать",
    "влечь": "влекать",
    "сечь": "секать",
    "течь": "текать",
    "печь": "пекать",
    "жечь": "жигать",
    "речь": "регать рекать",
    "стичь": "стигать",
    "мочь": "могать",
    "есть": "едать",
    "ехать": "езжать",
    "гнать": "гонять",
    "гнуть": "гибать",
    "кинуть": "кидать",
    "тянуть": "тягивать",
    "вернуть": "ворачивать вертывать",
}
# With a prefix these have a rare perfective homonym ("уходить", to wear out), which definitions never mean.
_MOTION = tuple(verb + end for verb in ("ходить", "водить", "носить", "возить", "гонять") for end in ("", "ся"))
# Pairs that no suffix derives: the perfective first.
_IRREGULAR_PAIRS = dict(
    pair.split(":")
    for pair in words(
        "взять:брать сказать:говорить положить:класть поймать:ловить сесть:садиться лечь:ложиться стать:становиться "
        "сделать:делать купить:покупать поставить:ставить построить:строить написать:писать потерять:терять "
        "съесть:есть выпить:пить увидеть:видеть услышать:слышать упасть:падать посмотреть:смотреть "
        "попросить:просить приготовить:готовить истратить:тратить испортить:портить почувствовать:чувствовать "
        "подумать:думать спрятать:прятать заплатить:платить сыграть:играть сломать:ломать"
    )
)


@cache
def _analyser() -> Any:
    return pymorphy3.MorphAnalyzer(result_type=None)


@lru_cache(maxsize=1 << 18)
def _tag(word: str) -> Tag:
    if word in _CLOSED:
        return _CLOSED[word]
    if _PLACEHOLDER.fullmatch(word):
        return Tag("placeholder", "какой" if word.startswith(("как", "чь", "чей")) else "")
    _, tag, lemma, *_ = _parses(word)[0]
    kind, oblique, pronominal = _reading(tag)
    if kind == "infinitive":
        return Tag(kind, word)
    if kind == "noun" and _ADJECTIVE_ENDING.search(lemma):
        kind = "adjective"  # "новая" and "рабочий" are listed as nouns too
    return Tag("placeholder" if pronominal else kind, lemma.replace("ё", "е"), oblique)


@cache
def _reading(tag: Any) -> tuple[Kind, bool, bool]:
    """The kind of word that has this tag of pymorphy's, whether its case is oblique, and whether it is pronominal."""
    return _KINDS.get(tag.POS, "filler"), tag.case in ("ablt", "datv", "loct", "loc2"), "Apro" in tag


@lru_cache(maxsize=1 << 16)
def _parses(word: str) -> Any:
    """Tuples of the word, its tag, its lemma, a score and how it was found. The likeliest is first."""
    return _analyser().parse(word)


def _infinitives(word: str) -> list[tuple[Any, Any]]:
    return [(tag, methods) for _, tag, _, _, methods in _parses(word) if "INFN" in tag.grammemes]


@cache
def _endings(paradigm: int) -> list[str]:
    """The endings of a conjugation, the infinitive's first. Declined participles are left out."""
    forms = _analyser().dictionary.build_paradigm_info(paradigm)
    return list(dict.fromkeys(ending.replace("ё", "е") for _, tag, ending in forms if "PRTF" not in tag.grammemes))


@lru_cache(maxsize=1 << 17)
def _grammar(verb: str) -> tuple[frozenset[str], frozenset[str]]:
    """The aspects and transitivities that a verb may have."""
    tags = [tag for tag, _ in _infinitives(verb.partition(" ")[0])]
    return frozenset(str(tag.aspect) for tag in tags), frozenset(str(tag.transitivity) for tag in tags)


class Russian(Language):
    code = "ru"
    vectors = "navec"
    empty = words(
        "делать сделать делаться сделаться становиться стать быть совершать совершить осуществлять осуществить"
    )
    light = empty | words(
        "бывать являться оказываться оказаться производить произвести издавать издать оказывать оказать "
        "подвергать подвергнуть подвергаться подвергнуться придавать придать проявлять проявить заниматься заняться"
    )
    supports = words(
        "приводить привести приходить прийти вести проводить провести наносить нанести давать дать впадать впасть"
    )
    abstract = re.compile(
        r".+(?:[нт]ие|вие|ость|ство|ция)|удар|вред|ущерб|рана|борьба|разговор|беседа|жизнь|ужас|восторг|гнев|"
        r"порядок|беспорядок|упадок|ответ|совет|отпор|оценка|конец|дрожь|трепет"
    )
    causative = words(
        "делать сделать заставлять заставить приводить привести придавать придать вызывать вызвать доводить довести "
        "подвергать подвергнуть вынуждать вынудить побуждать побудить превращать превратить"
    )
    inchoative = words(
        "становиться стать делаться сделаться приходить прийти оказываться оказаться подвергаться подвергнуться "
        "превращаться превратиться"
    )
    phasal = words("начать начинать перестать переставать кончить кончать закончить заканчивать продолжать")
    change = ("изменять", "изменяться")
    changing = words("делать сделать становиться стать делаться сделаться")
    factitive = re.compile(r".+(?:изировать|изовать|фицировать)")
    sense_number = re.compile(r" \((?:во? )?(\d{1,2})(?:-?м)? знач| (\d{1,2})(?:[.,;]|$)")
    pointers: ClassVar = {
        "same_as": re.compile(r"\bто же(?: самое)?,? что(?: и)?:? $", re.I),
        "aspect": re.compile(r"\b(?:не)?сов(?:ерш)?\.(?: вид)? (?:к|от) (?:глаг?\. )?$", re.I),
        "passive": re.compile(r"\bстрад\. (?:к|от) (?:глаг?\. )?$", re.I),
        "reflexive": re.compile(r"\b(?:возвр|взаимн)\. (?:к|от) (?:глаг?\. )?$", re.I),
        "semelfactive": re.compile(r"\bоднокр\. (?:к|от) (?:глаг?\. )?$", re.I),
        "frequentative": re.compile(r"\bмногокр\. (?:к|от) (?:глаг?\. )?$", re.I),
        "see": re.compile(r"\b(?:см|ср)\. $", re.I),
    }

    def tag(self, tokens: Sequence[str], headwords: Container[str]) -> list[Tag]:
        tags = [_tag(token) for token in tokens]
        for index, token in enumerate(tokens):
            if token in _ALSO_INFINITIVES:
                previous = tags[index - 1] if index else Tag(";")
                noun = previous.kind in ("preposition", "adjective", "infinitive") and token not in ("стать", "вести")
                if noun or (token == "есть" and tokens[index - 1 : index] == ["то"]):
                    tags[index] = Tag("noun", token)
                else:
                    tags[index] = Tag("infinitive", token)
            elif token in ("о", "об") and index and tokens[index - 1] != "(":
                tags[index] = Tag("preposition", token)
        return tags

    def root(self, word: str) -> str:
        return _root(word)

    def is_reflexive(self, verb: str) -> bool:
        return verb.partition(" ")[0].endswith(("ся", "сь"))

    def counterpart(self, verb: str) -> str:
        return verb[:-2] if self.is_reflexive(verb) else verb + ("сь" if verb.endswith("и") else "ся")

    def bases(self, verb: str) -> list[str]:
        stems = [stem.lstrip("ъ") for stem in _unprefixed(verb)]
        return ["и" + stem[1:] if stem.startswith("ы") else stem for stem in stems if len(stem) > 3]

    def aspect(self, verb: str) -> Aspect:
        aspects = _grammar(verb)[0]
        if len(aspects) > 1 and verb.endswith(_MOTION):
            return "imperfective"
        return "both" if len(aspects) > 1 else "perfective" if "perf" in aspects else "imperfective" if aspects else ""

    def is_transitive(self, verb: str) -> bool | None:
        kinds = _grammar(verb)[1]
        return "tran" in kinds if len(kinds) == 1 else None

    def forms(self, word: str) -> list[str]:
        listed = word.endswith(("ть", "ти", "чь", "ся", "сь")) and _analyser().word_is_known(word)
        if not (listed and (parses := _infinitives(word))):
            return [word]
        _, [(_, _, paradigm, _)] = parses[0]
        endings = _endings(paradigm)
        stem = word[: len(word) - len(endings[0])]
        return [stem + ending for ending in endings]

    @lru_cache(maxsize=1 << 17)  # noqa: B019 (there is one instance, which is never freed)
    def imperfectives(self, verb: str) -> list[str]:
        if verb in _IRREGULAR_PAIRS:
            return [_IRREGULAR_PAIRS[verb]]
        if self.aspect(verb) != "perfective" and not verb.endswith(("овать", "оваться")):
            return []
        plain, reflexive = (verb[:-2], "ся") if self.is_reflexive(verb) else (verb, "")
        forms = []
        for size in range(min(7, len(plain) - 1), 2, -1):
            for ending in _IMPERFECTIVE_ENDINGS.get(plain[-size:], "").split():
                stem = plain[:-size]
                # The root's о turns into а before -ива-, and a prefix loses the о that it took before a cluster.
                stems = [stem, "а".join(stem.rsplit("о", 1))] if ending.endswith(("ивать", "ывать")) else [stem]
                stems += [stem[:-1], stem[:-2] + "с"] if stem.endswith("зо") else [stem[:-1]] * stem.endswith("о")
                forms += [form + ending + reflexive for form in stems]
        known = (form for form in dict.fromkeys(forms) if _analyser().word_is_known(form))
        return [form for form in known if "impf" in _grammar(form)[0]][:2]


@lru_cache(maxsize=1 << 17)
def _root(word: str) -> str:
    stem = _SUFFIXES.sub("", word, count=1)
    return next((rest for rest in _unprefixed(stem) if len(rest) > 2), stem)[:4] or word


def _unprefixed(word: str) -> list[str]:
    """What remains after each prefix that the word may have, the longest prefix first."""
    return [word[size:] for size in (4, 3, 2, 1) if word[:size] in _PREFIXES]


LANGUAGE = Russian()
