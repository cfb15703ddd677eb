// Which links are least sure? Those in the taxonomy with the lowest scores that nobody has reviewed.
// :param limit => 12
MATCH (hypernym:Verb)-[link:HYPERNYM_OF {reviewed: false}]->(hyponym)
WHERE link.pruned IS NULL
RETURN hyponym, link, hypernym, link.score AS score
ORDER BY score, hyponym.lemma
LIMIT $limit
