// Links to ask a reviewer about, by the number of senses that a wrong answer is expected to misplace.
// These are accepted links, links cut from cycles, and the candidates of senses that have no hypernym.
// $methods gives the current method of each source to ask about. $decided is keyed by definition id and verb id.
// $synsets, unless null, narrows the hyponyms.
MATCH (definition:Definition)
WITH definition, $methods[definition.source] AS method
WHERE method IS NOT NULL
MATCH (verb)-[:HAS_DEFINITION]->(definition)-[:IN_SYNSET {lexgraph: true}]->(synset)
WHERE $synsets IS NULL OR synset.id IN $synsets
MATCH (definition)-[found:SUGGESTS {lexgraph: true}]->(high)
WHERE found.method IN [method, 'stated'] AND $decided[definition.id + ' ' + high.id] IS NULL
OPTIONAL MATCH (high)-[link:HYPERNYM_OF {definition: definition.id, method: found.method, lexgraph: true}]->(verb)
WITH definition, synset, found, high, link,
     CASE WHEN link.pruned = 'cycle' THEN 'cycle' WHEN link IS NULL THEN 'candidate' ELSE 'accepted' END AS status
WHERE status = 'cycle' OR (status = 'accepted' AND link.pruned IS NULL AND found.method <> 'stated')
   OR (status = 'candidate' AND NOT EXISTS { (synset)<-[:HAS_HYPONYM {lexgraph: true}]-() })
WITH *, COUNT { MATCH (synset)-[:HAS_HYPONYM*]->(below) RETURN DISTINCT below } AS descendants,
     CASE status WHEN 'accepted' THEN 1 - coalesce(found.score, 0.5)
                 WHEN 'candidate' THEN coalesce(found.score, 0) ELSE 0.5 END AS doubt
ORDER BY doubt * (descendants + 1) DESC, definition.id, high.id
LIMIT $limit
OPTIONAL MATCH (sense:Lexgraph {id: coalesce(link.sense, found.sense)})
RETURN properties(definition) AS definition, high.lemma AS hypernym, properties(sense) AS sense, status, descendants,
       found.score AS score, found.start AS start, found.end AS end
ORDER BY doubt * (descendants + 1) DESC, definition.id, hypernym
