// Which frames does a subtree share? The frames of a verb and of all that lies under it in the taxonomy, with the share
// of those verbs that have each, and the share in the whole lexicon.
// :param verb => 'идти'
// :param limit => 10
MATCH (source:Source {kind: 'valency'})
MATCH (top:Lexgraph {id: source.lang + ':' + replace(replace(toLower($verb), 'ё', 'е'), '\u0301', '')})
MATCH (top)-[:HAS_DEFINITION|IN_SYNSET|HAS_PLACEHOLDER*1..2]->(root:Synset)
MATCH (root)-[:HAS_HYPONYM*0..]->(below)
WITH DISTINCT source, below
MATCH (below)<-[:IN_SYNSET]-()<-[:HAS_DEFINITION]-(verb)
WHERE (verb)-[:HAS_FRAME {source: source.name}]->(:Frame {kind: 'frame'})
WITH source, collect(DISTINCT verb) AS verbs
WITH source, verbs, COUNT {
  MATCH (any:Verb)-[:HAS_FRAME {source: source.name}]->(:Frame {kind: 'frame'}) RETURN DISTINCT any
} AS in_all
UNWIND verbs AS verb
MATCH path = (verb)-[:HAS_FRAME {source: source.name}]->(frame:Frame {kind: 'frame'})
WITH source, size(verbs) AS subtree, in_all, frame, path ORDER BY verb.lemma
WITH source, subtree, in_all, frame, collect(path) AS paths
RETURN source.name AS source, frame.name AS frame, size(paths) AS verbs, subtree, 1.0 * size(paths) / subtree AS share,
       1.0 * COUNT { (:Verb)-[:HAS_FRAME {source: source.name}]->(frame) } / in_all AS share_in_lexicon,
       paths[..3] AS examples
ORDER BY share DESC, source, frame
LIMIT $limit
