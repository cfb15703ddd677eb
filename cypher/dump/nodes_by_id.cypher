// The labels and properties of some of lexgraph's nodes.
UNWIND $ids AS id
MATCH (node:Lexgraph {id: id})
USING INDEX SEEK node:Lexgraph(id)
RETURN id, labels(node) AS labels, properties(node) AS properties, elementId(node) AS key
