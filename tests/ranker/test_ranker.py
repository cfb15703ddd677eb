import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import EXAMPLE

from lexgraph.errors import InputError
from lexgraph.hypernyms.analysis import analyse
from lexgraph.hypernyms.methods import threshold_of
from lexgraph.hypernyms.ranker.routes import ROUTES
from lexgraph.hypernyms.reasons import REASONS
from lexgraph.model import Candidate, Method, Reference, Sense, identify
from lexgraph.pipeline.reading import read_dictionary

from .entries import Found, define

# The failures that Antropova and Ogorodnikova (2020) name, as they quote the entries.
PAPER = """
вертеться — совершать круговые движения; вращаться, крутиться
доходить — понимая и осознавая что-либо, разбираться/разобраться в чем-либо (в каком-либо сложном вопросе, \
запутанном деле и т.п.)
стучать — ударять (ударить) в дверь, окно коротким, отрывистым звуком, выражая этим просьбу впустить кого-л., куда-л.
заедать — подвергая что-л. (обычно какие-л. механизмы) отрицательному воздействию, зажимать/зажать, \
защемлять/защемить, зацеплять/зацепить какую-л. деталь, препятствуя движению, нормальному функционированию
жульничать — плутовать, мошенничать
рвать — резким движением разделять на части
"""
READINGS = {
    "вертеться": ["совершать движения"],
    "доходить": ["разбираться"],
    "стучать": ["ударять"],
    "заедать": ["зажимать"],
    "жульничать": [],
    "рвать": ["разделять"],
}


@pytest.fixture(scope="module")
def example():
    return identify(read_dictionary(EXAMPLE).senses, "example", "ru")


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("verb", READINGS)
def test_the_papers_failures(verb, together):
    found = Found([one for one in define(PAPER) if together or one.sense.lemma == verb])
    assert found.accepted(verb) == READINGS[verb]
    wrong = {"понимать", "осознавать", "разобраться", "ударить", "подвергать", "зажать", "защемить", "зацепить"}
    assert not wrong & {one.hypernym for one in found.candidates(verb)}


def test_bare_verbs_are_synonyms():
    found = Found(define(PAPER))
    assert found.related("жульничать", "synonym") == {"плутовать", "мошенничать"}
    assert found.related("вертеться", "synonym") == {"вращаться", "крутиться"}
    assert not found.related("стучать", "synonym")


@pytest.mark.parametrize(
    ("lang", "entry", "hypernym"),
    [
        ("en", "stroll — To walk slowly; to saunter.", "walk"),
        ("en", "forsake — To give up completely.", "give up"),
        ("en", "redden — To make red.", "make red"),
        ("fr", "flâner — Se promener sans hâte.", "se promener"),
        ("fr", "abattre — Faire tomber en frappant.", "faire tomber"),
        ("fr", "dévorer — Manger avec avidité.", "manger"),
    ],
)
def test_english_and_french(lang, entry, hypernym):
    assert Found(define(entry, lang)).accepted(entry.split()[0]) == [hypernym]


def test_a_phrase_maps_to_the_verb_that_it_defines():
    found = Found(define("звучать — издавать звуки\nзвенеть — издавать высокий звук"))
    best = found.candidates("звенеть")[0]
    assert (best.hypernym, best.phrase, best.accepted) == ("звучать", "издавать высокий звук", True)
    assert found.accepted("звучать") == ["издавать звуки"]


def test_wordings_of_a_phrase_share_one_name():
    found = Found(define("скрипеть — издавать резкий звук\nвзвизгнуть — издать пронзительные звуки"))
    assert found.accepted("скрипеть") == found.accepted("взвизгнуть") == ["издавать звук"]


def test_the_hypernym_takes_the_hyponyms_aspect_and_partners_are_linked():
    found = Found(define("решать — находить ответ\nрешить — найти ответ\nугадать — решать (решить) задачу наугад"))
    assert found.accepted("угадать") == ["решить"]
    assert found.related("решить", "partner") == {"решать"}


@pytest.mark.parametrize("kind", ["aspect", "same_as"])
def test_a_redirect_inherits_a_hypernym_and_its_target_is_none(kind, example):
    sense = Sense("прошуметь", "1", "", redirect=Reference(kind, "шептать"))
    found = Found([*example, *identify([sense], "example", "ru")])
    assert found.candidates("прошуметь")[0].hypernym == "говорить"
    assert "шептать" not in {one.hypernym for one in found.candidates("прошуметь")}


