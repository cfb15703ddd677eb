// The classes of a classification, the most stable first.
MATCH (class:Concept {classification: $classification})
WHERE class:Lexgraph AND NOT class:Retired AND class.rank <= $limit
RETURN class.rank AS rank, class.attributes AS attributes, class.stability AS stability,
       class.log_stability AS log_stability, coalesce(class.roles, []) AS roles,
       [(class)-[:HAS_VERB {lexgraph: true}]->(verb) | verb.lemma] AS verbs,
       [(parent)-[:HAS_SUBCONCEPT {lexgraph: true}]->(class) | parent.rank] AS parents
ORDER BY rank
