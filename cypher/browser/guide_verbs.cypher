// Two sister verbs to fill the guide with: one of $ids, or else the verb with a hypernym and the most hyponyms.
MATCH (hypernym:Verb)-[:HYPERNYM_OF]->(verb:Verb)
WHERE $ids IS NULL OR verb.id IN $ids
WITH verb, hypernym
ORDER BY COUNT { (verb)-[:HYPERNYM_OF]->() } DESC, verb.id, hypernym.id
LIMIT 1
OPTIONAL MATCH (hypernym)-[link:HYPERNYM_OF]->(sister WHERE sister <> verb)
RETURN verb.lemma AS verb, coalesce(sister.lemma, hypernym.lemma) AS other
ORDER BY link.score DESC, other
LIMIT 1
