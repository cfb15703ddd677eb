// lexgraph's links of some types that leave these nodes.
UNWIND $starts AS id
MATCH (origin:Lexgraph {id: id})-[link {lexgraph: true}]->(end)
USING INDEX SEEK origin:Lexgraph(id)
WHERE type(link) IN $types
RETURN id AS start, type(link) AS type, end.id AS end, properties(link) AS properties, elementId(link) AS key
