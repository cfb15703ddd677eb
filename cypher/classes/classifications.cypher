// The stored classifications.
MATCH (node:Classification)
WHERE node:Lexgraph AND NOT node:Retired
RETURN properties(node) AS node
ORDER BY node.name
