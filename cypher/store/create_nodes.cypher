// Create nodes of one label whose ids are known to be free, and return their element ids. A row is [id, properties].
CYPHER replan=skip
UNWIND $rows AS row
CREATE (node:Lexgraph:$($label) {id: row[0]})
SET node += row[1]
RETURN collect([row[0], elementId(node)]) AS keys
