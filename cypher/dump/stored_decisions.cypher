// Reviewers' decisions as they are stored.
MATCH (decision:Decision)
WHERE decision:Lexgraph
RETURN decision.id AS id, properties(decision) AS properties
