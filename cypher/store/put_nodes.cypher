// Create, update or revive nodes of one label, and return their element ids.
// A row is [id, properties]. Properties that it does not name are kept.
CYPHER replan=skip
UNWIND $rows AS row
MERGE (node:Lexgraph {id: row[0]})
SET node:$($label), node += row[1]
REMOVE node:Retired
RETURN collect([row[0], elementId(node)]) AS keys
