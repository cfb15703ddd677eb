// Which of these nodes exist and are not retired.
UNWIND $ids AS id
MATCH (node:Lexgraph {id: id})
USING INDEX SEEK node:Lexgraph(id)
WHERE NOT node:Retired
RETURN collect(id) AS ids
