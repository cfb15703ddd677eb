// Create or change lexgraph's nodes. A row is [id, labels to add, labels to remove, properties].
UNWIND $rows AS row
MERGE (node:Lexgraph {id: row[0]})
SET node:$(row[1]), node += row[3]
REMOVE node:$(row[2])
RETURN collect([row[0], elementId(node)]) AS keys
