// Delete some of the Cypher engine's drafts.
MATCH (concept:ConceptDraft:Lexgraph)
WITH concept LIMIT $batch
DETACH DELETE concept
RETURN count(*) AS dropped
