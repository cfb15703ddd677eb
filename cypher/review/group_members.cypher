// The definitions that were inferred to be in one synset with these, each with the synset that it is in now.
WITH COLLECT { UNWIND $ids AS id MATCH (named:Lexgraph {id: id}) RETURN DISTINCT named.leader } AS leaders
MATCH (definition:Definition)
WHERE definition.leader IN leaders
MATCH (definition)-[:IN_SYNSET {lexgraph: true}]->(synset)
RETURN properties(definition) AS definition, synset.id AS synset
