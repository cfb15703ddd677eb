// Which verbs are this one's sisters? The senses that share a hypernym with one of its senses.
// :param verb => 'брести'
// :param limit => 20
MATCH (source:Source)
MATCH (verb:Lexgraph {id: source.lang + ':' + replace(replace(toLower($verb), 'ё', 'е'), '\u0301', '')})
WITH DISTINCT verb
MATCH (verb)-[:HAS_DEFINITION]->()-[:IN_SYNSET]->(own)
MATCH path = (own)<-[:HAS_HYPONYM]-(hypernym)-[link:HAS_HYPONYM]->(sister)
WITH DISTINCT path, hypernym, sister, link
RETURN sister.name AS sister, hypernym.name AS hypernym, path
ORDER BY link.score DESC, sister
LIMIT $limit
