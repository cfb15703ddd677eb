// What is this verb a kind of, step by step? The paths from each of its senses to the top of the taxonomy.
// :param verb => 'брести'
// :param limit => 8
MATCH (source:Source)
MATCH (verb:Lexgraph {id: source.lang + ':' + replace(replace(toLower($verb), 'ё', 'е'), '\u0301', '')})
WITH DISTINCT verb
MATCH (verb)-[:HAS_DEFINITION]->(sense)-[:IN_SYNSET]->(synset)
MATCH path = (synset)<-[:HAS_HYPONYM*]-(top)
WHERE NOT (top)<-[:HAS_HYPONYM]-()
RETURN sense.number AS sense, sense.source AS source, length(path) AS depth, path
LIMIT $limit
