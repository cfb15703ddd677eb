// The version of the graph's layout; no row where lexgraph has never written.
MATCH (node:Lexgraph {id: 'lexgraph'})
RETURN node.format AS format
