from collections import defaultdict
from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st
from support import shared

import lexgraph
from lexgraph.hypernyms.references import resolve
from lexgraph.hypernyms.synsets import MOST_VERBS, group
from lexgraph.model import Reference, Sense, identify

INVENTED = [f"{a}{b}{c}мякать" for a, b, c in product("бвгджзкл", "аоуи", "рлнс")]


def sense(line, **more):
    head, _, text = line.partition(" — ")
    lemma, _, number = head.partition(":")
    return Sense(lemma, number or "1", text, **more)


def synsets(*senses, **others):
    """The synsets of more than one sense, each as sorted addresses."""
    definitions = []
    for source, lines in {"": senses, **others}.items():
        definitions += identify([sense(line) if isinstance(line, str) else line for line in lines], source, "ru")
    leaders, members = group(definitions, resolve(definitions)[0]), defaultdict(list)
    for each in definitions:
        members[leaders[each.id]].append(f"{each.sense.lemma}:{each.sense.number}{each.source}")
    return sorted(sorted(found) for found in members.values() if len(found) > 1)


def test_a_shared_definition_joins_senses_and_not_whole_verbs():
    found = synsets("брести — Идти без сил.", "плестись — идти без сил", "плестись:2 — свиваться из прядей")
    assert found == [["брести:1", "плестись:1"]]


def test_generic_wordings_and_redirects_join_nothing():
    assert not synsets("ползти — двигаться", "лететь — двигаться")
    assert not synsets("ползти — совершать действие", "лететь — совершать действие")
    assert not synsets("ползти — в переносном значении", "лететь — в переносном значении")
    assert not synsets(*(f"{verb} — вести себя определённым образом" for verb in INVENTED[:20]))
    passive = Reference("passive", "мыть")
    assert not synsets("мыть — очищать водой", sense("мыться", redirect=passive), sense("умываться", redirect=passive))


def test_same_as_joins_the_sense_that_is_numbered_or_alike():
    entry = "тянуть — тащить за собой", "тянуть:2 — откладывать дело на потом"
    assert synsets(*entry, sense("мешкать", redirect=Reference("same_as", "тянуть", "", ("2",)))) == [
        ["мешкать:1", "тянуть:2"]
    ]
    same = Reference("same_as", "тянуть")
    assert synsets(*entry, sense("мешкать — откладывать решение", redirect=same)) == [["мешкать:1", "тянуть:2"]]
    assert not synsets(*entry, sense("дуть — веять слегка", redirect=same))


def test_mutual_definitions_join_and_a_hyponym_stays_apart():
    found = synsets(
        "жульничать — плутовать, мошенничать",
        "плутовать — жульничать, хитрить",
        "идти — двигаться, ступая ногами",
        "брести — идти медленно",
    )
    assert found == [["жульничать:1", "плутовать:1"]]


def test_aspect_partners_and_antonyms_never_merge():
    text = "заставлять/заставить идти быстрее"
    row = [
        sense(f"торопить — {text}", row="1", references=(Reference("partner", "поторопить"),)),
        sense(f"поторопить — {text}", row="1"),
        sense(f"подгонять — {text}", row="1"),
        sense(f"подогнать — {text}", row="1"),
    ]
    assert synsets(*row) == [["подгонять:1", "торопить:1"], ["подогнать:1", "поторопить:1"]]
    assert not synsets(f"торопить — {text}", f"поторопить — {text}")
    opposite = sense("гасить — менять яркость света", references=(Reference("antonym", "зажигать"),))
    assert not synsets(opposite, "зажигать — менять яркость света")


def test_rows_of_one_source_stay_apart_even_with_one_definition():
    rows = [sense(f"{verb} — идти без сил", row=str(index // 2)) for index, verb in enumerate(INVENTED[:4])]
    assert [len(found) for found in synsets(*rows)] == [2, 2]


def test_one_verbs_senses_align_across_dictionaries():
    found = synsets(
        "гладить — касаться ладонью ласково",
        "гладить:2 — выравнивать ткань горячим утюгом",
        b=["гладить — выравнивать утюгом бельё, ткань", "гладить:2 — шлифовать доску рубанком"],
    )
    assert found == [["гладить:1b", "гладить:2"]]


def test_chains_do_not_become_giant_groups():
    listed = [sense(one, references=(Reference("synonym", other),)) for one, other in pairwise(INVENTED)]
    assert 2 <= max(map(len, synsets(*listed))) <= 4
    same = [sense(one, redirect=Reference("same_as", other)) for one, other in pairwise(INVENTED)]
    assert 2 <= max(map(len, synsets(*same))) <= MOST_VERBS


VERBS = st.sampled_from(["идти", "брести", "шагать", "пойти", "плестись"])
TEXTS = st.sampled_from(["", "идти без сил", "брести, шагать", "плестись", "двигаться пешком; идти без сил"])
REFERENCES = st.builds(Reference, st.sampled_from(["same_as", "synonym", "partner", "antonym"]), VERBS)
SOURCE = st.lists(st.tuples(VERBS, TEXTS, st.lists(REFERENCES, max_size=2)), max_size=8)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(SOURCE, SOURCE, st.randoms(use_true_random=False))
def test_grouping_ignores_order_and_keeps_an_entrys_senses_apart(one, other, random):
    definitions = []
    for name, rows in (("a", one), ("b", other)):
        senses = [Sense(verb, str(n), text, references=tuple(to)) for n, (verb, text, to) in enumerate(rows)]
        definitions += identify(senses, name, "ru")
    relations = resolve(definitions)[0]
    leaders = group(definitions, relations)
    assert len({(leaders[each.id], each.source, each.verb) for each in definitions}) == len(definitions)
    assert all(leaders[leader] == leader <= id for id, leader in leaders.items())
    random.shuffle(definitions)
    assert resolve(definitions)[0] == relations
    assert group(definitions, relations[::-1]) == leaders


def test_wiktionarys_synsets_agree_with_its_synonym_links():
    score = lexgraph.evaluate_synsets(
        shared("data/ru/wiktionary-verbs.tsv"), shared("data/ru/wiktionary-sense-links.tsv")
    )
    assert score.precision.value > 0.88
    assert score.recall.value > 0.12
    assert score.largest <= MOST_VERBS
