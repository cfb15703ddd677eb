// These synsets and all below them.
UNWIND $synsets AS id
MATCH (:Lexgraph {id: id})-[:HAS_HYPONYM*0..]->(below)
WITH DISTINCT below
RETURN collect(below.id) AS ids
