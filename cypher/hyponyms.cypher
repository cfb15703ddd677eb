// Which verbs name a way of doing this one? Its surest hyponyms.
// :param verb => 'идти'
// :param limit => 25
MATCH (source:Source)
MATCH (verb:Lexgraph {id: source.lang + ':' + replace(replace(toLower($verb), 'ё', 'е'), '\u0301', '')})
WITH DISTINCT verb
MATCH (verb)-[link:HYPERNYM_OF]->(hyponym)
WITH verb, hyponym, link ORDER BY link.score DESC
WITH verb, hyponym, head(collect(link)) AS link
RETURN verb, link, hyponym, link.score AS score
ORDER BY score DESC, hyponym.lemma
LIMIT $limit
