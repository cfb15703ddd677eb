// The ids of lexgraph's nodes, whether any of them is in use, and the checksum of an unfinished load.
MATCH (node:Lexgraph)
WHERE node.id > ''
RETURN collect(node.id) AS ids,
       count(CASE WHEN node.id <> 'lexgraph' AND NOT node:Retired THEN 1 END) > 0 AS occupied,
       max(CASE node.id WHEN 'load' THEN node.options END) AS loading
