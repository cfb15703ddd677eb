// Write the HYPERNYM_OF links above these verbs, and return those that no longer hold.
// $methods gives each source's current method. $decided gives a definition's verdicts as {verb, accept, sense}.
// $added gives the sense that a reviewer added to a verb, for links that would otherwise have none.
CYPHER replan=skip
UNWIND $verbs AS id
MATCH (low:Lexgraph {id: id})
USING INDEX SEEK low:Lexgraph(id)
WITH low,
  COLLECT {
    // What the current method accepted or the source states, unless a person has ruled on it …
    MATCH (low)-[:HAS_DEFINITION {lexgraph: true}]->(definition)-[found:SUGGESTS {lexgraph: true}]->(high)
    WHERE found.accepted AND found.method IN [$methods[definition.source], 'stated']
      AND none(verdict IN coalesce($decided[definition.id], []) WHERE verdict.verb = high.id)
    RETURN [high, found {.method, .score, .similarity, sense: coalesce(found.sense, $added[high.id]),
                         definition: definition.id, reviewed: false}]
  } + COLLECT {
    // … and what people accepted.
    MATCH (low)-[:HAS_DEFINITION {lexgraph: true}]->(definition)
    UNWIND [verdict IN $decided[definition.id] WHERE verdict.accept] AS verdict
    MATCH (high:Lexgraph {id: verdict.verb})
    USING INDEX SEEK high:Lexgraph(id)
    WITH definition, verdict, high,
         head([(definition)-[found:SUGGESTS {method: $methods[definition.source]}]->(high) | found]) AS found
    RETURN [high, {method: 'review', score: 1.0, similarity: found.similarity,
                   sense: coalesce(verdict.sense, $added[high.id]), definition: definition.id, reviewed: true}]
  } AS wanted,
  [(low)<-[link:HYPERNYM_OF {lexgraph: true}]-() | link] AS stored
// A stored link is updated in place when only its method changes, so that it keeps what users put on it.
WITH low, stored, [want IN wanted | {high: want[0], values: want[1], link: head([link IN stored
       WHERE link.definition = want[1].definition AND startNode(link) = want[0]
         AND (link.method = 'stated') = (want[1].method = 'stated')])}] AS pairs
CALL (low, pairs) {
  UNWIND pairs AS pair
  WITH pair.high AS high, pair.values AS values, pair.link AS link
  FOREACH (_ IN CASE WHEN link IS NULL THEN [1] ELSE [] END |
    CREATE (high)-[created:HYPERNYM_OF {lexgraph: true}]->(low)
    SET created += values
  )
  WITH link, values
  WHERE link IS NOT NULL AND any(name IN keys(values) WHERE coalesce(link[name], '') <> coalesce(values[name], ''))
  SET link += values
}
UNWIND [link IN stored WHERE NOT link IN [pair IN pairs WHERE pair.link IS NOT NULL | pair.link]] AS link
RETURN collect(elementId(link)) AS obsolete
