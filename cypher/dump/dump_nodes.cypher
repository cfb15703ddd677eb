// The next page of lexgraph's nodes, each with the links that leave it.
// A link's end is one of lexgraph's ids, or a list that holds the element id of a user's node.
MATCH (node:Lexgraph)
WHERE node.id > $after
WITH node ORDER BY node.id LIMIT $size
RETURN node.id AS id, labels(node) AS labels, properties(node) AS properties,
       [(node)-[link]->(end) |
        [type(link), CASE WHEN end:Lexgraph AND end.id > '' THEN end.id ELSE [elementId(end)] END, properties(link)]
       ] AS links
