// The links from these verbs that lead to no sense, or to one of the added $senses.
UNWIND $verbs AS id
MATCH (origin:Lexgraph {id: id})-[link:HYPERNYM_OF {lexgraph: true}]->(low)
USING INDEX SEEK origin:Lexgraph(id)
WHERE link.sense IS NULL OR link.sense IN $senses
RETURN low.id AS verb, link.definition AS definition
