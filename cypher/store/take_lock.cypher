// Wait for the writers' lock. The transaction stays open, and is never committed.
MATCH (node:Lexgraph {id: 'lexgraph'})
SET node.locked = true
