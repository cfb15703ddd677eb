// Where do definitions go in a circle? Each link that was cut to break a cycle, with the chain that contradicts it.
// :param limit => 5
MATCH (hypernym:Verb)-[cut:HYPERNYM_OF {pruned: 'cycle'}]->(hyponym)
WITH hypernym, cut, hyponym ORDER BY cut.score DESC, hyponym.lemma LIMIT $limit
MATCH (:Lexgraph {id: cut.definition})-[:IN_SYNSET]->(low)
MATCH (:Lexgraph {id: cut.sense})-[:IN_SYNSET]->(high)
MATCH path = ANY SHORTEST (high)<-[:HAS_HYPONYM]-+(low)
RETURN hyponym, cut, hypernym, path
