// The element ids of those of these nodes that exist and are not retired.
CYPHER replan=skip
UNWIND $ids AS id
MATCH (node:Lexgraph {id: id})
USING INDEX SEEK node:Lexgraph(id)
WHERE NOT node:Retired
RETURN collect([id, elementId(node)]) AS keys
