// Create, update or revive nodes of one label. Properties that the rows do not name are kept.
CYPHER replan=skip
UNWIND $rows AS row
MERGE (node:Lexgraph {id: row.id})
SET node:$($label), node += row
REMOVE node:Retired
