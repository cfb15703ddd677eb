// Which hypernyms do a class's verbs share? For the most stable classes, the three that are most over-represented: two
// members or more have each, and the score is the Poisson deviance from what the lexicon's other verbs would predict.
// :param limit => 8
MATCH (classification:Classification {kind: 'concepts'})
CALL (classification) {
  MATCH (:Frame {lang: classification.lang})<-[has:HAS_FRAME]-(verb)
  WHERE has.source IN classification.sources
  WITH verb, collect(DISTINCT has.source) AS sources
  WHERE all(source IN classification.joined WHERE source IN sources)
  MATCH (hypernym)-[link:HYPERNYM_OF]->(verb)
  WHERE coalesce(link.pruned, 'implied') = 'implied'
  RETURN hypernym, collect(DISTINCT verb) AS hyponyms
}
WITH classification, hypernym, hyponyms
WHERE size(hyponyms) >= 2
CALL (classification, hyponyms) {
  UNWIND hyponyms AS verb
  MATCH (class:Concept)-[:HAS_VERB]->(verb)
  WHERE class.rank <= $limit AND class.classification = classification.name
  RETURN class, count(*) AS members
}
WITH class, hypernym, members, 1.0 * class.size * size(hyponyms) / classification.verbs AS expected
WHERE members >= 2 AND members > expected
WITH class, hypernym, members, members * log(members / expected) - members + expected AS score
ORDER BY score DESC, hypernym.lemma
WITH class, collect(hypernym)[..3] AS hypernyms, collect(members)[..3] AS members
RETURN class.classification AS classification, class.rank AS rank, class.name AS class,
       [hypernym IN hypernyms | hypernym.lemma] AS hypernyms, members, COLLECT {
  WITH hypernyms[0] AS first WHERE class.rank <= 8
  MATCH (first)-[link:HYPERNYM_OF]->(verb)
  WHERE coalesce(link.pruned, 'implied') = 'implied'
  MATCH (verb)<-[has:HAS_VERB]-(class)
  RETURN [first, link, verb, has, class] ORDER BY link.score DESC, verb.lemma LIMIT 2
} AS examples
ORDER BY classification, rank
