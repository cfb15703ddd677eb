// Remove the node that says that a load is unfinished.
MATCH (load:Lexgraph {id: 'load'})
DETACH DELETE load