def test_stated_hypernyms_do_not_reach_the_ranker(example):
    stating = [replace(one, sense=replace(one.sense, references=(Reference("hypernym", "идти"),))) for one in example]
    plain, stated = Found(example).analysis.candidates, Found(stating).analysis.candidates
    assert tuple(one for one in stated if one.method == "ranker") == plain
    assert all(one.sense for one in stated if one.method == "stated")
    assert len(stated) > len(plain)


def test_a_second_dictionary_that_agrees_raises_the_score():
    first = define("брести — идти с трудом", source="one")
    scores = [
        next(
            one
            for one in Found(first + define(entry, source="two")).candidates("брести")
            if one.definition == first[0].id
        )
        for entry in ("брести — медленно идти", "брести — медленно передвигаться")
    ]
    assert scores[0].hypernym == scores[1].hypernym == "идти"
    assert scores[0].score > scores[1].score
    assert "agreed" in scores[0].reasons
    assert "agreed" not in scores[1].reasons


TWO_SENSES = "идти — передвигаться, ступая ногами\nидти — падать с неба каплями (о дожде)\n"


def test_the_sense_follows_the_wording():
    found = Found(define(TWO_SENSES + "моросить — идти мелкими каплями (о дожде)\nбрести — идти, волоча ноги"))
    assert (found.meant("моросить"), found.meant("брести")) == ("2", "1")


def test_a_printed_sense_number_outranks_the_wording():
    assert Found(define(TWO_SENSES + "брести — медленно идти (во 2 знач.), волоча ноги")).meant("брести") == "2"


def test_known_candidates_keep_all_but_their_sense():
    definitions = define(TWO_SENSES + "моросить — идти мелкими каплями (о дожде)")
    given = Candidate(definitions[2].id, "идти", "infs", 0.5, True, sense="gone")
    found = Found(definitions, Method("infs"), {"test": [given]})
    assert found.analysis.candidates == (replace(given, sense=definitions[1].id),)


@pytest.mark.parametrize("threshold", [None, 0.0, 0.6])
def test_the_threshold_decides_and_candidates_are_few_and_explained(threshold, example):
    method = Method(threshold=threshold)
    candidates = Found(example, method).analysis.candidates
    assert all(one.accepted == (one.score >= threshold_of(method, "ru")) for one in candidates)
    assert len({(one.definition, one.hypernym) for one in candidates}) == len(candidates) < 2 * len(example)
    assert all(one.reasons and set(one.reasons) <= set(REASONS) for one in candidates)
    assert set(ROUTES[1:]) <= set(REASONS)


def test_the_order_of_the_input_does_not_matter(example):
    both = example + define(PAPER)
    assert Found(both).analysis == Found(random.Random(1).sample(both, len(both))).analysis


@pytest.mark.parametrize(("method", "lang", "message"), [("magic", "ru", "ranker, infs"), ("ranker", "de", "--lang")])
def test_unknown_methods_and_languages(method, lang, message):
    with pytest.raises(InputError, match=message):
        analyse(define("a — b", lang), {"test": Method(method)})


WORDS = [
    "идти",
    "пойти",
    "делать",
    "красным",
    "не",
    "звук",
    "go",
    "make",
    "red",
    "up",
    "se",
    "faire",
    "lever",
    ";",
    "(",
]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.sampled_from(["ru", "en", "fr"]),
    st.lists(
        st.tuples(st.sampled_from(WORDS[:-2]), st.lists(st.sampled_from(WORDS), max_size=5)), min_size=1, max_size=5
    ),
)
def test_any_dictionary_gives_sound_candidates(lang, entries):
    senses = [Sense(lemma, str(number), " ".join(words)) for number, (lemma, words) in enumerate(entries)]
    found = Found(identify(senses, "test", lang))
    assert found.analysis.leaders.keys() == found.definitions.keys()
    for one in found.analysis.candidates:
        assert 0 <= one.score <= 1
        assert one.hypernym != found.definitions[one.definition].sense.lemma
        assert one.sense is None or found.definitions[one.sense].sense.lemma == one.hypernym
