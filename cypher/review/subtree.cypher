// These synsets and all below them.
UNWIND $synsets AS id
MATCH (origin:Lexgraph {id: id})-[:HAS_HYPONYM*0..]->(below)
USING INDEX SEEK origin:Lexgraph(id)
WITH DISTINCT below
RETURN collect(below.id) AS ids
