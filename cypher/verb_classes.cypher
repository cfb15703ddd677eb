// Which classes hold this verb? The most stable ones, with their frames.
// :param verb => 'брести'
// :param limit => 6
MATCH (source:Source {kind: 'valency'})
MATCH (verb:Lexgraph {id: source.lang + ':' + replace(replace(toLower($verb), 'ё', 'е'), '\u0301', '')})
WITH DISTINCT verb
MATCH path = (class:Concept)-[:HAS_VERB]->(verb)
WHERE (class)-[:HAS_FRAME]->()
WITH class, path ORDER BY class.rank, class.classification LIMIT $limit
RETURN class.classification AS classification, class.rank AS rank, class.name AS class, path,
       COLLECT { MATCH frame = (class)-[:HAS_FRAME]->() RETURN frame } AS frames
