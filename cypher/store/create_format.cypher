// Record the version of the graph's layout. This node is also the writers' lock.
MERGE (node:Lexgraph {id: 'lexgraph'})
ON CREATE SET node:Format, node.format = $format
