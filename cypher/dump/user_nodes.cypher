// Users' nodes with their links in both directions. A link's other end is given as in dump_nodes.
UNWIND $keys AS key
MATCH (node)
WHERE elementId(node) = key
RETURN key, labels(node) AS labels, properties(node) AS properties,
       [(node)-[link]-(end) |
        [type(link), CASE WHEN end:Lexgraph AND end.id > '' THEN end.id ELSE [elementId(end)] END, properties(link),
         startNode(link) = node]
       ] AS links
