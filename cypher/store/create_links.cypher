// Create links. A row is [start id, [[type, end id, properties], …]].
CYPHER replan=skip
UNWIND $rows AS row
MATCH (start:Lexgraph {id: row[0]})
USING INDEX SEEK start:Lexgraph(id)
UNWIND row[1] AS link
MATCH (end:Lexgraph {id: link[1]})
USING INDEX SEEK end:Lexgraph(id)
CREATE (start)-[created:$(link[0]) {lexgraph: true}]->(end)
SET created += link[2]
