// Create links. A row is [start's element id, type, end's element id, properties].
// A plan that was made while the graph was small would scan all nodes for each link.
CYPHER replan=force
UNWIND $rows AS row
MATCH (start) WHERE elementId(start) = row[0]
MATCH (end) WHERE elementId(end) = row[2]
CREATE (start)-[link:$(row[1])]->(end)
SET link = row[3]
