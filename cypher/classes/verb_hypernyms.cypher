// The taxonomy of one language, verb to verb. Phrases that stand in for a hypernym are left out.
MATCH (hypernym:Verb)-[link:HYPERNYM_OF {lexgraph: true}]->(verb:Verb {lang: $lang})
WHERE coalesce(link.pruned, '') <> 'rejected' AND (hypernym)-[:HAS_DEFINITION|HAS_FRAME]->()
RETURN verb.lemma AS verb, collect(DISTINCT hypernym.lemma) AS hypernyms
