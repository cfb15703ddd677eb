// Wait for the writers' lock. The transaction stays open, and is never committed.
// Also tell whether a `load` was interrupted. Looking its marker up by id would lock that id.
MATCH (node:Lexgraph {id: 'lexgraph'})
SET node.locked = true
WITH node
RETURN EXISTS { MATCH (load:Source {kind: 'load'}) WHERE 'Lexgraph' IN labels(load) } AS unfinished_load
