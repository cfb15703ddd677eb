// All links that leave these nodes, which are given by element id.
UNWIND $keys AS start
MATCH (node)-[link]->(end)
WHERE elementId(node) = start
RETURN collect([elementId(link), start, type(link), elementId(end), properties(link)]) AS links
