"""Classes in the graph: both engines, rebuilding and removing."""

import pytest
from support import EXAMPLE, ROOT, run, shared

import lexgraph
from lexgraph import Attributes, ClassFilter, InputError, Naming
from lexgraph.fca.lattice import build
from lexgraph.pipeline.classes.cypher_engine import search_in_graph

FRAMES, ROLES = (ROOT / "examples" / name for name in ("frames-ru.tsv", "roles-ru.tsv"))
EVERYTHING = """
MATCH (node) OPTIONAL MATCH (node)-[link]->(end)
RETURN labels(node) AS labels, properties(node) AS node, type(link) AS type, properties(link) AS link, end.id AS end
ORDER BY node.id, type, end, link.source, link.definition"""


def state(graph):
    return [row | {"labels": sorted(row["labels"])} for row in lexgraph.query(graph, EVERYTHING).rows]


def count(graph, pattern):
    return lexgraph.query(graph, f"MATCH {pattern} RETURN count(*) AS n").rows[0]["n"]


def edited(tmp_path, old, new=""):
    text = FRAMES.read_text(encoding="utf-8")
    assert old in text
    (tmp_path / FRAMES.name).write_text(text.replace(old, new), encoding="utf-8")
    return tmp_path / FRAMES.name


def test_dicovalence_by_either_engine(db, graph):
    context = shared("data/contexts/dicovalence.cxt")
    run("classes", context, "--db", db, "--engine", "cypher")
    assert count(graph, "(:Concept {classification: 'dicovalence'})") == 2169
    assert count(graph, "(:Concept)-[:HAS_SUBCONCEPT]->(:Concept)") == 7530
    assert count(graph, "(:Verb {lang: 'fr'})") == 3727
    assert count(graph, "(:ConceptDraft)") == 0
    fast = lexgraph.find_classes(context).classes
    stored = lexgraph.stored_classes(graph)
    assert [(c.attributes, set(c.verbs), c.stability, c.parents) for c in stored] == [
        (c.attributes, set(c.verbs), c.stability, c.parents) for c in fast
    ]


@pytest.mark.parametrize(
    "selection",
    [ClassFilter(), ClassFilter(min_support=6), ClassFilter(quantile=0.5), ClassFilter(top=5, min_frames=2)],
    ids=["all", "support", "quantile", "top"],
)
def test_the_engines_agree_under_every_option(graph, selection):
    options = [FRAMES, ROLES], selection, Attributes(("roles",)), ROLES
    assert lexgraph.classes(graph, *options, engine="cypher") == lexgraph.find_classes(*options)


def test_the_engines_agree_where_only_frequent_concepts_fit(graph):
    context = lexgraph.read_context(FRAMES)
    with graph.writing():
        both = [build(context, 10, limit=20), build(context, 10, lambda *a: search_in_graph(graph, *a), limit=20)]
    fast, cypher = ({(tuple(one.intent(c)), one.counts[c]) for c in range(len(one))} for one in both)
    assert not both[0].exact and fast == cypher and len(both[0].covers) == len(both[1].covers)


def test_a_rebuild_equals_a_fresh_build_and_keeps_what_users_attached(graph, server, tmp_path):
    changed = edited(tmp_path, "брести\t", "бродить\t")
    lexgraph.classes(graph, changed, ClassFilter(top=9))
    fresh = state(graph)
    links = server.run("MATCH ()-[link]->() RETURN collect(elementId(link)) AS keys")
    lexgraph.classes(graph, changed, ClassFilter(top=9))
    assert state(graph) == fresh and links == server.run("MATCH ()-[link]->() RETURN collect(elementId(link)) AS keys")
    lexgraph.classes(graph, FRAMES)
    lexgraph.classes(graph, changed, ClassFilter(top=9))
    assert state(graph) == fresh

    server.run("MATCH (class:Concept) WHERE class.rank IN [1, 9] SET class.note = 'mine'")
    lexgraph.classes(graph, changed, ClassFilter(top=3))
    assert count(graph, "(:Concept {note: 'mine'})") == 2 and count(graph, "(:Concept:Retired)") == 1
    assert len(lexgraph.stored_classes(graph)) == lexgraph.stats(graph)["concepts"] == 3


def test_removing_a_lexicon_leaves_the_taxonomy_as_it_was(graph, tmp_path):
    lexgraph.build(graph, [EXAMPLE])
    before = state(graph)
    lexicon = edited(tmp_path, "брести\t", "бродить\t")
    lexgraph.classes(graph, lexicon)
    lexgraph.classes(graph, lexicon, ClassFilter(top=4), naming=Naming("few"))
    lexgraph.rules(lexicon, graph=graph)
    assert count(graph, "(:Concept {classification: 'few'})") == 4
    assert count(graph, "(:Definition)<--(:Verb {lemma: 'идти'})<-[:HAS_VERB]-(:Concept {classification: 'few'})")
    lexgraph.remove(graph, "few")
    assert count(graph, "(:Concept {classification: 'few'})") == 0 < count(graph, "(:Concept)")
    lexgraph.remove(graph, "frames-ru")
    assert state(graph) == before


def test_guards_against_losing_a_source(graph, tmp_path, caplog):
    lexgraph.build(graph, [EXAMPLE])
    lexgraph.classes(graph, FRAMES)
    with pytest.raises(InputError, match="is a dictionary"):
        lexgraph.classes(graph, FRAMES, naming=Naming(sources=("verbs-ru",)))
    other = edited(tmp_path, "Snom", "NP")
    with pytest.raises(InputError, match="--replace"):
        lexgraph.classes(graph, other)
    lexgraph.classes(graph, other, naming=Naming("second", replace=True))
    assert "'frames-ru' was made from an earlier state" in caplog.text


def test_an_unreadable_entry_keeps_its_stored_frames(graph, tmp_path):
    lexgraph.classes(graph, FRAMES)
    lexgraph.classes(graph, edited(tmp_path, "жрать\tSnom V Sacc", "жрать\t"))
    assert count(graph, "(:Verb {lemma: 'жрать'})-[:HAS_FRAME]->()") == 1


def test_an_unfinished_write_is_not_exported_and_is_taken_up_again(graph, server, tmp_path):
    lexgraph.classes(graph, FRAMES)
    whole = state(graph)
    server.run("MATCH (node:Source|Classification) SET node.finished = false")
    server.run("MATCH (class:Concept {rank: 2})-[link]->() REMOVE class.digest DELETE link")
    with pytest.raises(lexgraph.DatabaseError, match="unfinished"):
        lexgraph.export(graph, tmp_path / "a.cxt")
    lexgraph.classes(graph, FRAMES)
    assert state(graph) == whole


def test_a_dump_carries_the_classes(graph, server, tmp_path):
    lexgraph.classes(graph, FRAMES, roles=ROLES)
    lexgraph.rules(FRAMES, graph=graph)
    before = state(graph)
    lexgraph.dump(graph, tmp_path / "all.dump")
    server.empty()
    lexgraph.load(graph, tmp_path / "all.dump")
    assert state(graph) == before
