// The hypernyms that a verdict on these definitions could be about. A lower rank is a closer match:
// 0, their accepted links; 1, their candidates; 2, the links of their synonyms.
UNWIND $ids AS id
MATCH (definition:Lexgraph {id: id})
USING INDEX SEEK definition:Lexgraph(id)
CALL (definition) {
  MATCH (definition)-[:IN_SYNSET {lexgraph: true}]->(synset)
  MATCH (synset)<-[:IN_SYNSET {lexgraph: true}]-(member)<-[:HAS_DEFINITION]-()
        <-[link:HYPERNYM_OF {definition: member.id, lexgraph: true}]-(high)
  RETURN high, link, CASE WHEN member = definition THEN 0 ELSE 2 END AS rank
  UNION ALL
  MATCH (definition)-[link:SUGGESTS {lexgraph: true}]->(high)
  RETURN high, link, 1 AS rank
}
RETURN id AS definition, high.id AS verb, high.lemma AS lemma, link.sense AS sense, rank
ORDER BY rank, link.score DESC, verb
