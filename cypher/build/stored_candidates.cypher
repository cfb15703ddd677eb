// The candidates that one method found in one source.
MATCH (definition:Definition {source: $source})-[link:SUGGESTS {method: $method, lexgraph: true}]->(verb)
RETURN definition.id AS definition, verb.lemma AS hypernym, properties(link) AS link
