// Write the HAS_HYPONYM links above these synsets, from their senses' links that are not pruned.
// Return those that no longer hold.
CYPHER replan=skip
UNWIND $synsets AS id
MATCH (low:Lexgraph {id: id})
USING INDEX SEEK low:Lexgraph(id)
WITH low, [(low)<-[edge:HAS_HYPONYM {lexgraph: true}]-() | edge] AS stored
CALL (low, stored) {
  MATCH (low)<-[:IN_SYNSET {lexgraph: true}]-(definition)<-[:HAS_DEFINITION]-()
        <-[link:HYPERNYM_OF {definition: definition.id, lexgraph: true}]-(verb)
  WHERE link.pruned IS NULL
  MATCH (target:Lexgraph {id: coalesce(link.sense, verb.id)})-[:IN_SYNSET|HAS_PLACEHOLDER {lexgraph: true}]->(high)
  USING INDEX SEEK target:Lexgraph(id)
  WITH high, max(link.score) AS score, max(link.reviewed) AS reviewed
  WITH high, score, reviewed, head([edge IN stored WHERE startNode(edge) = high]) AS edge
  // MERGE would lock the hypernym, and so hold up the batch that runs beside this one.
  FOREACH (_ IN CASE WHEN edge IS NULL THEN [1] ELSE [] END |
    CREATE (high)-[:HAS_HYPONYM {lexgraph: true, score: score, reviewed: reviewed}]->(low)
  )
  FOREACH (_ IN CASE WHEN coalesce(edge.score, '') <> coalesce(score, '') OR edge.reviewed <> reviewed
                THEN [1] ELSE [] END |
    SET edge.score = score, edge.reviewed = reviewed
  )
  RETURN collect(edge) AS kept
}
UNWIND [edge IN stored WHERE NOT edge IN kept] AS edge
RETURN collect(elementId(edge)) AS obsolete
