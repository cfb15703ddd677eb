// Why does this verb have its hypernyms? The definitions that name them, and the candidates that were passed over.
// :param verb => 'брести'
// :param limit => 15
MATCH (source:Source)
MATCH (verb:Lexgraph {id: source.lang + ':' + replace(replace(toLower($verb), 'ё', 'е'), '\u0301', '')})
WITH DISTINCT verb
MATCH path = (verb)-[:HAS_DEFINITION]->(definition)-[found:SUGGESTS]->(hypernym)
RETURN hypernym.lemma AS hypernym, found.accepted AS accepted, found.method AS method, found.score AS score,
       found.similarity AS similarity, definition.source AS source, definition.text AS definition, path
ORDER BY accepted DESC, score DESC, hypernym
LIMIT $limit
