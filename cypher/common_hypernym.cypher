// What do two verbs have in common? Their nearest common hypernym, and the way up to it from each.
// :param verb => 'брести'
// :param other => 'мчаться'
UNWIND [0, 1] AS side
MATCH (source:Source)
MATCH (:Lexgraph {id: source.lang + ':' + replace(replace(toLower([$verb, $other][side]), 'ё', 'е'), '\u0301', '')})
      -[:HAS_DEFINITION]->()-[:IN_SYNSET]->(synset)
WITH DISTINCT side, synset
MATCH path = ANY SHORTEST (synset)<-[:HAS_HYPONYM]-*(hypernym)
WITH hypernym, side, path ORDER BY length(path)
WITH hypernym, side, head(collect(path)) AS path ORDER BY side
WITH hypernym, collect(path) AS paths
WHERE size(paths) = 2
RETURN hypernym.name AS hypernym, length(paths[0]) + length(paths[1]) AS steps,
       paths[0] AS from_verb, paths[1] AS from_other
ORDER BY steps, hypernym
LIMIT 1
