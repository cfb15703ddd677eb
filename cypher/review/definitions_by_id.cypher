// Those of these definitions that still exist.
UNWIND $ids AS id
MATCH (definition:Lexgraph {id: id})
USING INDEX SEEK definition:Lexgraph(id)
WHERE definition:Definition AND NOT definition:Retired
RETURN properties(definition) AS definition
