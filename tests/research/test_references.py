import pytest

from lexgraph.hypernyms.references import resolve
from lexgraph.model import Reference, Sense, identify

ENTRY = [
    Sense("топить", "1", "жечь дрова в печи", homonym="1"),
    Sense("топить", "2", "обогревать жильё", homonym="1"),
    Sense("топить", "3", "делать жидким", homonym="2", printed_number="1"),
    Sense("топить", "4", "получать вытапливая", homonym="2", printed_number="2"),
    Sense("греть", "1", "делать тёплым"),
]


def numbers_meant(reference):
    definitions = identify([*ENTRY, Sense("пробовать", "1", "", references=(reference,))], "own", "ru")
    elsewhere = identify([Sense("топить", "1", "из другого словаря"), Sense("жечь", "1", "палить")], "other", "ru")
    [relation], _ = resolve(elsewhere + definitions)
    by_id = {each.id: each.sense.number for each in definitions}
    return [by_id[sense] for sense in relation.senses]


@pytest.mark.parametrize(
    ("reference", "numbers"),
    [
        (Reference("same_as", "топить", "2", ("2",)), ["4"]),
        (Reference("same_as", "Топи\u0301ть", "1", ("1", "2")), ["1", "2"]),
        (Reference("same_as", "топить", "", ("3",)), ["3"]),
        (Reference("passive", "топить", "2"), ["3", "4"]),
        (Reference("passive", "топить"), []),
        (Reference("synonym", "топить", "2"), []),
        (Reference("synonym", "греть"), ["1"]),
        (Reference("same_as", "греть", "", ("7",)), []),
        (Reference("same_as", "жечь"), []),
    ],
)
def test_a_reference_resolves_by_printed_homonym_and_number_within_its_source(reference, numbers):
    assert numbers_meant(reference) == numbers


def test_a_stated_hypernym_is_one_accepted_candidate_and_a_pointer_to_itself_is_nothing():
    references = Reference("hypernym", "греть"), Reference("hypernym", "ГРЕТЬ"), Reference("hypernym", "калить")
    definitions = identify([*ENTRY, Sense("калить", "1", "", references=references)], "own", "ru")
    relations, [candidate] = resolve(definitions)
    assert not relations
    assert (candidate.method, candidate.accepted, candidate.sense) == ("stated", True, definitions[4].id)
