// The taxonomy of one language, verb to verb.
MATCH (hypernym:Verb)-[link:HYPERNYM_OF {lexgraph: true}]->(verb:Verb {lang: $lang})
WHERE coalesce(link.pruned, '') <> 'rejected'
RETURN verb.lemma AS verb, collect(DISTINCT hypernym.lemma) AS hypernyms
