// Wait for the writers' lock. The transaction stays open, and is never committed.
// Also tell whether a `load` was interrupted.
MATCH (node:Lexgraph {id: 'lexgraph'})
SET node.locked = true
WITH node
OPTIONAL MATCH (load:Lexgraph {id: 'load'})
RETURN load IS NOT NULL AS unfinished_load
