import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph import languages
from lexgraph.errors import InputError
from lexgraph.hypernyms import vectors
from lexgraph.languages.gloss import read

HEADWORDS = {"leave", "care for", "care", "cut", "lessen", "curtail", "tomber", "courir"}


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("ru", "Ме́дленно идти́, волоча ноги", "идти:head"),
        ("ru", "заставлять кого-л. бежать, прыгать", "заставлять:head бежать:governed прыгать:governed"),
        ("ru", "гнуть ветку, чтобы достать плод", "гнуть:head достать:governed"),
        ("ru", "класть дрова в печь; топить", "класть:head топить:head"),
        ("ru", "печь хлеб, то есть каравай", "печь:head"),
        ("ru", "прятать (зарывать или топить) клад", "прятать:head зарывать:aside топить:aside"),
        ("ru", "Страд. к красить", "красить:pointer"),
        ("en", "To walk slowly; to saunter.", "walk:head saunter:head"),
        ("en", "quickly give up a claim", "give up:head"),
        ("en", "care for a horse or a dog", "care for:head"),
        ("en", "To go to sea in a boat or a cut", "go:head"),
        ("en", "lessen, shorten, or curtail", "lessen:head shorten:head curtail:head"),
        ("fr", "S'éloigner à la hâte du premier danger", "s'éloigner:head"),
        ("fr", "Faire tomber un arbre", "faire:head tomber:governed"),
        ("fr", "Se lever pour courir", "se lever:head courir:governed"),
    ],
)
def test_verbs_and_their_roles(lang, text, expected):
    mentions = read(text, languages.load(lang), HEADWORDS).mentions
    assert " ".join(f"{verb.lemma}:{verb.role}" for verb in mentions) == expected


@pytest.mark.parametrize(
    ("perfective", "imperfective"),
    [
        ("освободиться", "освобождаться"),
        ("расколоть", "раскалывать"),
        ("собрать", "собирать"),
        ("разобрать", "разбирать"),
        ("войти", "входить"),
        ("взять", "брать"),
        ("уходить", None),
        ("читать", None),
    ],
)
def test_russian_imperfectives(perfective, imperfective):
    assert next(iter(languages.load("ru").imperfectives(perfective)), None) == imperfective


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sampled_from(languages.CODES),
    st.lists(
        st.sampled_from([*"(),;/[:'", "идти", "пойти", "не", "в", "to", "go", "up", "or", "se", "s'", "en", "aller"])
        | st.text(max_size=4),
        max_size=12,
    ).map(" ".join),
)
def test_any_text_is_read_and_mentions_lie_in_it(lang, text):
    for verb in read(text, languages.load(lang), {"go", "go up"}).mentions:
        assert 0 <= verb.start < verb.end <= len(text)
        assert verb.lemma


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(InputError, match=r"'de'.*en or fr or ru"):
        languages.load("de")


@pytest.mark.parametrize(
    ("lang", "verbs"),
    [
        ("ru", ["шептать", "говорить", "строить"]),
        ("en", ["jog", "run", "cook"]),
        ("fr", ["discuter", "parler", "nager"]),
    ],
)
def test_default_vectors_put_a_verb_nearer_to_its_hypernym(lang, verbs):
    verb, hypernym, stranger = vectors.default(lang).lookup(verbs)
    assert verb @ verb == pytest.approx(1)
    assert verb @ hypernym > verb @ stranger


def test_an_unknown_russian_verb_has_no_vector():
    assert not vectors.default("ru").lookup(["будлануть"]).any()
