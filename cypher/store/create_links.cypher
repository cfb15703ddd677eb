// Create links. A row is [start id, [[type, end id, properties], …]].
UNWIND $rows AS row
MATCH (start:Lexgraph {id: row[0]})
UNWIND row[1] AS link
MATCH (end:Lexgraph {id: link[1]})
CREATE (start)-[created:$(link[0]) {lexgraph: true}]->(end)
SET created += link[2]
