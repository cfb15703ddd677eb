// Which of these nodes exist and are not retired.
UNWIND $ids AS id
MATCH (node:Lexgraph {id: id})
WHERE NOT node:Retired
RETURN collect(id) AS ids
