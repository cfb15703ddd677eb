// Set properties of links. A row is [element id, properties].
// A plan that was made while the graph was small would scan all links for each of them.
CYPHER replan=force
UNWIND $rows AS row
MATCH ()-[link]->()
WHERE elementId(link) = row[0]
SET link += row[1]
