// Create links. A row is [start, type, end, properties], with the nodes given by element id.
CYPHER replan=skip
UNWIND $rows AS row
MATCH (start)
WHERE elementId(start) = row[0]
MATCH (end)
WHERE elementId(end) = row[2]
CREATE (start)-[created:$(row[1])]->(end)
SET created += row[3]
