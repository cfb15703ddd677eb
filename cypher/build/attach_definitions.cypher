// Join definitions to their verbs. A row is [verb id, definition id].
UNWIND $rows AS row
MATCH (verb:Lexgraph {id: row[0]}), (definition:Lexgraph {id: row[1]})
MERGE (verb)-[:HAS_DEFINITION {lexgraph: true}]->(definition)
