// Which of these nodes none of lexgraph's links touches.
UNWIND $ids AS id
MATCH (node:Lexgraph {id: id})
USING INDEX SEEK node:Lexgraph(id)
WHERE NOT node:Retired AND NOT EXISTS { (node)-[:!RETIRED {lexgraph: true}]-() }
RETURN collect(id) AS ids
