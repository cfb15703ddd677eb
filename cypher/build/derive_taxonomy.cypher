// Write the HAS_HYPONYM links above these synsets, from their senses' links that are not pruned.
// Return those that no longer hold.
UNWIND $synsets AS id
MATCH (low:Lexgraph {id: id})
CALL (low) {
  MATCH (low)<-[:IN_SYNSET {lexgraph: true}]-(definition)<-[:HAS_DEFINITION]-()
        <-[link:HYPERNYM_OF {definition: definition.id, lexgraph: true}]-(verb)
  WHERE link.pruned IS NULL
  MATCH (:Lexgraph {id: coalesce(link.sense, verb.id)})-[:IN_SYNSET|HAS_PLACEHOLDER {lexgraph: true}]->(high)
  WITH high, max(link.score) AS score, max(link.reviewed) AS reviewed
  MERGE (high)-[edge:HAS_HYPONYM {lexgraph: true}]->(low)
  FOREACH (_ IN CASE WHEN [coalesce(edge.score, ''), coalesce(edge.reviewed, '')] <> [coalesce(score, ''), reviewed]
                THEN [1] ELSE [] END |
    SET edge.score = score, edge.reviewed = reviewed
  )
  RETURN collect(edge) AS wanted
}
MATCH (low)<-[edge:HAS_HYPONYM {lexgraph: true}]-()
WHERE NOT edge IN wanted
RETURN collect(elementId(edge)) AS obsolete
