// The candidates that each source's method in $methods found, with those values of `accepted` that are in $accepted.
MATCH (sense:Definition)-[link:SUGGESTS {lexgraph: true}]->(verb)
WHERE sense.lang = $lang AND link.method = $methods[sense.source] AND link.accepted IN $accepted
RETURN collect([sense.id, verb.lemma, link.sense, link.method, link.similarity, link.score, false]) AS links
